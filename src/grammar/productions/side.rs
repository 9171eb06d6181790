//! The second field.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_while1};
use nom::character::complete::char;
use nom::combinator::{all_consuming, opt, rest, value};
use nom::sequence::delimited;

use super::located::{Located, Parse};
use crate::chess::Color;
use crate::grammar::alphabet::is_blank;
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
        all_consuming(caption).map(Side::Misspelt),
        all_consuming(misspelt).map(Side::Misspelt),
        value(Side::Unknown, rest),
    ))
    .parse(word)
}

/// What a book prints under a diagram: `White to move` or `(Black to play).`
pub(super) fn caption(words: Located<'_>) -> Parse<'_, Color> {
    let color = alt((value(Color::White, tag_no_case("white")), value(Color::Black, tag_no_case("black"))));
    let verb = alt((tag_no_case("move"), tag_no_case("play")));
    let to_move = (take_while1(is_blank), tag_no_case("to"), take_while1(is_blank), verb);
    delimited(opt(char('(')), color, (to_move, opt(char(')')), opt(char('.')))).parse(words)
}
