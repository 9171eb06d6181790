//! The `position` command of UCI, and its moves.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_while};
use nom::combinator::{all_consuming, opt, value};

use super::san::{promoted, square};
use super::{Parsed, Step, Written, span_between};
use crate::text::Span;

/// The parts of a `position` command. Neither has been read yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Command {
    /// The text after `fen`, which may be empty. `None` for `startpos`.
    pub(crate) fen: Option<Span>,
    /// The text after `moves`, or an empty span where there is none.
    pub(crate) moves: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadCommand {
    /// The first word is not `position`.
    NotACommand,
    /// This stands where `startpos` or `fen` should. It is empty if the command ends there.
    ExpectedStart(Span),
    /// This follows `startpos`, and is not `moves`.
    ExpectedMoves(Span),
}

/// `command = *blank %s"position" 1*blank start [ 1*blank %s"moves" *( 1*blank uci-move ) ] *blank`
///
/// `start = %s"startpos" / %s"fen" *( 1*blank word )`
pub(crate) fn command(text: &[u8]) -> Result<Command, BadCommand> {
    let is = |word: Span, keyword: &str| word.of(text) == keyword.as_bytes();
    let end = Span::point(text.len());
    let mut words = words(text).peekable();
    words.next_if(|&word| is(word, "position")).ok_or(BadCommand::NotACommand)?;

    let start = words.next().unwrap_or(end);
    let fen = if is(start, "fen") {
        let fields = std::iter::from_fn(|| words.next_if(|&word| !is(word, "moves")));
        Some(cover(fields).unwrap_or(Span::point(start.end)))
    } else if is(start, "startpos") {
        None
    } else {
        return Err(BadCommand::ExpectedStart(start));
    };

    match words.next() {
        Some(word) if !is(word, "moves") => Err(BadCommand::ExpectedMoves(word)),
        _ => Ok(Command { fen, moves: cover(words).unwrap_or(end) }),
    }
}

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
fn words(text: &[u8]) -> impl Iterator<Item = Span> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let parsed: Parsed<'_, _> = (take_while(is_blank), take_till(is_blank)).parse(rest);
        let (after, (_, word)) = parsed.ok()?;
        rest = after;
        (!word.is_empty()).then(|| span_between(text, word, after))
    })
}

/// `blank = " " / %x09 / line-end`
fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b'\r')
}

/// From the first of `words` to the last.
fn cover(words: impl Iterator<Item = Span>) -> Option<Span> {
    words.reduce(|all, word| Span::new(all.start, word.end))
}
