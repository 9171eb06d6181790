//! What comes after a reading: a word that may be a field, or the end of the record.

use super::fields::is_well_formed;
use super::reading::Reading;
use crate::fen::FieldName::{Castling, EnPassant, Fullmove, Halfmove};
use crate::grammar::characters::alphabet::ends_word;
use crate::grammar::extent::{Fifth, blanks_from, is_common_opcode, starts_column, starts_operation, word_from};
use crate::grammar::form::Bounds;
use crate::text::Span;

/// The word after whitespace, unless it is in another column.
pub(super) fn next_word(text: &[u8], so_far: &Reading, bounds: Bounds) -> Option<Span> {
    let gap = blanks_from(text, so_far.end);
    let word = word_at(text, so_far, gap.end);
    let square = so_far.field(EnPassant).filter(|_| so_far.is_past(EnPassant));
    let is_column = square.is_some_and(|square| starts_column(text, square, gap, bounds));
    (!gap.is_empty() && !word.is_empty() && !is_column).then_some(word)
}

/// The word from `start` on. After the castling rights, a `|` ends it too, since it starts another column.
pub(super) fn word_at(text: &[u8], so_far: &Reading, start: usize) -> Span {
    let word = word_from(text, start);
    let bar = word.of(text).iter().position(|&byte| byte == b'|').filter(|_| so_far.is_past(Castling));
    bar.map_or(word, |length| Span::sized(start, length))
}

pub(super) fn is_within_a_word(text: &[u8], so_far: &Reading) -> bool {
    text.get(so_far.end).is_some_and(|&byte| !ends_word(byte) && (byte != b'|' || !so_far.is_past(EnPassant)))
}

/// Whether no field follows. `next` is the [`next_word`].
pub(super) fn is_at_the_end(text: &[u8], so_far: &Reading, next: Option<Span>, bounds: Bounds) -> bool {
    let Some(place) = so_far.next_place() else { return true };
    let Some(next) = next else { return !is_within_a_word(text, so_far) };
    let word = next.of(text);
    match place {
        _ if so_far.displaced.is_some() => false,
        Fullmove => false,
        Halfmove => Fifth::of(&text[next.start..]).field_count(bounds) == 4,
        _ => is_common_opcode(word) && !is_well_formed(Castling, word) && !is_well_formed(EnPassant, word),
    }
}

/// Whether `bounds` seem to allow what is left of the text.
pub(super) fn is_tail_allowed(text: &[u8], so_far: &Reading, bounds: Bounds) -> bool {
    let tail = text[so_far.end..].trim_ascii();
    match bounds {
        Bounds::Fen => tail.is_empty(),
        Bounds::Enclosed => tail.is_empty() || tail.starts_with(b";") || starts_operation(tail),
        Bounds::EpdLine | Bounds::Open => true,
    }
}

/// The shortcut for a record whose mistakes all lie behind `so_far`: the whole reading, if the rest of the text is just
/// the other fields, each well formed and after one space. Any other way to go on would cost more, unless it could
/// repeat a slip.
pub(super) fn well_formed_rest(text: &[u8], so_far: &Reading) -> Option<Reading> {
    if !so_far.slips().is_empty() {
        return None;
    }
    let mut reading = *so_far;
    while let Some(name) = reading.next_place() {
        let word = (text.get(reading.end) == Some(&b' ')).then(|| word_from(text, reading.end + 1))?;
        reading = is_well_formed(name, word.of(text)).then(|| reading.with_field(name, word))?;
    }
    (reading.end == text.len()).then_some(reading)
}
