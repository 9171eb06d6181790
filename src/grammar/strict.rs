//! The strict parsers as they are published: the productions, on any kind of input.
//!
//! Those that read a board first ask the accelerator, which gives the same value sooner.

use nom::error::Error;
use nom::{AsBytes, IResult, Input};

use super::accelerator::fields as shortcut;
use super::productions::terminal::Strict;
use super::productions::{castling, counter, en_passant, placement, record, side};
use crate::chess::{Board, Color, Square};
use crate::fen::{Castling, Fen};

/// Runs a parser on any kind of input with a single advance, which is what costs time on located input.
#[inline]
fn lift<I: Input + AsBytes, T>(input: I, parser: fn(&[u8]) -> Strict<'_, T>) -> IResult<I, T> {
    let bytes = input.as_bytes();
    // A parser consumes only ASCII, so this is a character boundary.
    let at = |rest: &[u8]| input.take_from(bytes.len() - rest.len());
    match parser(bytes) {
        Ok((rest, value)) => Ok((at(rest), value)),
        Err(failure) => Err(failure.map(|error| Error::new(at(error.input), error.code))),
    }
}

/// `fen = placement " " side " " castling " " en-passant " " halfmove " " fullmove`
pub fn fen<I: Input + AsBytes>(input: I) -> IResult<I, Fen> {
    lift(input, |text| shortcut::fen(text).or_else(|_| record::fen(text)))
}

/// `position = placement " " side " " castling " " en-passant`, the four fields that EPD starts with.
///
/// The clock is 0 and the move number 1. Any counters or operations are left in the input.
///
/// ```
/// let (rest, fen) = fenlint::grammar::position("4k3/8/8/8/8/8/4P3/4K3 w - - bm Kd2;").unwrap();
/// assert_eq!((rest, fen.to_string().as_str()), (" bm Kd2;", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"));
/// ```
pub fn position<I: Input + AsBytes>(input: I) -> IResult<I, Fen> {
    lift(input, |text| shortcut::position(text).or_else(|_| record::position(text)))
}

/// `placement = rank 7( "/" rank )`, where each rank covers 8 squares.
pub fn placement<I: Input + AsBytes>(input: I) -> IResult<I, Board> {
    lift(input, |text| shortcut::placement(text).or_else(|_| placement::placement(text)))
}

/// `side = %s"w" / %s"b"`
pub fn side<I: Input + AsBytes>(input: I) -> IResult<I, Color> {
    lift(input, side::side)
}

/// `castling = "-" / white-rights [ black-rights ] / black-rights`
pub fn castling<I: Input + AsBytes>(input: I) -> IResult<I, Castling> {
    lift(input, castling::castling)
}

/// `en-passant = "-" / file ( "3" / "6" )`
pub fn en_passant<I: Input + AsBytes>(input: I) -> IResult<I, Option<Square>> {
    lift(input, en_passant::en_passant)
}

/// `halfmove = counter`
pub fn halfmove<I: Input + AsBytes>(input: I) -> IResult<I, u32> {
    lift(input, counter::halfmove)
}

/// `fullmove = counter`
pub fn fullmove<I: Input + AsBytes>(input: I) -> IResult<I, u32> {
    lift(input, counter::fullmove)
}
