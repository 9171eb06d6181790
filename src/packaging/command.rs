//! The commands that set an engine's position, and the label that an engine prints before one.

use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::character::complete::{char, line_ending, multispace0, multispace1, space0, space1};
use nom::combinator::{eof, opt, peek, recognize};
use nom::sequence::{preceded, terminated};
use nom::{IResult, Input, Parser};
use nom_locate::LocatedSpan;

use super::package::{Content, MissingKeyword};
use super::resemblance::has_fields;
use crate::game::{MoveNotation, holds_a_move, starts_with_uci_move};
use crate::grammar::{Moves, words};
use crate::text::Span;

type Located<'a> = LocatedSpan<&'a [u8]>;

pub(super) struct Command {
    pub(super) content: Content,
    /// The FEN, or the word `startpos`.
    pub(super) argument: Span,
    pub(super) moves: Option<Moves>,
    pub(super) missing_keyword: Option<MissingKeyword>,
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
    Some(Command { content, argument: in_source(argument), moves, missing_keyword: None })
}

/// The command that `span` of `source` would be, but that it lacks `fen` or `moves`.
pub(super) fn read_near_miss(source: &[u8], span: Span) -> Option<Command> {
    let text = span.of(source);
    let line = &text[..memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len())];
    let word = |index: usize| words(line).nth(index).map(|word| word.shifted(span.start));
    word(0).filter(|first| first.of(source) == b"position")?;
    let second = word(1)?;
    let to_line_end = |start: usize| Span::sized(start, source[start..span.start + line.len()].trim_ascii_end().len());
    let (content, first) = match second.of(source) {
        b"startpos" => (Content::Start, 1),
        b"fen" => (Content::Fen, 2),
        _ if has_fields(to_line_end(second.start).of(source)) => (Content::Fen, 1),
        _ => return None,
    };
    let lacks_fen = (content == Content::Fen && first == 1).then_some(MissingKeyword::Fen(Span::point(second.start)));

    // The keyword, or a first move, comes right after `startpos`, or after a FEN's four to six fields.
    let places = if content == Content::Start { 2..=2 } else { first + 4..=first + 6 };
    let is_keyword = |word: Span| word.of(source).to_ascii_lowercase().starts_with(b"move");
    let is_move = |word: &[u8]| if content == Content::Start { holds_a_move(word) } else { starts_with_uci_move(word) };
    let ends_position = |word: Span| is_keyword(word) || is_move(word.of(source));
    let Some(next) = places.into_iter().find(|&index| word(index).is_some_and(ends_position)) else {
        let argument = to_line_end(second.start);
        return lacks_fen.map(|_| Command { content, argument, moves: None, missing_keyword: lacks_fen });
    };
    let after_position = word(next)?;
    let lacks_moves = (after_position.of(source) != b"moves").then_some(MissingKeyword::Moves(after_position));
    let first_move = word(next + usize::from(is_keyword(after_position)));
    Some(Command {
        content,
        argument: Span::new(word(first)?.start, word(next - 1)?.end),
        moves: first_move.map(|word| Moves { span: to_line_end(word.start), notation: MoveNotation::Uci }),
        missing_keyword: Some(lacks_fen.or(lacks_moves)?),
    })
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
