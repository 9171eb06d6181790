use nom::Parser;
use nom::character::complete::digit1;

use super::clean::Clean;
use super::{Step, whole};
use crate::fen::FieldName;
use crate::rules::spelling::LeadingZero;
use crate::rules::syntax::InvalidCounter;
use crate::rules::{Diagnostic, Fault};
use crate::text::Span;

/// `counter = "0" / %x31-39 *%x30-39`, up to 2^32 - 1.
#[inline(always)]
pub(super) fn counter(input: &[u8]) -> Step<'_, u32> {
    digit1.map_opt(|digits: &[u8]| if let [b'0', _, ..] = digits { None } else { number(digits) }).parse(input)
}

#[inline]
fn number(digits: &[u8]) -> Option<u32> {
    digits.iter().try_fold(0u32, |sum, digit| sum.checked_mul(10)?.checked_add(u32::from(digit - b'0')))
}

pub(super) fn is_digits(text: &[u8]) -> bool {
    !text.is_empty() && text.iter().all(u8::is_ascii_digit)
}

/// Whether a fifth token that starts with `byte` is the clock, and not the tail of an EPD line.
pub(crate) fn begins(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'+' | b'-')
}

pub(super) fn recover(clean: &Clean<'_>, span: Span, field: FieldName, found: &mut Vec<Diagnostic>) -> Option<u32> {
    let text = clean.at(span);
    whole(counter, text).or_else(|| {
        let value = Some(text).filter(|text| is_digits(text)).and_then(number);
        found.push(match value {
            Some(value) => {
                Diagnostic::new(Fault::from(LeadingZero::Zero { field, value }), span).replaced_by(value.to_string())
            }
            None if is_digits(text) => {
                Diagnostic::new(Fault::from(InvalidCounter::CounterTooLarge { field, found: clean.quote(span) }), span)
            }
            None => Diagnostic::new(Fault::from(InvalidCounter::NotANumber { field, found: clean.quote(span) }), span),
        });
        value
    })
}
