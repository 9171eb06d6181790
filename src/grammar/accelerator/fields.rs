//! The productions that have a shortcut. Each gives what its twin in `productions` gives.

use nom::Parser;
use nom::character::complete::char;
use nom::sequence::preceded;

use super::{table, usual};
use crate::chess::Board;
use crate::fen::{Castling, Fen};
use crate::grammar::productions::castling::castling as any_castling;
use crate::grammar::productions::counter::counter;
use crate::grammar::productions::en_passant::en_passant;
use crate::grammar::productions::side::side;
use crate::grammar::productions::terminal::{Strict, refusal};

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

#[inline(always)]
pub(in crate::grammar) fn position(input: &[u8]) -> Strict<'_, Fen> {
    let (input, board) = placement(input)?;
    let (input, side) = preceded(char(' '), side).parse(input)?;
    let (input, castling) = preceded(char(' '), castling).parse(input)?;
    let (input, en_passant) = preceded(char(' '), en_passant).parse(input)?;
    Ok((input, Fen { board, side, castling, en_passant, halfmove: 0, fullmove: 1 }))
}

#[inline(always)]
pub(in crate::grammar) fn placement(input: &[u8]) -> Strict<'_, Board> {
    let mut board = Board::EMPTY;
    let length = placement_into(input, &mut board).ok_or(refusal(input))?;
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

#[inline(always)]
pub(in crate::grammar) fn castling(input: &[u8]) -> Strict<'_, Castling> {
    match usual::castling(input) {
        Some((length, rights)) => Ok((&input[length..], rights)),
        None => any_castling(input),
    }
}
