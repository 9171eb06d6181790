//! What `explain` says of check and mate, and of the position after some moves.

use super::board::board;
use super::{Style, WIDTH, wrap};
use crate::check::{AfterMoves, Options, Report, check_bytes};
use crate::chess::Color;
use crate::fen::Convention;
use crate::game::{EarlyStop, State};
use crate::rules::Rule;
use crate::text::{count, snippet};

fn paragraph(text: &str) -> String {
    wrap(text, WIDTH).into_iter().map(|row| row + "\n").collect()
}

fn in_words(state: State, side: Color) -> String {
    let no_move = "An engine has no move to give here, and answers `bestmove (none)`.";
    match state {
        State::Check => format!("{side} is in check."),
        State::Checkmate => format!("Checkmate: {side} is in check and has no legal move. {no_move}"),
        State::Stalemate => format!("Stalemate: {side} is not in check and has no legal move. {no_move}"),
    }
}

/// Check, mate or stalemate in the position as it is written, or nothing.
pub(super) fn state(report: &Report<'_>) -> String {
    let said = report.state().zip(report.parsed.values.side).map(|(state, side)| in_words(state, side));
    said.map_or(String::new(), |said| paragraph(&said))
}

/// The position that the moves lead to: its spellings, its board, and whether it has occurred before.
pub(super) fn after_moves(report: &Report<'_>, after: &AfterMoves, style: Style) -> String {
    let (fen, played) = (after.fen(), count(after.played() as u64, "half-move"));
    let was_stopped = report.diagnostics().iter().any(|found| found.rule() == Rule::IllegalMove);
    let title = if was_stopped { format!("Before that move, after {played}") } else { format!("After {played}") };
    let mut out = style.bold(format!("{title}, with {} to move:", fen.side())) + "\n";

    let spellings =
        [Convention::Standard, Convention::Xfen, Convention::Legal].map(|it| (it.name(), after.spelling(it)));
    if spellings.iter().all(|(_, spelled)| spelled == fen) {
        out += &format!("  {fen}\n  Every en-passant convention spells it so.\n");
    } else {
        out.extend(spellings.iter().map(|(name, spelled)| format!("  {name:10}{spelled}\n")));
    }
    let text = fen.text();
    out += &format!("\n{}", board(&check_bytes(text.as_bytes(), &Options::new().variant(report.variant())), style));

    let mut notes: Vec<String> = after.state().map(|state| in_words(state, fen.side())).into_iter().collect();
    notes.extend(repetition(after));
    if after.stopped_early {
        notes.extend(report.early_stop().map(|stop| format!("Here {}.", stopped(report, stop))));
    }
    notes.iter().fold(out, |out, note| out + "\n" + &paragraph(note))
}

/// Where play stopped, as a clause.
pub(super) fn stopped(report: &Report<'_>, stop: EarlyStop) -> String {
    match stop {
        EarlyStop::NullMove(span) => {
            let written = snippet(span.of(report.source));
            format!("play stopped at the null move `{written}`, so no move after it was checked")
        }
        EarlyStop::NextGame => "play stopped at the end of the first game, so no move after it was checked".to_owned(),
    }
}

fn repetition(after: &AfterMoves) -> Option<String> {
    let (times, as_text) = (after.occurrences(), after.occurrences_as_text());
    let said = match times {
        ..2 => return None,
        2 => "This position has occurred once before.".to_owned(),
        3 | 4 => format!("This position has now occurred {times} times, so a draw by repetition can be claimed."),
        _ => format!("This position has now occurred {times} times, so the game is drawn by fivefold repetition."),
    };
    let missed = format!(
        " Comparing FEN strings would count only {as_text}: the first time, the PGN standard names an en-passant square, \
         though no pawn could capture there."
    );
    Some(if as_text < times { said + &missed } else { said })
}
