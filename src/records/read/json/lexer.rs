//! The keys and the plain values of JSON, a line at a time. No string of JSON holds a line ending.

use crate::text::Span;

/// What the next value belongs to. `K` is what the caller wants to know of a key.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::records) enum Place<K> {
    #[default]
    NoKey,
    AfterKey(K),
    /// In the array that is the key's value.
    InList(K),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::records) enum Kind {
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

#[derive(Clone, Copy)]
pub(in crate::records) struct Item<K> {
    pub(in crate::records) kind: Kind,
    /// Without its quotes.
    pub(in crate::records) span: Span,
    /// The key whose value it is.
    pub(in crate::records) key: Option<K>,
}

/// Shows each item of `line` to `each`, and gives how many more brackets the line opens than it closes.
pub(in crate::records) fn items<'a, K: Copy>(
    bytes: &'a [u8],
    line: Span,
    place: &mut Place<K>,
    describe_key: impl Fn(&'a [u8]) -> K,
    mut each: impl FnMut(Item<K>),
) -> isize {
    let (bytes, mut at, mut depth) = (&bytes[..line.end], line.start, 0);
    while let Some(&byte) = bytes.get(at) {
        if byte <= b' ' || is_structure(byte) {
            (*place, depth) = match (byte, *place) {
                (b'[', Place::AfterKey(key)) => (Place::InList(key), depth + 1),
                (b'[' | b'{', _) => (Place::NoKey, depth + 1),
                (b']' | b'}', _) => (Place::NoKey, depth - 1),
                _ => (*place, depth),
            };
            at += 1;
            continue;
        }
        let (kind, span) = if byte == b'"' { string(bytes, at + 1) } else { word(bytes, at) };
        let (key, next_place) = match *place {
            _ if kind == Kind::Key => (None, Place::AfterKey(describe_key(span.of(bytes)))),
            Place::AfterKey(key) => (Some(key), Place::NoKey),
            Place::InList(key) => (Some(key), *place),
            Place::NoKey => (None, Place::NoKey),
        };
        each(Item { kind, span, key });
        (*place, at) = (next_place, span.end + usize::from(byte == b'"'));
    }
    depth
}

fn is_structure(byte: u8) -> bool {
    matches!(byte, b'{' | b'}' | b'[' | b']' | b',' | b':')
}

/// The string whose text begins at `start`.
fn string(line: &[u8], start: usize) -> (Kind, Span) {
    let mut at = start;
    while let Some(found) = line.get(at..).and_then(|rest| memchr::memchr2(b'"', b'\\', rest)) {
        at += found;
        if line[at] == b'"' {
            let is_key = line[at + 1..].trim_ascii_start().starts_with(b":");
            return (if is_key { Kind::Key } else { Kind::String }, Span::new(start, at));
        }
        at += "\\\"".len();
    }
    (Kind::UnclosedString, Span::new(start, line.len()))
}

fn word(line: &[u8], start: usize) -> (Kind, Span) {
    let length = line[start..].iter().take_while(|&&byte| byte != b'"' && byte != 0 && !is_structure(byte)).count();
    let text = line[start..start + length].trim_ascii_end();
    let is_number = text.iter().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(byte));
    let is_name = matches!(text, b"null" | b"true" | b"false" | b"NaN" | b"Infinity" | b"-Infinity");
    (if is_number || is_name { Kind::Literal } else { Kind::Foreign }, Span::sized(start, text.len()))
}
