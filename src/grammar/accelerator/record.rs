//! A clean record, with the place of each field.

use super::fields::{self, Strict};
use super::usual;
use crate::chess::Board;
use crate::fen::Values;
use crate::grammar::alphabet::{closes_sentence, ends_word};
use crate::grammar::form::{Bounds, Form, Game};
use crate::grammar::parsed::Parsed;
use crate::grammar::productions::extent::Fifth;
use crate::grammar::productions::operations::is_only_operations;
use crate::text::Span;

/// Fills `parsed` if `span` of `source` is plainly a clean record, and says whether it is.
#[inline]
pub(in crate::grammar) fn record(parsed: &mut Parsed, source: &[u8], span: Span, form: Form) -> bool {
    if matches!(form.game, Some(Game::Other(_))) {
        return false;
    }
    let Some((fields, end)) = read_fields(source, span, form, &mut parsed.values) else { return false };
    (parsed.fields, parsed.span) = (fields, Span::new(span.start, end));
    parsed.end = if form.bounds == Bounds::Open { end } else { span.end };
    (parsed.form, parsed.moves, parsed.counters_may_be_a_column) = (form, None, false);
    parsed.diagnostics.clear();
    true
}

/// Fills `values` and gives the place of each field, if `text` is six clean fields and nothing more.
#[inline(always)]
pub(crate) fn bare_fen(text: &[u8], values: &mut Values) -> Option<[Span; 6]> {
    read_fields(text, Span::new(0, text.len()), Form::new(Bounds::Fen), values).map(|(fields, _)| fields)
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

    /// Moves over a space and then a field. If either is not there, it stays where it is.
    #[inline(always)]
    fn next_field<T>(&mut self, parser: fn(&'a [u8]) -> Strict<'a, T>) -> Option<(T, Span)> {
        let (rest, value) = parser(self.rest().strip_prefix(b" ")?).ok()?;
        let span = Span::new(self.at + 1, self.text.len() - rest.len());
        self.at = span.end;
        Some((value, span))
    }

    /// The same for both counters.
    #[inline(always)]
    fn next_counters(&mut self) -> Option<[(u32, Span); 2]> {
        let mut ahead = Cursor { ..*self };
        let counters = match usual::counters(self.text, self.at) {
            Some(counters) => counters,
            None => [ahead.next_field(fields::counter)?, ahead.next_field(fields::counter)?],
        };
        self.at = counters[1].1.end;
        Some(counters)
    }
}

/// Fills `values`, and gives the place of each field and the end of the last.
#[inline(always)]
fn read_fields(source: &[u8], span: Span, form: Form, values: &mut Values) -> Option<([Span; 6], usize)> {
    let unwritten = Span::default();
    let board_length = fields::placement_into(span.of(source), values.board.insert(Board::EMPTY))?;
    let board_span = Span::sized(span.start, board_length);
    let mut cursor = Cursor { text: &source[..span.end], at: board_span.end };
    if cursor.rest().is_empty() && form.min_fields == 1 {
        *values = Values { board: values.board, halfmove: Some(0), fullmove: Some(1), ..Values::default() };
        return Some(([board_span, unwritten, unwritten, unwritten, unwritten, unwritten], cursor.at));
    }
    let (side, side_span) = cursor.next_field(fields::side)?;
    let (castling, castling_span) = cursor.next_field(fields::castling)?;
    let (en_passant, square_span) = cursor.next_field(fields::en_passant)?;
    (values.side, values.castling, values.en_passant) = (Some(side), Some(castling), Some(en_passant));

    let four_will_do = form.bounds.allows_four_fields() || form.min_fields <= 4;
    let (count, [(halfmove, halfmove_span), (fullmove, fullmove_span)]) = match cursor.next_counters() {
        Some(counters) => (6, counters),
        None if four_will_do => (4, [(0, unwritten), (1, unwritten)]),
        None => return None,
    };
    (values.halfmove, values.fullmove) = (Some(halfmove), Some(fullmove));
    let fields = [board_span, side_span, castling_span, square_span, halfmove_span, fullmove_span];
    (cursor.rest().is_empty() || is_plain_tail(cursor.rest(), count, form)).then_some((fields, cursor.at))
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
    // Only the tree can tell a lookalike or an escape from a tail.
    let is_plain = word.iter().all(|&byte| byte.is_ascii_graphic() && form.escapes.is_literal(byte));
    let may_be_counts = matches!(word, [b'+', _, b'+', ..] | [_, b'+', ..]);
    if !is_plain || may_be_counts || text.starts_with(b"\n") {
        return false;
    }
    count == 6 || {
        let fifth = Fifth::of(text);
        // Telling a counter from prose takes the sixth word too, which may not be plain.
        fifth != Fifth::CounterOrProse && fifth.field_count(form.bounds) == 4
    }
}
