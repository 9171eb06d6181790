//! A whole record.

use nom::branch::alt;
use nom::bytes::complete::{take, take_while1};
use nom::character::complete::char;
use nom::combinator::{all_consuming, eof, rest, value};
use nom::{Input, Parser};

use super::assignment::{FieldWords, assign_fields};
use super::castling::castling;
use super::counter::counter;
use super::en_passant::en_passant;
use super::extent::{drop_other_columns, starts_operation};
use super::located::{Located, Parse, spanned};
use super::placement::placement;
use super::side::side;
use super::{prose, words};
use crate::grammar::alphabet::{is_blank, placement_symbols, slashes};
use crate::grammar::form::{Bounds, Form};
use crate::grammar::tree::{Field, Node, Placement, Record, Separator, Side, Tail, Tree};
use crate::text::Span;

/// The tree of any normalized text.
pub(in crate::grammar) fn tree(text: &[u8], form: Form) -> Tree {
    let text = if form.bounds == Bounds::Open { prose::record_within(text, form) } else { text };
    let content = trimmed(text, 0);
    if content.is_empty() {
        return Tree::Empty;
    }
    match record(Located::new(text), form) {
        Ok((_, record)) if is_meant_as_a_fen(text, &record) => Tree::Record(record),
        _ => Tree::NotAFen(content),
    }
}

/// `fen = placement " " side " " castling " " en-passant " " halfmove " " fullmove`
///
/// Any field may be absent, so it first looks ahead to see which word is which.
fn record(input: Located<'_>, form: Form) -> Parse<'_, Record> {
    let text = *input.fragment();
    let mut words = Vec::with_capacity(8);
    words.extend(words::words(text));
    let preamble = words::take_preamble(text, &mut words);
    words::join_placement(text, &mut words);
    words::join_caption(text, &mut words);
    drop_other_columns(text, &mut words, form.bounds);
    let check_counts = words::take_check_counts(text, &mut words);
    let places: FieldWords = assign_fields(text, &words, form);

    let (rest, (placement, side, castling, en_passant, halfmove, fullmove)) = (
        field(places[0], placement),
        field(places[1], side),
        field(places[2], castling),
        field(places[3], en_passant),
        field(places[4], counter),
        field(places[5], counter),
    )
        .parse(input)?;

    let end = check_counts.map_or(0, |counts| counts.end).max(rest.location_offset());
    let indent = Span::new(0, trimmed(text, 0).start);
    let tail = tail(text, end);
    let record =
        Record { indent, preamble, placement, side, castling, en_passant, halfmove, fullmove, check_counts, end, tail };
    Ok((input.take_from(input.len()), record))
}

/// The field that is written at `place`, if it is, with the separator before it. `production` sees only its own word.
fn field<'a, T>(
    place: Option<Span>,
    production: fn(Located<'a>) -> Parse<'a, T>,
) -> impl Fn(Located<'a>) -> Parse<'a, Option<Field<T>>> {
    move |input| {
        let Some(place) = place else { return Ok((input, None)) };
        let is_first = input.location_offset() == 0;
        let gap = take(place.start - input.location_offset()).and_then(spanned(separator));
        let word = take(place.len()).and_then(spanned(production));
        let (rest, (separator, Node { span, value })) = (gap, word).parse(input)?;
        Ok((rest, Some(Field { separator: (!is_first).then_some(separator), span, value })))
    }
}

/// `" "`, between two fields.
fn separator(gap: Located<'_>) -> Parse<'_, Separator> {
    alt((
        value(Separator::Space, all_consuming(char(' '))),
        value(Separator::Absent, eof),
        value(Separator::Whitespace, all_consuming(take_while1(is_blank))),
        value(Separator::Other, rest),
    ))
    .parse(gap)
}

/// What follows the fields, which end at `end`.
pub(in crate::grammar) fn tail(text: &[u8], end: usize) -> Node<Tail> {
    let span = trimmed(text, end);
    let written = span.of(text);
    let value = if written.is_empty() {
        Tail::Nothing
    } else if starts_operation(written.strip_prefix(b";").unwrap_or(written).trim_ascii_start()) {
        Tail::Operations
    } else if written.starts_with(b"|") || text[end..span.start].contains(&b'\t') {
        Tail::Column
    } else {
        Tail::Text
    };
    Node { span, value }
}

/// The span of `text` from `start` on, without the whitespace around it.
fn trimmed(text: &[u8], start: usize) -> Span {
    let indent = text[start..].iter().take_while(|&&byte| is_blank(byte)).count();
    Span::sized(start + indent, text[start + indent..].trim_ascii_end().len())
}

/// Whether there is a side to move, or something like a board. If not, a report for each character would be noise.
fn is_meant_as_a_fen(text: &[u8], record: &Record) -> bool {
    /// A shorter word may be made of men's letters by chance, as `nan` and `N/A` nearly are.
    const ONE_FULL_RANK: usize = 8;
    let has_side = record.side.as_ref().is_some_and(|side| side.value != Side::Unknown);
    let Some(board) = record.placement.as_ref().filter(|_| !has_side) else { return has_side };
    let word = board.span.of(text);
    if word.len() < ONE_FULL_RANK && word == text.trim_ascii() {
        return placement_symbols(word) == word.len() && slashes(word) > 0;
    }
    is_like_a_board(word, &board.value)
}

fn is_like_a_board(word: &[u8], placement: &Placement) -> bool {
    let symbols = placement_symbols(word);
    let has_two_symbols_for_each_stray = symbols >= 2 * (word.len() - symbols);
    let has_a_whole_rank = placement.ranks.iter().any(|rank| rank.value.squares == 8 && rank.value.strays == 0);
    let is_in_another_notation = placement.divider != b'/' && has_a_whole_rank;
    has_two_symbols_for_each_stray || is_in_another_notation || slashes(word) >= words::SLASHES_OF_A_BOARD
}
