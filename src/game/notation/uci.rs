//! The moves of a UCI command.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_while};
use nom::combinator::{all_consuming, opt, value};

use super::san::{promoted, square};
use super::{Parsed, Step, Written, span_between};
use crate::text::Span;

/// Each word of `text` with the move that it is, if it is one.
pub(in crate::game) fn moves(text: &[u8]) -> impl Iterator<Item = (Option<Written>, Span)> {
    words(text).map(|word| (all_consuming(uci_move).parse(word.of(text)).ok().map(|(_, written)| written), word))
}

/// `uci-move = square square [ promoted ] / "0000"`
pub(in crate::game) fn uci_move(input: &[u8]) -> Parsed<'_, Written> {
    let step = (square, square, opt(promoted)).map(|(from, to, promotion)| {
        let (from_file, from_rank) = (Some(from.file()), Some(from.rank()));
        Written::Step(Step { role: None, from_file, from_rank, captures: false, to, promotion })
    });
    alt((step, value(Written::Null, tag("0000")))).parse(input)
}

/// `*( *blank word )`
pub(super) fn words(text: &[u8]) -> impl Iterator<Item = Span> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let parsed: Parsed<'_, _> = (take_while(is_blank), take_till(is_blank)).parse(rest);
        let (after, (_, word)) = parsed.ok()?;
        rest = after;
        (!word.is_empty()).then(|| span_between(text, word, after))
    })
}

/// A `blank`, or the end of a line after which a command goes on.
fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b'\r')
}
