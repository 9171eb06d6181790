//! A Windows console refuses bytes that are not UTF-8.

use std::io::{self, Write};

use encoding_rs::{Decoder, UTF_8};

/// Writes U+FFFD for such bytes. A character may be split between two writes.
pub(super) struct Lossy<W> {
    console: W,
    decoder: Decoder,
}

impl<W> Lossy<W> {
    pub(super) fn new(console: W) -> Lossy<W> {
        Lossy { console, decoder: UTF_8.new_decoder_without_bom_handling() }
    }
}

impl<W: Write> Write for Lossy<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let room = self.decoder.max_utf8_buffer_length(bytes.len()).ok_or(io::ErrorKind::OutOfMemory)?;
        let mut text = String::with_capacity(room);
        let (_, read, _) = self.decoder.decode_to_string(bytes, &mut text, false);
        self.console.write_all(text.as_bytes())?;
        Ok(read)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.console.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_bytes_that_are_not_utf8_change_wherever_a_write_ends() {
        let bytes = [b"R\xe9ti, ", "وضع\n".as_bytes()].concat();
        for size in 1..=bytes.len() {
            let mut lossy = Lossy::new(Vec::new());
            bytes.chunks(size).for_each(|chunk| lossy.write_all(chunk).unwrap());
            assert_eq!(String::from_utf8(lossy.console).unwrap(), "R\u{fffd}ti, وضع\n");
        }
    }
}
