//! UTF-16 in and out, and telling text from binary files. Every other encoding passes through as bytes.

use std::borrow::Cow;
use std::io::{self, ErrorKind};
use std::ops::Range;

use crate::text;

pub(in crate::records) const BOM: &[u8] = b"\xef\xbb\xbf";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::records) enum Encoding {
    /// UTF-8, or any encoding of which ASCII is a part.
    Bytes,
    Utf16 {
        big_endian: bool,
    },
}

const IMAGE: &str = "this is an image, and only text is read; give the position's FEN";

const SIGNATURES: [(&[u8], &str); 16] = [
    (b"\x89PNG\r\n", IMAGE),
    (b"\xff\xd8\xff", IMAGE),
    (b"GIF87a", IMAGE),
    (b"GIF89a", IMAGE),
    (b"PK\x03\x04", "this is a zip archive or a spreadsheet; unzip it, or save it as CSV"),
    (b"PK\x05\x06", "this is an empty zip archive; give a text file"),
    (b"\x1f\x8b", "this is gzip data; decompress it first"),
    (b"\x28\xb5\x2f\xfd", "this is zstd data; decompress it first"),
    (b"\xfd7zXZ\0", "this is xz data; decompress it with `xz -dc`"),
    (b"7z\xbc\xaf\x27\x1c", "this is a 7z archive; extract the file from it first"),
    (b"PAR1", "this is a Parquet file; export its FEN column as CSV first, or use fenlint's Python package"),
    (b"SQLite format 3\0", "this is an SQLite database; export its FEN column as CSV first"),
    (b"\xd0\xcf\x11\xe0", "this is an Office document; save it as CSV or text first"),
    (b"%PDF-", "this is a PDF; save it as text first"),
    (b"\xff\xfe\0\0", "this is UTF-32 text; save it as UTF-8 first"),
    (b"\0\0\xfe\xff", "this is UTF-32 text; save it as UTF-8 first"),
];

/// How much of the start is looked at.
const HEAD: usize = 4096;
/// Where a tar archive has its signature.
const TAR_MAGIC: Range<usize> = 257..262;
/// Fewer bytes than this say too little of an encoding.
const SHORTEST_EVIDENCE: usize = 16;
/// Text has a few control characters at most, and random bytes have one in ten.
const BYTES_PER_CONTROL: usize = 25;

/// What a file that starts with `head` is, and what to do with it, if it is no text.
fn other_format(head: &[u8]) -> Option<&'static str> {
    let is_bzip2 = matches!(head, [b'B', b'Z', b'h', b'1'..=b'9', block @ ..]
        if block.starts_with(b"1AY&SY") || block.starts_with(b"\x17rE8P\x90"));
    if is_bzip2 {
        Some("this is bzip2 data; decompress it with `bzip2 -dc`")
    } else if matches!(head, [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..]) {
        Some(IMAGE)
    } else if head.get(TAR_MAGIC) == Some(b"ustar") {
        Some("this is a tar archive; extract the file from it first")
    } else {
        SIGNATURES.iter().find(|(magic, _)| head.starts_with(magic)).map(|&(_, advice)| advice)
    }
}

/// Whether more than two thirds of `head` is ASCII in UTF-16, whose zero is the byte of index `high` in each unit.
fn is_ascii_in_utf16(head: &[u8], high: usize) -> bool {
    let units = head.chunks_exact(2);
    let ascii = units.clone().filter(|unit| unit[high] == 0 && unit[1 - high] != 0).count();
    head.len() >= SHORTEST_EVIDENCE && 3 * ascii > 2 * units.len()
}

fn is_binary(head: &[u8]) -> bool {
    let controls = head.iter().filter(|byte| matches!(byte, 1..=8 | 14..=25 | 28..=31)).count();
    let noisy = controls > SHORTEST_EVIDENCE / 2 && BYTES_PER_CONTROL * controls > head.len();
    // Text may have a NUL after each line, and any number at its end.
    let unpadded = head.iter().rposition(|&byte| byte != 0).map_or(head, |last| &head[..last]);
    let nuls = unpadded.iter().filter(|&&byte| byte == 0).count();
    noisy || nuls > SHORTEST_EVIDENCE / 2 && 4 * nuls > unpadded.len()
}

impl Encoding {
    /// The encoding of a file that starts with `head`, or what it is if not text.
    pub(super) fn of(head: &[u8]) -> Result<Encoding, &'static str> {
        let head = &head[..head.len().min(HEAD)];
        if let Some(advice) = other_format(head) {
            Err(advice)
        } else if head.starts_with(b"\xff\xfe") || is_ascii_in_utf16(head, 1) {
            Ok(Encoding::Utf16 { big_endian: false })
        } else if head.starts_with(b"\xfe\xff") || is_ascii_in_utf16(head, 0) {
            Ok(Encoding::Utf16 { big_endian: true })
        } else if is_binary(head) {
            Err("this is binary data, not text; export its FENs as text first")
        } else {
            Ok(Encoding::Bytes)
        }
    }

    /// `utf8`, which is whole characters, in this encoding.
    pub(in crate::records) fn encode(self, utf8: &[u8]) -> Cow<'_, [u8]> {
        let Encoding::Utf16 { big_endian } = self else { return Cow::Borrowed(utf8) };
        text::decode(utf8)
            .encode_utf16()
            .flat_map(if big_endian { u16::to_be_bytes } else { u16::to_le_bytes })
            .collect()
    }
}

/// Moves the whole characters of `raw` to `out` as UTF-8. It stops at damaged text, which could not be written back.
pub(super) fn decode_utf16(raw: &mut Vec<u8>, big_endian: bool, last: bool, out: &mut Vec<u8>) -> io::Result<()> {
    const FIRST_HALVES: Range<u16> = 0xd800..0xdc00;
    let from_bytes = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
    let mut units: Vec<u16> = raw.chunks_exact(2).map(|pair| from_bytes([pair[0], pair[1]])).collect();
    units.pop_if(|unit| FIRST_HALVES.contains(unit));
    raw.drain(..2 * units.len());

    let damaged = || io::Error::new(ErrorKind::InvalidData, "the UTF-16 text is damaged or cut off");
    for decoded in char::decode_utf16(units) {
        out.extend_from_slice(decoded.map_err(|_| damaged())?.encode_utf8(&mut [0; 4]).as_bytes());
    }
    if last && !raw.is_empty() { Err(damaged()) } else { Ok(()) }
}

/// `bytes` as UTF-8. A byte that is no part of a UTF-8 character is taken for Windows-1252.
pub(in crate::records) fn as_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    /// The bytes 0x80 to 0x9F. All others are the code point of their own number.
    const UPPER_CONTROLS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    if str::from_utf8(bytes).is_ok() {
        return Cow::Borrowed(bytes);
    }
    let character = |&byte: &u8| UPPER_CONTROLS.chars().nth(usize::from(byte - 0x80)).unwrap_or(char::from(byte));
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(character));
    }
    Cow::Owned(text.into_bytes())
}
