//! The last two fields, and what stands in their place.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::is_a;
use nom::character::complete::{char, digit1};
use nom::combinator::{all_consuming, map_opt, opt, rest, value};
use nom::sequence::preceded;

use super::located::{Located, Parse};
use crate::grammar::alphabet::decimal;
use crate::grammar::tree::Counter;

/// `counter = "0" / %x31-39 *%x30-39`
pub(in crate::grammar) fn counter(word: Located<'_>) -> Parse<'_, Counter> {
    let number = digit1.map(|digits: Located<'_>| match (decimal(&digits), &digits[..]) {
        (Some(number), [b'0', _, ..]) => Counter::LeadingZero(number),
        (Some(number), _) => Counter::Number(number),
        (None, _) => Counter::TooLarge,
    });
    let dash = value(Counter::Dash, char('-'));
    let in_sentence = map_opt((digit1, is_a(".!?")), |(digits, marks): (Located<'_>, Located<'_>)| {
        Some(Counter::BeforeFullStop(decimal(&digits)?, marks.location_offset()))
    });
    alt((all_consuming(alt((number, dash))), all_consuming(in_sentence), value(Counter::Unknown, rest))).parse(word)
}

/// `[ "+" ] counter`, the operand of `hmvc` and `fmvn`.
pub(in crate::grammar) fn counter_operand(operand: Located<'_>) -> Parse<'_, Counter> {
    preceded(opt(char('+')), counter).parse(operand)
}
