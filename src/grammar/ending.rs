//! What follows the board in a line or a cell, for telling the shape of a file.

use super::characters::alphabet::is_digits;
use super::characters::escapes::Escapes;
use super::characters::normalized::NormalizedText;
use super::extent::{Fifth, Tail, blanks_from, starts_column, words};
use super::form::Bounds;
use crate::text::Span;

/// Several times the longest FEN, so that a broken one and the start of its tail still fit.
pub(crate) const GLANCE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Six fields and no more, though the counters may be broken.
    Six,
    /// Four fields and no more.
    Four,
    /// EPD operations.
    Operations,
    /// Any other tail.
    Other,
    /// Too few fields to tell.
    CutOff,
}

/// How the record that `text` starts with ends.
pub(crate) fn ending(text: &[u8], escapes: Escapes) -> Ending {
    let normalized = NormalizedText::new(text, Span::new(0, text.len().min(GLANCE)), escapes);
    let text = normalized.bytes();
    let (mut buffer, mut found) = ([Span::default(); 6], 0);
    for (slot, word) in buffer.iter_mut().zip(words(text)) {
        *slot = word;
        found += 1;
    }
    let column = next_column(text, &buffer[..found]).unwrap_or(text.len());
    let words = &buffer[..buffer[..found].partition_point(|word| word.start < column)];

    let bounds = if has_mistyped_clock(text, words) { Bounds::Fen } else { Bounds::EpdLine };
    let count = words.get(4).map_or(Fifth::Absent, |fifth| Fifth::of(&text[fifth.start..])).field_count(bounds);
    let Some(last) = words.get(count - 1) else {
        return if column < text.len() { Ending::Other } else { Ending::CutOff };
    };
    match Tail::after(text, last.end.min(column)) {
        Tail::Nothing if count == 6 => Ending::Six,
        Tail::Nothing => Ending::Four,
        Tail::Operations => Ending::Operations,
        Tail::Column | Tail::Text => Ending::Other,
    }
}

/// Where another column starts, among the first `words`.
fn next_column(text: &[u8], words: &[Span]) -> Option<usize> {
    let (&square, last) = (words.get(3)?, words.last()?);
    let is_column =
        |&at: &usize| text[at] == b'|' || starts_column(text, square, blanks_from(text, at), Bounds::EpdLine);
    (square.start + 1..last.end).find(is_column)
}

/// Whether the text is six words that end in a number, as `w - - x 1` is. A label or a perft depth is no clock.
fn has_mistyped_clock(text: &[u8], words: &[Span]) -> bool {
    let &[_, _, _, _, clock, number] = words else { return false };
    let starts_a_tail = matches!(clock.of(text), [b'[' | b'#', ..] | [b'D', b'0'..=b'9']);
    !starts_a_tail && is_digits(text[number.start..].trim_ascii_end())
}
