//! A clean record, with the place of each field.

use super::fields::{self, Strict};
use crate::chess::Board;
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
    let mut cursor = Cursor { rest: span.of(source), at: span.start };
    if read_fields(&mut cursor, parsed, form).is_none() {
        return false;
    }
    parsed.span = Span::new(span.start, cursor.at);
    parsed.end = if form.bounds == Bounds::Open { cursor.at } else { span.end };
    (parsed.form, parsed.moves, parsed.counters_may_be_a_column) = (form, None, false);
    parsed.diagnostics.clear();
    true
}

/// The input that is left, and its offset in the source. Unlike a `LocatedSpan`, it counts no lines.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    rest: &'a [u8],
    at: usize,
}

impl<'a> Cursor<'a> {
    /// Moves over a field of this length, and gives its place.
    #[inline(always)]
    fn skip(&mut self, length: usize) -> Span {
        let span = Span::sized(self.at, length);
        *self = Cursor { rest: &self.rest[length..], at: span.end };
        span
    }

    #[inline(always)]
    fn field<T>(&mut self, parser: fn(&'a [u8]) -> Strict<'a, T>) -> Option<(T, Span)> {
        let (rest, value) = parser(self.rest).ok()?;
        Some((value, self.skip(self.rest.len() - rest.len())))
    }

    /// A space, and then a field. If either is not there, it stays where it is.
    #[inline(always)]
    fn next_field<T>(&mut self, parser: fn(&'a [u8]) -> Strict<'a, T>) -> Option<(T, Span)> {
        let mut ahead = Cursor { rest: self.rest.strip_prefix(b" ")?, at: self.at + 1 };
        let field = ahead.field(parser)?;
        *self = ahead;
        Some(field)
    }
}

#[inline(always)]
fn read_fields(cursor: &mut Cursor<'_>, parsed: &mut Parsed, form: Form) -> Option<()> {
    let unwritten = Span::default();
    let values = &mut parsed.values;
    let board = values.board.insert(Board::EMPTY);
    let board_length = fields::placement_into(cursor.rest, board)?;
    let board_span = cursor.skip(board_length);
    (values.halfmove, values.fullmove) = (Some(0), Some(1));
    if cursor.rest.is_empty() && form.min_fields == 1 {
        (values.side, values.castling, values.en_passant) = (None, None, None);
        parsed.fields = [board_span, unwritten, unwritten, unwritten, unwritten, unwritten];
        return Some(());
    }
    let (side, side_span) = cursor.next_field(fields::side)?;
    let (castling, castling_span) = cursor.next_field(fields::castling)?;
    let (en_passant, square_span) = cursor.next_field(fields::en_passant)?;
    (values.side, values.castling, values.en_passant) = (Some(side), Some(castling), Some(en_passant));
    parsed.fields = [board_span, side_span, castling_span, square_span, unwritten, unwritten];

    let Some((halfmove, halfmove_span)) = cursor.next_field(fields::counter) else {
        let four_will_do = form.bounds.allows_four_fields() || form.min_fields <= 4;
        return (four_will_do && (cursor.rest.is_empty() || is_plain_tail(cursor.rest, 4, form))).then_some(());
    };
    let (fullmove, fullmove_span) = cursor.next_field(fields::counter)?;
    (values.halfmove, values.fullmove) = (Some(halfmove), Some(fullmove));
    (parsed.fields[4], parsed.fields[5]) = (halfmove_span, fullmove_span);
    (cursor.rest.is_empty() || is_plain_tail(cursor.rest, 6, form)).then_some(())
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
