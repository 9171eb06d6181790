//! The second field.

use nom::Parser;

use super::terminal::{Strict, byte};
use crate::chess::Color;

/// `side = %s"w" / %s"b"`
#[inline(always)]
pub(in crate::grammar) fn side(input: &[u8]) -> Strict<'_, Color> {
    byte(|letter| match letter {
        b'w' => Some(Color::White),
        b'b' => Some(Color::Black),
        _ => None,
    })
    .parse(input)
}
