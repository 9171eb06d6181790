//! A clean record, with the place of each field.

use super::fields;
use super::usual;
use crate::chess::Board;
use crate::fen::Values;
use crate::grammar::characters::alphabet::{closes_sentence, ends_word};
use crate::grammar::extent::{Fifth, may_stand_for_the_counters};
use crate::grammar::form::{Bounds, Form, Game};
use crate::grammar::parsed::Parsed;
use crate::grammar::productions::counter::counter;
use crate::grammar::productions::en_passant::en_passant;
use crate::grammar::productions::operations::is_only_operations;
use crate::grammar::productions::side::side;
use crate::grammar::productions::terminal::Strict;
use crate::text::Span;

/// Fills `parsed` if `span` of `source` is plainly a clean record, and says whether it is.
#[inline]
pub(in crate::grammar) fn record(parsed: &mut Parsed, source: &[u8], span: Span, form: Form) -> bool {
    if matches!(form.game, Some(Game::Other(_))) {
        return false;
    }
    let Some((count, end)) = read_fields(source, span, form, &mut parsed.values, &mut parsed.fields) else {
        return false;
    };
    if end < span.end && !is_plain_tail(&source[end..span.end], count, form) {
        return false;
    }
    let tail_end = if form.bounds == Bounds::Open { end } else { span.end };
    parsed.finish_clean(Span::new(span.start, end), tail_end, form);
    true
}

/// Fills `values` and the `places` of the fields, and gives their length, if `text` starts with six clean fields.
#[inline(always)]
pub(crate) fn leading_fen(text: &[u8], values: &mut Values, places: &mut [Span; 6]) -> Option<usize> {
    read_fields(text, Span::new(0, text.len()), Form::new(Bounds::Fen), values, places).map(|(_, end)| end)
}

/// A place in a text. Unlike a `LocatedSpan`, it counts no lines.
struct Cursor<'a> {
    text: &'a [u8],
    at: usize,
}

impl<'a> Cursor<'a> {
    #[inline(always)]
    fn rest(&self) -> &'a [u8] {
        &self.text[self.at..]
    }

    /// Moves over a space and then a field, and notes the field's `place`.
    #[inline(always)]
    fn next_field<T>(&mut self, parser: fn(&'a [u8]) -> Strict<'a, T>, place: &mut Span) -> Option<T> {
        let (rest, value) = parser(self.rest().strip_prefix(b" ")?).ok()?;
        *place = Span::new(self.at + 1, self.text.len() - rest.len());
        self.at = place.end;
        Some(value)
    }

    /// Moves over both counters, each after a space. If either is not there, it stays where it is.
    #[inline(always)]
    fn next_counters(&mut self) -> Option<[(u32, Span); 2]> {
        let mut ahead = Cursor { text: self.text, at: self.at };
        let [clock, (fullmove, fullmove_place)] = match usual::counters(self.text, self.at) {
            Some(counters) => counters,
            None => [ahead.next_counter()?, ahead.next_counter()?],
        };
        self.at = fullmove_place.end;
        Some([clock, (fullmove, fullmove_place)])
    }

    fn next_counter(&mut self) -> Option<(u32, Span)> {
        let mut place = Span::default();
        Some((self.next_field(counter, &mut place)?, place))
    }
}

/// Fills `values` and the `places` of the fields, and gives how many are written and where the last ends.
#[inline(always)]
fn read_fields(
    source: &[u8],
    span: Span,
    form: Form,
    values: &mut Values,
    places: &mut [Span; 6],
) -> Option<(usize, usize)> {
    let board_length = fields::placement_into(span.of(source), values.board.insert(Board::EMPTY))?;
    *places = [Span::default(); 6];
    let [board_place, side_place, castling_place, square_place, clock_place, fullmove_place] = places;
    *board_place = Span::sized(span.start, board_length);
    (values.halfmove, values.fullmove) = (Some(0), Some(1));
    let mut cursor = Cursor { text: &source[..span.end], at: board_place.end };
    if cursor.rest().is_empty() && form.min_fields == 1 {
        (values.side, values.castling, values.en_passant) = (None, None, None);
        return Some((1, cursor.at));
    }
    values.side = Some(cursor.next_field(side, side_place)?);
    values.castling = Some(cursor.next_field(fields::castling, castling_place)?);
    values.en_passant = Some(cursor.next_field(en_passant, square_place)?);

    let Some([(clock, clock_span), (fullmove, fullmove_span)]) = cursor.next_counters() else {
        let four_will_do = form.bounds.allows_four_fields() || form.min_fields <= 4;
        return four_will_do.then_some((4, cursor.at));
    };
    (values.halfmove, *clock_place) = (Some(clock), clock_span);
    (values.fullmove, *fullmove_place) = (Some(fullmove), fullmove_span);
    Some((6, cursor.at))
}

/// Whether `tail` is allowed after `count` fields, and plainly holds no more of the record.
fn is_plain_tail(tail: &[u8], count: usize, form: Form) -> bool {
    let full_stop = match form.bounds {
        Bounds::Fen => return false,
        Bounds::Open => tail.iter().take_while(|&&byte| closes_sentence(byte) && form.escapes.is_literal(byte)).count(),
        Bounds::Enclosed | Bounds::EpdLine => 0,
    };
    let fields_are_over = match &tail[full_stop..] {
        [] | [b';' | b'\t' | b'|', ..] => true,
        [b' ', next @ ..] => is_no_field(next, count, form),
        _ => false,
    };
    fields_are_over && (form.bounds != Bounds::Enclosed || is_only_operations(tail, form.escapes))
}

/// Whether the word that `text` starts with is plainly neither a counter nor the counts of three-check.
fn is_no_field(text: &[u8], count: usize, form: Form) -> bool {
    /// More than the longest word that matters, `undefined`.
    const TELLING_BYTES: usize = 12;
    let text = &text[text.iter().take_while(|&&byte| byte == b' ').count()..];
    let word = &text[..text.iter().take(TELLING_BYTES).take_while(|&&byte| !ends_word(byte)).count()];
    // Only recovery can tell a lookalike or an escape from a tail.
    let is_plain = word.iter().all(|&byte| byte.is_ascii_graphic() && form.escapes.is_literal(byte));
    let may_be_counts = matches!(word, [b'+', _, b'+', ..] | [_, b'+', ..]);
    if !is_plain || may_be_counts || text.starts_with(b"\n") {
        return false;
    }
    if count == 6 {
        return true;
    }
    // Telling a counter from a tail may take the next words too, which may not be plain.
    let fifth = Fifth::of(text);
    let is_open_question =
        fifth == Fifth::CounterOrProse || fifth == Fifth::OtherWord && may_stand_for_the_counters(text);
    !is_open_question && fifth.field_count(form.bounds) == 4
}
