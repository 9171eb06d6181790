//! The commands that set an engine's position, and the label that an engine prints before one.

use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::character::complete::{char, line_ending, multispace0, multispace1, space0, space1};
use nom::combinator::{eof, opt, peek, recognize};
use nom::sequence::{preceded, terminated};
use nom::{IResult, Input, Parser};
use nom_locate::LocatedSpan;

use super::package::Content;
use crate::game::MoveNotation;
use crate::grammar::Moves;
use crate::text::Span;

type Located<'a> = LocatedSpan<&'a [u8]>;

pub(super) struct Command {
    pub(super) content: Content,
    /// The FEN, or the word `startpos`.
    pub(super) argument: Span,
    pub(super) moves: Option<Moves>,
}

/// The command that `span` of `source` is.
pub(super) fn read(source: &[u8], span: Span) -> Option<Command> {
    let input = Located::new(span.of(source));
    let (content, argument, rest) = if let Ok((rest, word)) = start_position(input) {
        (Content::Start, word, rest)
    } else {
        let (rest, _) = label(input).ok()?;
        let (rest, fen) = rest.take_split(moves_keyword(&rest).unwrap_or(rest.len()));
        (Content::Fen, fen, rest)
    };
    let in_source = |part: Located<'_>| Span::sized(span.start + part.location_offset(), part.len());
    let moves = moves(rest).map(|moves| Moves { span: in_source(moves), notation: MoveNotation::Uci });
    Some(Command { content, argument: in_source(argument), moves })
}

/// `position startpos`, and then only moves or the end of the line. It gives the second word.
fn start_position(input: Located<'_>) -> IResult<Located<'_>, Located<'_>, ()> {
    let follows = alt((preceded(space1, tag("moves")), preceded(space0, alt((eof, line_ending)))));
    preceded((tag("position"), multispace1), terminated(tag("startpos"), peek(follows))).parse(input)
}

/// UCI's `position fen`, xboard's `setboard`, `fen` or `FEN:`.
fn label(input: Located<'_>) -> IResult<Located<'_>, Located<'_>, ()> {
    let fen = recognize((opt((tag("position"), multispace1)), tag_no_case("fen")));
    let gap = alt((preceded(char(':'), multispace0), multispace1));
    terminated(alt((fen, tag_no_case("setboard"))), gap).parse(input)
}

fn moves_keyword(text: &[u8]) -> Option<usize> {
    memchr::memmem::find_iter(text, "moves").find(|&at| text[..at].last().is_some_and(u8::is_ascii_whitespace))
}

/// What follows `moves` on its line, if anything does.
fn moves(input: Located<'_>) -> Option<Located<'_>> {
    let keyword: IResult<_, _, ()> = (space0, tag("moves"), space0).parse(input);
    let (rest, _) = keyword.ok()?;
    let line = rest.split(|&byte| matches!(byte, b'\n' | b'\r')).next()?.trim_ascii_end();
    (!line.is_empty()).then(|| rest.take(line.len()))
}
