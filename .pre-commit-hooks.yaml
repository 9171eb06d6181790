- id: fenlint
  name: fenlint
  description: Checks the FENs in books, games and data files
  entry: fenlint check --allow-no-fen --format short
  # A FEN with no king is only a warning, and crashes engines. One that was not read may be any.
  args: [--deny, position, --deny, unread]
  language: rust
  files: (?i)\.(fen|epd|pgn|csv|tsv|jsonl?)(\.gz|\.zst)?$
  require_serial: true
