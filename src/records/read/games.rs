//! Replaying: the records are the positions that the moves of a game lead to.

use super::scanner::{Found, Role, Scanner};
use crate::chess::Variant;
use crate::fen::Fen;
use crate::game::{self, BadMove, MoveNotation};
use crate::grammar::{Bounds, Form, Game, Moves};
use crate::records::Replay;
use crate::text::Span;

/// Reads the start of a game from `found`, and plays `moves`, or those of its packaging. Without any it is a plain record.
pub(super) fn read(scanner: &mut Scanner<'_>, found: Found, moves: Option<Moves>) {
    let (report, offset) = scanner.examine(found);
    let moves = moves.or(report.parsed.moves.map(|moves| Moves { span: moves.span.shifted(offset), ..moves }));
    let (start, variant, has_findings) = (report.fen(), report.variant(), !report.diagnostics().is_empty());
    let Some(moves) = moves else { return scanner.show(Role::Record) };
    if has_findings {
        scanner.show(Role::Start);
    }
    if let Some(start) = start {
        play(scanner, &start, variant, moves, found.row);
    }
}

/// Plays `moves` from `start`, and any further game that follows them with no tags of its own.
pub(super) fn play(scanner: &mut Scanner<'_>, start: &Fen, variant: Variant, moves: Moves, row: Span) {
    let records_before = scanner.shown;
    let mut next = play_one(scanner, start, variant, moves, row);
    while let Some(offset) = next {
        let rest = Moves { span: Span::new(offset, moves.span.end), ..moves };
        next = play_one(scanner, &game::standard_start(), Variant::Standard, rest, row);
    }
    if scanner.shown == records_before {
        scanner.passed.empty_rows.push(row);
    }
}

/// Gives where the next game starts, if one does.
fn play_one(scanner: &mut Scanner<'_>, start: &Fen, variant: Variant, moves: Moves, row: Span) -> Option<usize> {
    let (text, offset) = (moves.span.of(scanner.bytes), moves.span.start);
    let wants_all = scanner.settings.replay == Some(Replay::All);
    let mut last_move = offset;
    let ending = game::replay(start, variant, moves.notation, text, |fen, span| {
        last_move = offset + span.start;
        if wants_all {
            scanner.show_position(fen, variant, last_move, row);
        }
    });
    // Where a bad move stopped the game, its last position is not known.
    if !wants_all && ending.bad_move.is_none() {
        scanner.show_position(&ending.last, variant, last_move, row);
    }
    if let Some(null_move) = ending.null_move {
        let line = scanner.move_to(offset + null_move.start);
        scanner.passed.null_moves.add(line);
        scanner.passed.unfinished_rows.push(row);
    }
    if let Some(bad) = ending.bad_move {
        scanner.show_bad_move(BadMove { span: bad.span.shifted(offset), ..bad }, row);
    }
    ending.next_game.map(|next| offset + next)
}

/// Plays the UCI command within `line`, and says whether there was one.
pub(super) fn read_command(scanner: &mut Scanner<'_>, line: Span, row: Span) -> bool {
    let Some(command) = find_command(line.of(scanner.bytes)).map(|command| command.shifted(line.start)) else {
        return false;
    };
    match game::command(command.of(scanner.bytes)) {
        Ok(game::Command { fen, moves }) => {
            let moves = Moves { span: moves.shifted(command.start), notation: MoveNotation::Uci };
            match fen.map(|fen| fen.shifted(command.start)) {
                Some(span) => {
                    read(scanner, Found { span, form: Form::new(Bounds::Enclosed), packaged: false, row }, Some(moves))
                }
                None => play(scanner, &game::standard_start(), variant_of(scanner, None), moves, row),
            }
        }
        Err(game::BadCommand::ExpectedMoves(word)) => {
            scanner.show_bad_move(BadMove { span: word.shifted(command.start), reason: game::Reason::NotAMove }, row);
        }
        Err(_) => return false,
    }
    true
}

/// Without replaying: reads the UCI command with moves within `line` as one record, if a report is to play them, and
/// says whether it did. Otherwise it notes that they were not played.
pub(super) fn read_command_as_record(scanner: &mut Scanner<'_>, line: Span, row: Span) -> bool {
    let Some(span) = find_command(line.of(scanner.bytes)).map(|command| command.shifted(line.start)) else {
        return false;
    };
    let Ok(game::Command { fen, moves }) = game::command(span.of(scanner.bytes)) else { return false };
    let plays_moves = scanner.settings.options.play_moves;
    if moves.is_empty() {
        return false;
    } else if plays_moves {
        let bounds = if fen.is_some() { Bounds::Enclosed } else { Bounds::Fen };
        scanner.read(Found { span, form: Form::new(bounds), packaged: true, row });
    } else {
        scanner.note_unplayed(span.start);
    }
    plays_moves
}

/// The variant of a game that starts from the usual position.
pub(super) fn variant_of(scanner: &Scanner<'_>, declared: Option<Game>) -> Variant {
    if let Some(Game::Chess(variant)) = declared {
        variant
    } else {
        scanner.settings.options.variant.unwrap_or_default()
    }
}

/// A `position` command, up to the end of the line or of the string that holds it.
pub(in crate::records) fn find_command(line: &[u8]) -> Option<Span> {
    let is_command = |&at: &usize| {
        let start = line[at + "position".len()..].trim_ascii_start();
        start.starts_with(b"startpos") || start.strip_prefix(b"fen ").is_some_and(|fen| fen.contains(&b'/'))
    };
    let start = memchr::memmem::find_iter(line, "position").find(is_command)?;
    let length = line[start..].iter().take_while(|byte| !b"\"'`\\,;<)".contains(byte)).count();
    Some(Span::sized(start, length))
}
