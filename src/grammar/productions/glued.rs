//! A record that has lost several of its spaces, or all of them.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take, take_while};
use nom::character::complete::digit1;
use nom::combinator::{eof, not, opt, recognize, verify};
use nom::multi::many_m_n;
use nom::sequence::preceded;

use super::counter::counter;
use super::located::{Located, Parse, byte, parse_alone, span_of};
use crate::grammar::alphabet::{
    are_rights_in_order, is_blank, is_castling_letter, is_placement_symbol, slashes, width,
};
use crate::grammar::tree::Counter;
use crate::text::Span;

/// The fields of `text`, if it is four to six well-formed ones and at least two spaces between them are lost.
///
/// `board` is its first word, and `is_one_word` says that it has no other.
pub(super) fn fields(text: &[u8], board: Span, is_one_word: bool) -> Option<[Option<Span>; 6]> {
    let board = Span::sized(board.start, board_length(board.of(text))?);
    let (_, (side, castling, square, clock, number)) =
        (take(board.end), later_fields).parse(Located::new(text)).ok()?.1;
    let mut fields = [Some(board), Some(side), Some(castling), Some(square), clock, number];
    // Where any space is left, a lone number is one counter.
    if let Some(digits) = clock.filter(|digits| is_one_word && digits.len() > 1) {
        let cut = digits.start + counter_cuts(digits.of(text)).next()?.0;
        (fields[4], fields[5]) = (Some(Span::new(digits.start, cut)), Some(Span::new(cut, digits.end)));
    }
    let lost = fields.windows(2).filter(|pair| matches!(pair, [Some(left), Some(right)] if left.end == right.start));
    (lost.count() >= 2).then_some(fields)
}

/// Each way to read `digits` as two counters, as the clock's length, the clock and the move number. The shortest
/// clock comes first.
pub(in crate::grammar) fn counter_cuts(digits: &[u8]) -> impl Iterator<Item = (usize, u32, u32)> {
    /// The largest counter is 4294967295.
    const LONGEST_CLOCK: usize = 10;
    (1..digits.len()).take(LONGEST_CLOCK).filter_map(|cut| {
        match (parse_alone(counter, &digits[..cut])?, parse_alone(counter, &digits[cut..])?) {
            (Counter::Number(clock), Counter::Number(number)) => Some((cut, clock, number)),
            _ => None,
        }
    })
}

/// Where the eighth rank of `word` comes to 8 squares.
fn board_length(word: &[u8]) -> Option<usize> {
    let mut length = memchr::memrchr(b'/', word).filter(|_| slashes(word) == 7)? + 1;
    let mut squares = 0;
    while squares < 8 {
        squares += width(*word.get(length).filter(|&&symbol| is_placement_symbol(symbol))?);
        length += 1;
    }
    (squares == 8).then_some(length)
}

type LaterFields = (Span, Span, Span, Option<Span>, Option<Span>);

/// `side castling en-passant [ halfmove [ fullmove ] ]`, with or without whitespace between, to the end of the text.
fn later_fields(input: Located<'_>) -> Parse<'_, LaterFields> {
    // In `KQe3` the `e` starts the square, and is no rook's file.
    let right = preceded(not(square), byte(|letter| is_castling_letter(letter).then_some(())));
    let rights = verify(recognize(many_m_n(1, 4, right)), |it: &Located<'_>| are_rights_in_order(it));
    let (rest, (side, castling, en_passant, clock, number, _, _)) = (
        field(alt((tag("w"), tag("b")))),
        field(alt((tag("-"), rights))),
        field(alt((tag("-"), square))),
        opt(field(digit1)),
        opt(field(digit1)),
        take_while(is_blank),
        eof,
    )
        .parse(input)?;
    Ok((rest, (side, castling, en_passant, clock, number)))
}

fn field<'a>(production: impl Parser<Located<'a>, Error = ()>) -> impl Parser<Located<'a>, Output = Span, Error = ()> {
    preceded(take_while(is_blank), span_of(production))
}

fn square(input: Located<'_>) -> Parse<'_, Located<'_>> {
    verify(take(2usize), |name: &Located<'_>| matches!(name[..], [b'a'..=b'h', b'3' | b'6'])).parse(input)
}
