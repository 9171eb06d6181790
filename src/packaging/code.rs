//! A FEN copied out of source code with some of the code around it.

use super::resemblance::holds_a_board;
use crate::text::Span;

/// The text of the string that holds the FEN in `"…",`, `load('…');`, `fen = "…"` or `{"fen": "…"}`.
///
/// A string that is joined to something, as in `"… 0 " + n`, is not all of its FEN, and is not taken.
pub(super) fn string_literal(text: &[u8]) -> Option<Span> {
    /// More than come before the FEN in any one line of code. It bounds the work on a long text.
    const MOST_STRINGS: usize = 16;
    let literal = strings(text).take(MOST_STRINGS).find(|string| holds_a_board(string.of(text)))?;
    let (before, after) = (&text[..literal.start - 1], &text[literal.end + 1..]);
    // A record that starts with its board has only a string in its tail.
    (starts_a_value(before) && ends_a_value(before, after) && !holds_a_board(before)).then_some(literal)
}

/// The text between each pair of quotes.
fn strings(text: &[u8]) -> impl Iterator<Item = Span> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let opening = done + memchr::memchr3(b'"', b'\'', b'`', &text[done..])?;
        let string = Span::sized(opening + 1, memchr::memchr(text[opening], &text[opening + 1..])?);
        done = string.end + 1;
        Some(string)
    })
}

/// Whether a string after `before` is an argument, an assigned value or the first item of a list.
fn starts_a_value(before: &[u8]) -> bool {
    // The letter of `r"…"`, `b"…"` and their like.
    let before = match before {
        [start @ .., b'r' | b'b' | b'u' | b'f' | b'L' | b'@'] => start,
        _ => before,
    };
    match before.trim_ascii_end() {
        [] | [.., b'(' | b'=' | b':' | b'[' | b'{'] => true,
        // Without a bracket, a comma makes it a row of a table.
        [.., b','] => has_open_bracket(before),
        _ => false,
    }
}

/// Whether `after` only closes the statement, perhaps after further arguments.
fn ends_a_value(before: &[u8], after: &[u8]) -> bool {
    let is_closer = |byte: &u8| byte.is_ascii_whitespace() || b")]},;".contains(byte);
    let after = after.trim_ascii();
    let more_arguments = matches!(after, [b',' | b')', ..]) && after.last().is_some_and(is_closer);
    after.iter().all(is_closer) || more_arguments && has_open_bracket(before)
}

fn has_open_bracket(before: &[u8]) -> bool {
    before.iter().any(|byte| b"([{".contains(byte))
}
