//! A document as one line of ASCII.

use std::io;

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// Writes `document` and a line feed, in ASCII, so that no character of the input reaches a terminal as itself.
pub fn write_line(document: &impl Serialize, mut out: impl io::Write) -> io::Result<()> {
    write_value(document, &mut out)?;
    out.write_all(b"\n")
}

pub(super) fn write_value(value: &impl Serialize, out: impl io::Write) -> io::Result<()> {
    Ok(value.serialize(&mut Serializer::with_formatter(out, Ascii))?)
}

/// JSON itself escapes the control characters below a space. This one and all above it are escaped here.
pub(super) const DELETE: u8 = 0x7f;

struct Ascii;

impl Formatter for Ascii {
    #[inline]
    fn write_string_fragment<W: ?Sized + io::Write>(&mut self, writer: &mut W, fragment: &str) -> io::Result<()> {
        if fragment.bytes().fold(0, u8::max) < DELETE {
            return writer.write_all(fragment.as_bytes());
        }
        fragment.encode_utf16().try_for_each(|unit| match u8::try_from(unit) {
            Ok(byte @ ..DELETE) => writer.write_all(&[byte]),
            _ => write!(writer, "\\u{unit:04x}"),
        })
    }
}
