//! The third field.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::character::complete::char;
use nom::combinator::{not, opt, recognize, value, verify};
use nom::sequence::terminated;

use super::terminal::{Strict, byte, refusal};
use crate::chess::Color;
use crate::fen::Castling;
use crate::grammar::characters::alphabet::is_castling_letter;

/// `castling = "-" / white-rights [ black-rights ] / black-rights`
///
/// No castling letter may follow the rights, so that `kqKQ` fails and is not read as `kq`.
#[inline(never)]
pub(in crate::grammar) fn castling(input: &[u8]) -> Strict<'_, Castling> {
    let letters = alt((recognize((white_rights, opt(black_rights))), black_rights));
    let letter = byte(|letter| is_castling_letter(letter).then_some(()));
    let rights = terminated(letters, not(letter)).map(|letters| Castling::from_letters(letters.iter().copied()));
    alt((value(Castling::NONE, char('-')), rights)).parse(input).map_err(|_| refusal(input))
}

/// `white-rights`, in capitals.
fn white_rights(input: &[u8]) -> Strict<'_, &[u8]> {
    rights(Color::White, input)
}

/// `black-rights`, in small letters.
fn black_rights(input: &[u8]) -> Strict<'_, &[u8]> {
    rights(Color::Black, input)
}

/// One letter or two different ones, in either order, except that `K` comes before `Q`.
fn rights(color: Color, input: &[u8]) -> Strict<'_, &[u8]> {
    let letters = take_while1(|letter| is_castling_letter(letter) && Color::of_letter(letter) == color);
    verify(letters, |letters: &[u8]| match letters {
        [_] => true,
        [first, second] => first != second && !letters.eq_ignore_ascii_case(b"qk"),
        _ => false,
    })
    .parse(input)
}
