//! The input as UTF-8 or plain bytes, a step at a time.

use std::io::Read;

use super::encoding::{Encoding, decode_utf16};
use crate::records::Failure;

pub(in crate::records) struct Source<R> {
    input: R,
    pub(in crate::records) encoding: Encoding,
    /// UTF-16 that is not yet a whole character.
    raw: Vec<u8>,
    /// Whether nothing more will come, because of the end or of a failure.
    pub(in crate::records) ended: bool,
    /// It is kept until all that came before it has been worked through.
    pub(in crate::records) failure: Option<Failure>,
}

impl<R: Read> Source<R> {
    /// Reads the first `size` bytes into `out`, and tells the encoding from them.
    pub(in crate::records) fn open(input: R, size: usize, out: &mut Vec<u8>) -> Result<Source<R>, Failure> {
        let mut source = Source { ended: false, ..Source::ended(input) };
        source.read_more(size, out);
        source.encoding = Encoding::of(out).map_err(Failure::NotText)?;
        if source.encoding != Encoding::Bytes {
            source.raw = std::mem::take(out);
            source.decode(out);
        }
        Ok(source)
    }

    /// A source from which nothing will be read.
    pub(in crate::records) fn ended(input: R) -> Source<R> {
        Source { input, encoding: Encoding::Bytes, raw: Vec::new(), ended: true, failure: None }
    }

    /// Reads up to `size` bytes, and appends their text to `out`.
    pub(in crate::records) fn read_more(&mut self, size: usize, out: &mut Vec<u8>) {
        let buffer = if self.encoding == Encoding::Bytes { &mut *out } else { &mut self.raw };
        buffer.reserve(size);
        match self.input.by_ref().take(size as u64).read_to_end(buffer) {
            Ok(length) => self.ended = length < size,
            Err(error) => self.fail(Failure::of_reading(error)),
        }
        self.decode(out);
    }

    fn decode(&mut self, out: &mut Vec<u8>) {
        if let Encoding::Utf16 { big_endian } = self.encoding
            && let Err(damage) = decode_utf16(&mut self.raw, big_endian, self.ended, out)
        {
            self.fail(Failure::Damaged(damage));
        }
    }

    pub(in crate::records) fn fail(&mut self, failure: Failure) {
        self.ended = true;
        self.failure.get_or_insert(failure);
    }
}
