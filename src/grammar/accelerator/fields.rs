//! Each field, strictly: these parsers accept what the ABNF accepts, and fail on anything else.

use nom::branch::alt;
use nom::bytes::complete::{take, take_while1};
use nom::character::complete::{char, digit1};
use nom::combinator::value;
use nom::error::{Error, ErrorKind};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::{table, usual};
use crate::chess::{Board, Color, Square};
use crate::fen::{Castling, Fen};
use crate::grammar::alphabet::{are_rights_in_order, decimal, is_castling_letter};

pub(in crate::grammar) type Strict<'a, T> = IResult<&'a [u8], T>;

/// `fen = position " " halfmove " " fullmove`
#[inline]
pub(in crate::grammar) fn fen(input: &[u8]) -> Strict<'_, Fen> {
    let (rest, position) = position(input)?;
    let (rest, (halfmove, fullmove)) = match usual::counters(input, input.len() - rest.len()) {
        Some([(halfmove, _), (fullmove, last)]) => (&input[last.end..], (halfmove, fullmove)),
        None => counters(rest)?,
    };
    Ok((rest, Fen { halfmove, fullmove, ..position }))
}

/// `" " halfmove " " fullmove`
pub(super) fn counters(input: &[u8]) -> Strict<'_, (u32, u32)> {
    (preceded(char(' '), counter), preceded(char(' '), counter)).parse(input)
}

/// `position = placement " " side " " castling " " en-passant`, with the counters 0 and 1.
#[inline(always)]
pub(in crate::grammar) fn position(input: &[u8]) -> Strict<'_, Fen> {
    let (input, board) = placement(input)?;
    let (input, side) = preceded(char(' '), side).parse(input)?;
    let (input, castling) = preceded(char(' '), castling).parse(input)?;
    let (input, en_passant) = preceded(char(' '), en_passant).parse(input)?;
    Ok((input, Fen { board, side, castling, en_passant, halfmove: 0, fullmove: 1 }))
}

/// `placement = rank 7( "/" rank )`
#[inline(always)]
pub(in crate::grammar) fn placement(input: &[u8]) -> Strict<'_, Board> {
    let mut board = Board::EMPTY;
    let length = placement_into(input, &mut board).ok_or(nom::Err::Error(Error::new(input, ErrorKind::Verify)))?;
    Ok((&input[length..], board))
}

/// Fills `board` where it lies, and gives the field's length. Copying a board that has just been written would make the
/// processor wait for it, where it could be reading the other fields.
#[inline(always)]
pub(super) fn placement_into(input: &[u8], board: &mut Board) -> Option<usize> {
    #[cfg(target_arch = "x86_64")]
    if let Some(length) = super::vector::placement(input, board) {
        return Some(length);
    }
    let length;
    (length, *board) = table::placement(input)?;
    Some(length)
}

/// `side = %s"w" / %s"b"`
#[inline(always)]
pub(in crate::grammar) fn side(input: &[u8]) -> Strict<'_, Color> {
    let color = |letter: &[u8]| match letter {
        b"w" => Some(Color::White),
        b"b" => Some(Color::Black),
        _ => None,
    };
    take(1usize).map_opt(color).parse(input)
}

/// `castling = "-" / white-rights [ black-rights ] / black-rights`
///
/// The letters are taken as one run, so that `kqKQ` fails and is not read as `kq`.
#[inline(always)]
pub(in crate::grammar) fn castling(input: &[u8]) -> Strict<'_, Castling> {
    match usual::castling(input) {
        Some((length, rights)) => Ok((&input[length..], rights)),
        None => any_castling(input),
    }
}

#[inline(never)]
pub(super) fn any_castling(input: &[u8]) -> Strict<'_, Castling> {
    let rights = |letters: &[u8]| are_rights_in_order(letters).then(|| Castling::from_letters(letters.iter().copied()));
    alt((value(Castling::NONE, char('-')), take_while1(is_castling_letter).map_opt(rights))).parse(input)
}

/// `en-passant = "-" / file ( "3" / "6" )`
#[inline(always)]
pub(in crate::grammar) fn en_passant(input: &[u8]) -> Strict<'_, Option<Square>> {
    let square = take(2usize).map_opt(|name: &[u8]| match *name {
        [file @ b'a'..=b'h', rank @ (b'3' | b'6')] => Some(Square::at(file - b'a', rank - b'1')),
        _ => None,
    });
    alt((value(None, char('-')), square.map(Some))).parse(input)
}

/// `counter = "0" / %x31-39 *%x30-39`, up to 2^32 - 1.
pub(in crate::grammar) fn counter(input: &[u8]) -> Strict<'_, u32> {
    digit1.map_opt(|digits: &[u8]| if let [b'0', _, ..] = digits { None } else { decimal(digits) }).parse(input)
}
