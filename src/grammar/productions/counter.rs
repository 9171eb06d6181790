//! The last two fields.

use nom::Parser;
use nom::character::complete::digit1;

use super::terminal::Strict;
use crate::grammar::characters::alphabet::decimal;

/// `halfmove = counter`
pub(in crate::grammar) fn halfmove(input: &[u8]) -> Strict<'_, u32> {
    counter(input)
}

/// `fullmove = counter`
pub(in crate::grammar) fn fullmove(input: &[u8]) -> Strict<'_, u32> {
    counter(input)
}

/// `counter = "0" / %x31-39 *%x30-39`, up to 2^32 - 1.
pub(in crate::grammar) fn counter(input: &[u8]) -> Strict<'_, u32> {
    digit1.map_opt(|digits: &[u8]| if let [b'0', _, ..] = digits { None } else { decimal(digits) }).parse(input)
}
