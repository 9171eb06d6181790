//! How a container spells the characters of the record in it.

use crate::text;

/// A way to spell characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Escapes {
    #[default]
    None,
    /// The escapes of a JSON string, such as `\"`, `\/` and `\u002F`.
    Json,
    /// `%2F`, and `_` or `+` for a space. An address often lies in a JSON string, so those escapes count too.
    Url,
    /// `""` for a quote, in a quoted cell.
    Csv,
}

impl Escapes {
    /// How to write a space into `text`.
    pub(crate) fn space(self, text: &[u8]) -> &'static str {
        match self {
            Escapes::Url if text.contains(&b'_') => "_",
            Escapes::Url => "%20",
            Escapes::None | Escapes::Json | Escapes::Csv => " ",
        }
    }

    /// Whether `byte` is ASCII and stands for itself, whatever follows it.
    #[inline]
    pub(in crate::grammar) fn is_literal(self, byte: u8) -> bool {
        byte.is_ascii() && !self.occur_in(&[byte])
    }

    /// Whether anything in `bytes` may be an escape. A fold has no early exit, so it tests many bytes at once.
    #[inline]
    pub(in crate::grammar) fn occur_in(self, bytes: &[u8]) -> bool {
        match self {
            Escapes::None => false,
            Escapes::Json => bytes.iter().fold(false, |any, &byte| any | (byte == b'\\')),
            Escapes::Url => bytes.iter().any(|byte| matches!(byte, b'\\' | b'%' | b'_' | b'+')),
            Escapes::Csv => bytes.iter().fold(false, |any, &byte| any | (byte == b'"')),
        }
    }

    /// The first character of `bytes`, and how many bytes spell it.
    #[inline]
    pub(crate) fn first_char(self, bytes: &[u8]) -> Option<(char, usize)> {
        let &byte = bytes.first()?;
        if self.is_literal(byte) { Some((char::from(byte), 1)) } else { self.decode(bytes) }
    }

    fn decode(self, bytes: &[u8]) -> Option<(char, usize)> {
        let escaped = match (self, bytes) {
            (Escapes::Csv, [b'"', b'"', ..]) => Some(('"', 2)),
            (Escapes::Json, [b'\\', ..]) => json_escape(bytes),
            (Escapes::Url, [b'\\', ..]) => json_escape(bytes).map(|(c, length)| (space_in_address(c), length)),
            (Escapes::Url, [b'_' | b'+', ..]) => Some((' ', 1)),
            (Escapes::Url, [b'%', ..]) => percent_escapes(bytes),
            _ => None,
        };
        escaped.or_else(|| text::chars(bytes).next().map(|(span, c)| (c, span.len())))
    }
}

fn space_in_address(c: char) -> char {
    if matches!(c, '_' | '+') { ' ' } else { c }
}

fn json_escape(bytes: &[u8]) -> Option<(char, usize)> {
    let c = match bytes.get(1)? {
        &byte @ (b'"' | b'\\' | b'/') => char::from(byte),
        b'b' => '\u{8}',
        b'f' => '\u{c}',
        b'n' => '\n',
        b'r' => '\r',
        b't' => '\t',
        _ => return unicode_escapes(bytes),
    };
    Some((c, 2))
}

/// One `\uXXXX`, or the two of a surrogate pair.
fn unicode_escapes(bytes: &[u8]) -> Option<(char, usize)> {
    const LENGTH: usize = r"\uXXXX".len();
    let units = bytes.chunks_exact(LENGTH).map_while(|escape| hexadecimal(escape.strip_prefix(br"\u")?));
    let c = char::decode_utf16(units).next()?.ok()?;
    Some((c, LENGTH * c.len_utf16()))
}

/// One `%XX` for each byte of a character's UTF-8.
fn percent_escapes(bytes: &[u8]) -> Option<(char, usize)> {
    const LENGTH: usize = "%XX".len();
    let escaped = bytes.chunks_exact(LENGTH).map_while(|escape| hexadecimal(escape.strip_prefix(b"%")?));
    let (mut utf8, mut filled) = ([0; 4], 0);
    for (slot, byte) in utf8.iter_mut().zip(escaped) {
        *slot = byte as u8;
        filled += 1;
    }
    text::chars(&utf8[..filled]).next().map(|(span, c)| (c, LENGTH * span.len()))
}

/// The value of up to four hexadecimal digits.
fn hexadecimal(digits: &[u8]) -> Option<u16> {
    digits.iter().try_fold(0, |sum, &digit| Some(16 * sum + char::from(digit).to_digit(16)? as u16))
}
