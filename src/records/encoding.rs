//! UTF-16 in and out, and telling text from binary files. Every other encoding passes through as bytes.

use std::borrow::Cow;
use std::io::{self, ErrorKind};

use crate::text;

pub(super) const BOM: &[u8] = b"\xef\xbb\xbf";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    /// UTF-8, or any encoding of which ASCII is a part.
    Bytes,
    Utf16 {
        big_endian: bool,
    },
}

const SIGNATURES: [(&[u8], &str); 13] = [
    (
        b"PK\x03\x04",
        "this is a zip archive or a spreadsheet; unzip it (`unzip -p FILE | fenlint check`), or save it as CSV",
    ),
    (b"PK\x05\x06", "this is an empty zip archive; give a text file"),
    (b"\x1f\x8b", "this is gzip data; decompress it first"),
    (b"\x28\xb5\x2f\xfd", "this is zstd data; decompress it first"),
    (b"\xfd7zXZ\0", "this is xz data; decompress it (`xz -dc FILE | fenlint check`)"),
    (b"BZh91AY&SY", "this is bzip2 data; decompress it (`bzip2 -dc FILE | fenlint check`)"),
    (b"7z\xbc\xaf\x27\x1c", "this is a 7z archive; extract the file from it first"),
    (b"PAR1", "this is a Parquet file; export its FEN column as CSV first"),
    (b"SQLite format 3\0", "this is an SQLite database; export its FEN column as CSV first"),
    (b"\xd0\xcf\x11\xe0", "this is an Office document; save it as CSV or text first"),
    (b"%PDF-", "this is a PDF; save it as text first"),
    (b"\xff\xfe\0\0", "this is UTF-32 text; save it as UTF-8 first"),
    (b"\0\0\xfe\xff", "this is UTF-32 text; save it as UTF-8 first"),
];

impl Encoding {
    /// The encoding of a file that starts with `head`, or what it is if not text.
    pub(super) fn of(head: &[u8]) -> Result<Encoding, &'static str> {
        let head = &head[..head.len().min(4096)];
        if let Some((_, advice)) = SIGNATURES.iter().find(|(magic, _)| head.starts_with(magic)) {
            return Err(advice);
        } else if head.get(257..262) == Some(b"ustar") {
            return Err("this is a tar archive; extract the file from it first");
        }
        let ascii_units = |high: usize| {
            let units = head.chunks_exact(2).filter(|unit| unit[high] == 0 && unit[1 - high] != 0).count();
            head.len() >= 16 && 3 * units > head.len()
        };
        if head.starts_with(b"\xff\xfe") || ascii_units(1) {
            return Ok(Encoding::Utf16 { big_endian: false });
        } else if head.starts_with(b"\xfe\xff") || ascii_units(0) {
            return Ok(Encoding::Utf16 { big_endian: true });
        }
        let controls = head.iter().filter(|byte| matches!(byte, 1..=8 | 14..=25 | 28..=31)).count();
        if controls > 8 && 25 * controls > head.len() || head.len() > 8 && head.iter().all(|&byte| byte == 0) {
            return Err("this is binary data, not text; export its FENs as text first");
        }
        Ok(Encoding::Bytes)
    }

    /// `utf8`, which is whole characters, in this encoding.
    pub(super) fn encode(self, utf8: &[u8]) -> Cow<'_, [u8]> {
        let Encoding::Utf16 { big_endian } = self else { return Cow::Borrowed(utf8) };
        text::decode(utf8)
            .encode_utf16()
            .flat_map(if big_endian { u16::to_be_bytes } else { u16::to_le_bytes })
            .collect()
    }
}

/// Moves the whole characters of `raw` to `out` as UTF-8. Damaged text is refused, since it could not be written back.
pub(super) fn decode_utf16(raw: &mut Vec<u8>, big_endian: bool, last: bool, out: &mut Vec<u8>) -> io::Result<()> {
    let unit = |pair: &[u8]| {
        if big_endian { u16::from_be_bytes([pair[0], pair[1]]) } else { u16::from_le_bytes([pair[0], pair[1]]) }
    };
    let mut units: Vec<u16> = raw.chunks_exact(2).map(unit).collect();
    units.pop_if(|unit| (0xd800..0xdc00).contains(unit));
    raw.drain(..2 * units.len());
    match String::from_utf16(&units) {
        Ok(text) if !last || raw.is_empty() => {
            out.extend_from_slice(text.as_bytes());
            Ok(())
        }
        _ => Err(io::Error::new(ErrorKind::InvalidData, "the UTF-16 text is damaged or cut off")),
    }
}
