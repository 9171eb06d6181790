//! Input that may not be UTF-8 as characters, and characters as text that is safe to print.

mod invalid_value;
mod span;

use std::borrow::Cow;
use std::fmt::{self, Write};

pub use invalid_value::InvalidValue;
pub(crate) use span::Span;

/// The characters of `bytes` with their spans.
///
/// A byte that is not UTF-8 is one character: U+FFFD, except for the space and dashes of Windows-1252, which a word
/// processor puts into FENs.
pub(crate) fn chars(bytes: &[u8]) -> impl Iterator<Item = (Span, char)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let (len, c) = match *bytes.get(at)? {
            byte @ ..0x80 => (1, char::from(byte)),
            byte => {
                let window = &bytes[at..bytes.len().min(at + 4)];
                match window.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()) {
                    Some(c) => (c.len_utf8(), c),
                    None => (1, legacy(byte)),
                }
            }
        };
        at += len;
        Some((Span::new(at - len, at), c))
    })
}

fn legacy(byte: u8) -> char {
    match byte {
        0x96 => '\u{2013}',
        0x97 => '\u{2014}',
        0xa0 => '\u{a0}',
        _ => char::REPLACEMENT_CHARACTER,
    }
}

/// Whether some byte is neither UTF-8 nor one of the few that [`chars`] takes for Windows-1252.
pub(crate) fn has_undecodable_byte(bytes: &[u8]) -> bool {
    bytes.utf8_chunks().flat_map(|chunk| chunk.invalid()).any(|&byte| legacy(byte) == char::REPLACEMENT_CHARACTER)
}

pub(crate) fn decode(bytes: &[u8]) -> String {
    decoded(bytes).into_owned()
}

/// The [`chars`] of `bytes`, without a copy if they are UTF-8.
pub(crate) fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| chars(bytes).map(|(_, c)| c).collect(), Cow::Borrowed)
}

/// The bytes of the first `count` characters.
pub(crate) fn first_chars(bytes: &[u8], count: usize) -> &[u8] {
    if bytes.len() <= count {
        return bytes;
    }
    chars(bytes).nth(count).map_or(bytes, |(next, _)| &bytes[..next.start])
}

/// How many columns `bytes` takes: one a character.
pub(crate) fn columns(bytes: &[u8]) -> usize {
    if bytes.is_ascii() { bytes.len() } else { chars(bytes).count() }
}

/// Turns offsets into a line into columns. It counts from one offset whose column is known, since a line may be long.
#[derive(Clone, Copy)]
pub(crate) struct Ruler<'a> {
    pub(crate) text: &'a [u8],
    pub(crate) anchor: usize,
    pub(crate) anchor_column: usize,
}

impl Ruler<'_> {
    /// The column of `offset`.
    pub(crate) fn column(&self, offset: usize) -> usize {
        let between = |start: usize, end: usize| self.text.get(start..end).map_or(0, columns);
        (self.anchor_column + between(self.anchor, offset)).saturating_sub(between(offset, self.anchor)).max(1)
    }
}

/// Whether `c` is a control, zero-width or bidirectional character.
pub(crate) fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffb}'
            | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// Whether `c` would not be seen for what it is on a terminal.
pub(crate) fn needs_stand_in(c: char) -> bool {
    is_invisible(c) || c.is_whitespace() && c != ' '
}

pub(crate) fn code_point(c: char) -> String {
    format!("U+{:04X}", u32::from(c))
}

pub(crate) fn push_stand_in(out: &mut String, c: char) {
    match c {
        '\t' => out.push_str("<TAB>"),
        '\n' => out.push_str("<LF>"),
        '\r' => out.push_str("<CR>"),
        _ => _ = write!(out, "<{}>", code_point(c)),
    }
}

/// `text` with a stand-in for each character that needs one.
pub(crate) fn printable(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        if needs_stand_in(c) { push_stand_in(&mut out, c) } else { out.push(c) }
    }
    out
}

/// The start of `bytes`, short enough to quote in a message.
pub(crate) fn snippet(bytes: &[u8]) -> String {
    const LONGEST: usize = 24;
    let start = first_chars(bytes, LONGEST);
    decode(start) + if start.len() < bytes.len() { "..." } else { "" }
}

/// `1 pawn`, `2 pawns`.
pub(crate) fn count(n: impl Into<u64>, noun: &str) -> String {
    Count(n.into(), noun).to_string()
}

/// A number and a noun that display as their [`count`].
pub(crate) struct Count<'a>(pub(crate) u64, pub(crate) &'a str);

impl fmt::Display for Count<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Count(1, noun) => write!(f, "1 {noun}"),
            Count(n, "man") => write!(f, "{n} men"),
            Count(n @ ..1000, noun) => write!(f, "{n} {noun}s"),
            Count(n, noun) => write!(f, "{} {noun}s", grouped(n)),
        }
    }
}

/// `28,000`.
pub(crate) fn grouped(n: u64) -> String {
    if n < 1000 { n.to_string() } else { format!("{},{:03}", grouped(n / 1000), n % 1000) }
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn list<T: ToString>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}
