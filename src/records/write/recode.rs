//! Making UTF-8 of the lines of joined inputs.

use std::borrow::Cow;

use encoding_rs::{Encoding, WINDOWS_1252};

use crate::records::failure::Damage;

/// Decodes the lines that are not UTF-8.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Recoder {
    /// The encoding that was named. Without one, Windows-1252 is a guess.
    named: Option<&'static Encoding>,
    /// Held as a value, so that a program that joins nothing is linked without the decoders' tables.
    decode: fn(Option<&'static Encoding>, &[u8]) -> Option<String>,
}

impl Recoder {
    pub(crate) fn guessing() -> Recoder {
        let decode = |named: Option<&'static Encoding>, line: &[u8]| {
            named.unwrap_or(WINDOWS_1252).decode_without_bom_handling_and_without_replacement(line).map(Cow::into_owned)
        };
        Recoder { named: None, decode }
    }

    /// For the encoding that has this label on the web, if ASCII is a part of it.
    pub(crate) fn named(label: &str) -> Option<Recoder> {
        let encoding = Encoding::for_label(label.as_bytes()).filter(|encoding| encoding.is_ascii_compatible())?;
        Some(Recoder { named: Some(encoding), ..Recoder::guessing() })
    }

    /// `lines` as UTF-8, and for how many of them the encoding was guessed.
    pub(super) fn as_utf8(self, lines: &[u8]) -> Result<(Cow<'_, [u8]>, u64), Damage> {
        if str::from_utf8(lines).is_ok() {
            return Ok((Cow::Borrowed(lines), 0));
        }
        let (mut text, mut guessed) = (String::with_capacity(lines.len()), 0);
        for line in lines.split_inclusive(|byte| b"\n\r".contains(byte)) {
            if let Ok(utf8) = str::from_utf8(line) {
                text += utf8;
            } else {
                text += &(self.decode)(self.named, line).ok_or(Damage::Encoding)?;
                guessed += u64::from(self.named.is_none());
            }
        }
        Ok((Cow::Owned(text.into_bytes()), guessed))
    }
}
