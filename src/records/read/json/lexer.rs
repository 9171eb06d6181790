//! The tokens of JSON, a line at a time. No string of JSON holds a line ending.

use crate::text::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::records) enum Token {
    OpenObject,
    OpenArray,
    Close,
    /// A string before a `:`.
    Key,
    String,
    /// A string that runs to the end of its line.
    UnclosedString,
    /// A number, `null`, `true`, `false`, or Python's `NaN`.
    Literal,
    /// Text that is not JSON, up to the next comma, bracket or string.
    Foreign,
}

/// Each token of `line`, with its span. That of a string is without its quotes.
#[inline(always)]
pub(in crate::records) fn tokens(bytes: &[u8], line: Span) -> impl Iterator<Item = (Token, Span)> {
    let (bytes, mut at) = (&bytes[..line.end], line.start);
    std::iter::from_fn(move || {
        at += bytes.get(at..)?.iter().position(|&byte| byte > b' ' && byte != b',' && byte != b':')?;
        let (token, span) = match bytes[at] {
            b'{' => (Token::OpenObject, Span::sized(at, 1)),
            b'[' => (Token::OpenArray, Span::sized(at, 1)),
            b'}' | b']' => (Token::Close, Span::sized(at, 1)),
            b'"' => string(bytes, at + 1),
            _ => word(bytes, at),
        };
        at = span.end + usize::from(bytes[at] == b'"');
        Some((token, span))
    })
}

fn is_structure(byte: u8) -> bool {
    matches!(byte, b'{' | b'}' | b'[' | b']' | b',' | b':')
}

/// The string whose text begins at `start`.
fn string(line: &[u8], start: usize) -> (Token, Span) {
    let mut at = start;
    while let Some(found) = line.get(at..).and_then(|rest| memchr::memchr2(b'"', b'\\', rest)) {
        at += found;
        if line[at] == b'"' {
            let is_key = line[at + 1..].trim_ascii_start().starts_with(b":");
            return (if is_key { Token::Key } else { Token::String }, Span::new(start, at));
        }
        at += "\\\"".len();
    }
    (Token::UnclosedString, Span::new(start, line.len()))
}

fn word(line: &[u8], start: usize) -> (Token, Span) {
    let length = line[start..].iter().take_while(|&&byte| byte != b'"' && byte != 0 && !is_structure(byte)).count();
    let text = line[start..start + length].trim_ascii_end();
    let is_number = text.iter().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(byte));
    let is_name = matches!(text, b"null" | b"true" | b"false" | b"NaN" | b"Infinity" | b"-Infinity");
    (if is_number || is_name { Token::Literal } else { Token::Foreign }, Span::sized(start, text.len()))
}
