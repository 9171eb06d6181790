//! FENs as text. Millions a second are written, so the text is put together in a buffer, without `fmt`.

use std::fmt;

use super::ranks::Ranks;
use super::{Castling, Fen, PositionKey};
use crate::chess::{Board, Color, Square};

/// The longest FEN is 103 bytes: a full board, four rights, a square and two counters of ten digits.
const CAPACITY: usize = 128;

/// A FEN, or some of its fields, as ASCII on the stack.
pub(crate) struct FenText {
    bytes: [u8; CAPACITY],
    length: usize,
}

impl FenText {
    #[inline(always)]
    fn written_by(write: impl FnOnce(&mut Writer<'_>)) -> FenText {
        let mut text = FenText { bytes: [0; CAPACITY], length: 0 };
        let mut writer = Writer { bytes: &mut text.bytes, length: 0 };
        write(&mut writer);
        text.length = writer.length;
        text
    }

    #[inline]
    pub(crate) fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    #[inline]
    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(self.as_bytes()).unwrap_or_default()
    }

    /// The first `count` of its fields, or all that it has.
    pub(crate) fn first_fields(&self, count: usize) -> &str {
        let text = self.as_str();
        text.match_indices(' ').nth(count - 1).map_or(text, |(end, _)| &text[..end])
    }
}

/// It keeps the length apart from the bytes, so that the length can stay in a register.
struct Writer<'a> {
    bytes: &'a mut [u8; CAPACITY],
    length: usize,
}

impl Writer<'_> {
    #[inline(always)]
    fn push(&mut self, byte: u8) {
        self.bytes[self.length] = byte;
        self.length += 1;
    }

    /// Appends the first `length` of `bytes`. Copying them all is faster, and what follows writes over the rest.
    #[inline(always)]
    fn push_padded<const N: usize>(&mut self, bytes: [u8; N], length: usize) {
        self.bytes[self.length..self.length + N].copy_from_slice(&bytes);
        self.length += length;
    }

    #[inline(always)]
    fn push_board(&mut self, board: &Board) {
        let ranks = Ranks::of(board);
        for rank in (0..8).rev() {
            let (text, length) = ranks.text(rank);
            self.push_padded(text, length);
            self.push(b'/');
        }
        // The last rank has no slash after it.
        self.length -= 1;
    }

    #[inline(always)]
    fn push_castling(&mut self, castling: Castling) {
        let text = if castling.is_empty() { *b"-\0\0\0" } else { castling.padded_letters() };
        self.push_padded(text, text.iter().filter(|&&letter| letter != 0).count());
    }

    #[inline(always)]
    fn push_en_passant(&mut self, square: Option<Square>) {
        match square {
            Some(square) => self.push_padded([square.file_letter(), b'1' + square.rank()], 2),
            None => self.push(b'-'),
        }
    }

    #[inline(always)]
    fn push_number(&mut self, mut number: u32) {
        let digits = number.checked_ilog10().unwrap_or(0) as usize + 1;
        for digit in self.bytes[self.length..][..digits].iter_mut().rev() {
            *digit = b'0' + (number % 10) as u8;
            number /= 10;
        }
        self.length += digits;
    }

    #[inline(always)]
    fn push_four_fields(&mut self, fen: &Fen) {
        self.push_board(&fen.board);
        self.push(b' ');
        self.push(if fen.side == Color::White { b'w' } else { b'b' });
        self.push(b' ');
        self.push_castling(fen.castling);
        self.push(b' ');
        self.push_en_passant(fen.en_passant);
    }
}

impl Fen {
    /// The first four fields, which are all that EPD writes.
    #[inline]
    pub(crate) fn four_fields(&self) -> FenText {
        FenText::written_by(|writer| writer.push_four_fields(self))
    }

    /// All six fields.
    #[inline]
    pub(crate) fn text(&self) -> FenText {
        FenText::written_by(|writer| {
            writer.push_four_fields(self);
            for counter in [self.halfmove, self.fullmove] {
                writer.push(b' ');
                writer.push_number(counter);
            }
        })
    }

    /// Appends the text that this FEN displays as. It is the fast way to print many.
    pub(crate) fn write_to(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(self.text().as_bytes());
    }
}

impl fmt::Display for FenText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        FenText::written_by(|writer| writer.push_board(self)).fmt(f)
    }
}

impl fmt::Display for Castling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        FenText::written_by(|writer| writer.push_castling(*self)).fmt(f)
    }
}

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

/// Writes `Debug` as `Display`, since the text is the clearest picture of these values.
macro_rules! debug_as_display {
    ($($name:ty),*) => {$(
        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}(\"{self}\")", stringify!($name))
            }
        }
    )*};
}

debug_as_display!(Board, Castling, Fen, PositionKey);
