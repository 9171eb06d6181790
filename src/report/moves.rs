//! What `explain` says of check and mate, and of the position after some moves.

use super::Style;
use super::board::board;
use crate::check::{AfterMoves, Options, Report, check_bytes};
use crate::fen::Convention;
use crate::game::State;
use crate::words::{Caption, EnPassantRemark, PlayRemark, capitalized};

/// The paragraph on check, mate or stalemate, or nothing.
pub(super) fn state(state: Option<PlayRemark>, style: Style) -> String {
    let is_over = matches!(state, Some(PlayRemark::State(State::Checkmate | State::Stalemate, _)));
    paragraph(state.into_iter().chain(is_over.then_some(PlayRemark::EngineHasNoMove)), style)
}

/// A line on each move of its EPD operations.
pub(super) fn operations(report: &Report<'_>, style: Style) -> String {
    PlayRemark::operations(report).iter().map(|remark| style.say(remark) + "\n").collect()
}

fn paragraph(remarks: impl IntoIterator<Item = PlayRemark>, style: Style) -> String {
    let remarks: Vec<PlayRemark> = remarks.into_iter().collect();
    if remarks.is_empty() { String::new() } else { style.paragraph(&style.audience.language.sentences(&remarks)) }
}

/// The sections on the position that the moves lead to: its spellings, its board, and whether it has occurred before.
pub(super) fn after_moves(report: &Report<'_>, after: &AfterMoves, style: Style) -> Vec<String> {
    let title = capitalized(&style.word(&PlayRemark::reached(report, after))) + ":";
    let text = after.fen().text();
    vec![
        format!("{}\n{}", style.bold(style.prose(&title)), spellings(after, style)),
        board(&check_bytes(text.as_bytes(), &Options::new().variant(report.variant())), style),
        state(PlayRemark::state_after(after), style),
        paragraph(PlayRemark::repetition(after), style),
        paragraph(PlayRemark::early_stop(report), style),
    ]
}

fn spellings(after: &AfterMoves, style: Style) -> String {
    let reasons = EnPassantRemark::on_last_move(after.fen());
    if reasons.is_empty() {
        return format!("  {}\n  {}\n", after.fen(), style.say(&Caption::SameInEveryConvention));
    }
    let conventions = [Convention::Standard, Convention::Xfen, Convention::Legal];
    let rows = conventions.map(|convention| format!("  {:10}{}\n", convention.name(), after.spelling(convention)));
    rows.concat() + &style.indented(&style.audience.language.sentences(&reasons))
}
