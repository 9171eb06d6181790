//! The fourth field.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::char;
use nom::combinator::{all_consuming, rest, value};

use super::located::{Located, Parse, byte};
use crate::chess::Square;
use crate::grammar::tree::EnPassant;

/// `en-passant = "-" / file ( "3" / "6" )`
pub(in crate::grammar) fn en_passant(word: Located<'_>) -> Parse<'_, EnPassant> {
    let dash = value(EnPassant::Dash, char('-'));
    let passed_over = square(b"abcdefgh", b"36").map(EnPassant::Square);
    let other = square(b"abcdefghABCDEFGH", b"12345678").map(EnPassant::OtherSquare);
    alt((all_consuming(alt((dash, passed_over, other))), value(EnPassant::Unknown, rest))).parse(word)
}

/// One of `files`, and then one of `ranks`.
fn square<'a>(files: &'static [u8], ranks: &'static [u8]) -> impl Parser<Located<'a>, Output = Square, Error = ()> {
    let file = byte(move |letter| files.contains(&letter).then(|| letter.to_ascii_lowercase() - b'a'));
    let rank = byte(move |digit| ranks.contains(&digit).then(|| digit - b'1'));
    (file, rank).map(|(file, rank)| Square::at(file, rank))
}
