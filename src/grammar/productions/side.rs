//! The second field.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::character::complete::char;
use nom::combinator::{all_consuming, rest, value};

use super::located::{Located, Parse};
use crate::chess::Color;
use crate::grammar::tree::Side;

/// `side = %s"w" / %s"b"`
pub(in crate::grammar) fn side(word: Located<'_>) -> Parse<'_, Side> {
    let letter = alt((value(Color::White, char('w')), value(Color::Black, char('b'))));
    let misspelt = alt((
        value(Color::White, alt((tag_no_case("white"), tag("W")))),
        value(Color::Black, alt((tag_no_case("black"), tag("B")))),
    ));
    alt((
        all_consuming(letter).map(Side::Letter),
        all_consuming(misspelt).map(Side::Misspelt),
        value(Side::Unknown, rest),
    ))
    .parse(word)
}
