//! What a whole text holds: a record, nothing, or something else.

use super::board_ends::SLASHES_OF_A_BOARD;
use super::fields::is_a_side;
use super::placement::{Divider, Placement};
use super::prose;
use super::rank::Rank;
use super::reading::Reading;
use super::record::cheapest_readings;
use crate::fen::FieldName;
use crate::grammar::characters::alphabet::{placement_symbols, slashes};
use crate::grammar::extent::trimmed;
use crate::grammar::form::{Bounds, Form};
use crate::text::Span;

pub(in crate::grammar) enum Content {
    /// The cheapest readings of a record. There is at least one.
    Record(Vec<Reading>),
    /// Nothing but whitespace.
    Empty,
    /// Text with neither a board nor a side to move.
    NotAFen(Span),
}

/// The start of `text` in which the record lies. It is all of it, unless the text runs on.
pub(in crate::grammar) fn record_within(text: &[u8], form: Form) -> &[u8] {
    if form.bounds == Bounds::Open { prose::record_within(text, form) } else { text }
}

pub(in crate::grammar) fn content(text: &[u8], form: Form) -> Content {
    let solid = trimmed(text, 0);
    if solid.is_empty() {
        return Content::Empty;
    }
    let mut readings = cheapest_readings(text, form);
    readings.retain(|reading| is_meant_as_a_fen(text, reading));
    if readings.is_empty() { Content::NotAFen(solid) } else { Content::Record(readings) }
}

/// Whether there is a side to move, or something like a board. If not, a report for each character would be noise.
fn is_meant_as_a_fen(text: &[u8], reading: &Reading) -> bool {
    let has_side = reading.field(FieldName::Side).is_some_and(|side| is_a_side(side.of(text)));
    has_side || reading.field(FieldName::Placement).is_some_and(|board| is_like_a_board(text, board))
}

fn is_like_a_board(text: &[u8], board: Span) -> bool {
    /// A shorter word may be made of men's letters by chance, as `nan` and `N/A` nearly are.
    const ONE_FULL_RANK: usize = 8;
    let word = board.of(text);
    let symbols = placement_symbols(word);
    if word.len() < ONE_FULL_RANK && word == text.trim_ascii() {
        return symbols == word.len() && slashes(word) > 0;
    }
    let has_two_symbols_for_each_stray = symbols >= 2 * (word.len() - symbols);
    let is_in_another_notation = || {
        let placement = Placement::at(text, board);
        placement.notation.divider != Divider::Slash && placement.ranks.iter().any(Rank::adds_up)
    };
    has_two_symbols_for_each_stray || slashes(word) >= SLASHES_OF_A_BOARD || is_in_another_notation()
}
