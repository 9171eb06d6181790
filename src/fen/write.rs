//! FENs as text. Millions a second are written, so the text is put together in a buffer, without `fmt`.

use std::fmt;

use super::{Castling, Fen, PositionKey, ranks};
use crate::chess::{Board, Color, Square};

/// The longest FEN is 103 bytes: a full board, four rights, a square and two counters of ten digits.
const CAPACITY: usize = 128;

/// A FEN, or some of its fields, as ASCII on the stack.
pub(crate) struct FenText {
    bytes: [u8; CAPACITY],
    length: usize,
}

impl FenText {
    #[inline]
    fn new() -> FenText {
        FenText { bytes: [0; CAPACITY], length: 0 }
    }

    #[inline]
    pub(crate) fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    #[inline]
    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(self.as_bytes()).unwrap_or_default()
    }

    #[inline]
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
        for rank in (0..8).rev() {
            let (text, length) = ranks::text(board, rank);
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

    #[inline]
    fn push_en_passant(&mut self, square: Option<Square>) {
        match square {
            Some(square) => square.name().bytes().for_each(|byte| self.push(byte)),
            None => self.push(b'-'),
        }
    }

    #[inline]
    fn push_number(&mut self, mut number: u32) {
        // Nearly every counter is below 100, and whether it is below 10 is hard to predict.
        if let Ok(small @ ..100) = u8::try_from(number) {
            let (tens, ones) = (b'0' + small / 10, b'0' + small % 10);
            return self.push_padded([if small < 10 { ones } else { tens }, ones], 1 + usize::from(small >= 10));
        }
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
        let mut text = FenText::new();
        text.push_four_fields(self);
        text
    }

    /// All six fields.
    #[inline]
    pub(crate) fn text(&self) -> FenText {
        let mut text = FenText::new();
        text.push_four_fields(self);
        for counter in [self.halfmove, self.fullmove] {
            text.push(b' ');
            text.push_number(counter);
        }
        text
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
        let mut text = FenText::new();
        text.push_board(self);
        text.fmt(f)
    }
}

impl fmt::Display for Castling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = FenText::new();
        text.push_castling(*self);
        text.fmt(f)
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
