- &hook
  id: fenlint
  name: fenlint
  description: Checks the FENs in books, games and data files
  entry: fenlint check --allow-no-fen --format short
  # A FEN with no king is only a warning, and crashes engines. One that was not read may be any.
  args: [--deny, position, --deny, unread]
  # It builds the program through pyproject.toml.
  language: python
  files: (?i)\.(fen|epd|pgn|csv|tsv|jsonl?)(\.gz|\.zst)?$
  require_serial: true

- <<: *hook
  id: fenlint-installed
  description: The same with the fenlint on the path, so that nothing is compiled
  language: system
