//! The quotes of a word processor, where a PGN tag needs plain ones.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take};

use super::located::{Located, Parse, parse_alone, span_of};
use crate::text::Span;

/// What stands between the curly quotes that `text` starts and ends with.
pub(in crate::grammar) fn within_curly_quotes(text: &[u8]) -> Option<Span> {
    const QUOTE_LENGTH: usize = "”".len();
    let inner = span_of(take(text.len().checked_sub(2 * QUOTE_LENGTH)?));
    parse_alone((curly_quote, inner, curly_quote), text).map(|(_, inner, _)| inner)
}

fn curly_quote(input: Located<'_>) -> Parse<'_, Located<'_>> {
    alt((tag("“"), tag("”"), tag("„"))).parse(input)
}
