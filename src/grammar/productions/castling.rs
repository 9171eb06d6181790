//! The third field.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take;
use nom::character::complete::char;
use nom::combinator::value;
use nom::multi::many0;

use super::located::{Located, Parse, byte, spanned};
use crate::grammar::alphabet::is_castling_letter;
use crate::grammar::tree::{CastlingSymbol, Node};

/// `castling = "-" / white-rights [ black-rights ] / black-rights`
///
/// It takes letters and dashes in any number and order.
pub(in crate::grammar) fn castling(word: Located<'_>) -> Parse<'_, Vec<Node<CastlingSymbol>>> {
    let letter = byte(|byte| is_castling_letter(byte).then_some(CastlingSymbol::Letter(byte)));
    let dash = value(CastlingSymbol::Dash, char('-'));
    let stray = value(CastlingSymbol::Stray, take(1usize));
    many0(spanned(alt((letter, dash, stray)))).parse(word)
}
