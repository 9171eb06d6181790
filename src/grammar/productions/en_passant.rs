//! The fourth field.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::char;
use nom::combinator::value;

use super::terminal::{Strict, byte, refusal};
use crate::chess::Square;

/// `en-passant = "-" / file ( "3" / "6" )`
#[inline(always)]
pub(in crate::grammar) fn en_passant(input: &[u8]) -> Strict<'_, Option<Square>> {
    let rank = byte(|digit| matches!(digit, b'3' | b'6').then(|| digit - b'1'));
    let square = (file, rank).map(|(file, rank)| Some(Square::at(file, rank)));
    alt((value(None, char('-')), square)).parse(input).map_err(|_| refusal(input))
}

/// `file = %x61-68`
#[inline(always)]
fn file(input: &[u8]) -> Strict<'_, u8> {
    byte(|letter| matches!(letter, b'a'..=b'h').then(|| letter - b'a')).parse(input)
}
