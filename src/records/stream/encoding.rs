//! UTF-16 in and out, and telling text from binary files. Every other encoding passes through as bytes.

use std::borrow::Cow;
use std::ops::Range;

use super::FileFormat;
use crate::records::failure::Damage;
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

/// How much of the start is looked at.
const HEAD: usize = 4096;
/// Fewer bytes than this say too little of an encoding.
const SHORTEST_EVIDENCE: usize = 16;
/// Text has a few control characters at most, and random bytes have one in ten.
const BYTES_PER_CONTROL: usize = 25;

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
    pub(super) fn of(head: &[u8]) -> Result<Encoding, FileFormat> {
        let head = &head[..head.len().min(HEAD)];
        if let Some(format) = FileFormat::of(head) {
            Err(format)
        } else if head.starts_with(b"\xff\xfe") || is_ascii_in_utf16(head, 1) {
            Ok(Encoding::Utf16 { big_endian: false })
        } else if head.starts_with(b"\xfe\xff") || is_ascii_in_utf16(head, 0) {
            Ok(Encoding::Utf16 { big_endian: true })
        } else if is_binary(head) {
            Err(FileFormat::Binary)
        } else {
            Ok(Encoding::Bytes)
        }
    }

    /// How many bytes `utf8`, which is whole characters, takes in this encoding.
    #[inline(always)]
    pub(in crate::records) fn length_of(self, utf8: &[u8]) -> u64 {
        let utf16_units = |&byte: &u8| match byte {
            0x80..0xc0 => 0,
            0xf0.. => 2,
            _ => 1,
        };
        if self == Encoding::Bytes { utf8.len() as u64 } else { 2 * utf8.iter().map(utf16_units).sum::<u64>() }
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
pub(super) fn decode_utf16(raw: &mut Vec<u8>, big_endian: bool, last: bool, out: &mut Vec<u8>) -> Result<(), Damage> {
    const FIRST_HALVES: Range<u16> = 0xd800..0xdc00;
    let from_bytes = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
    let mut units: Vec<u16> = raw.chunks_exact(2).map(|pair| from_bytes([pair[0], pair[1]])).collect();
    units.pop_if(|unit| FIRST_HALVES.contains(unit));
    raw.drain(..2 * units.len());

    for decoded in char::decode_utf16(units) {
        out.extend_from_slice(decoded.map_err(|_| Damage::Utf16)?.encode_utf8(&mut [0; 4]).as_bytes());
    }
    if last && !raw.is_empty() { Err(Damage::Utf16) } else { Ok(()) }
}
