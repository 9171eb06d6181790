//! FENs as text. Millions a second are written, so the text is put together in a buffer, without `fmt`.

use std::fmt;

use super::ranks::{BoardText, Ranks};
use super::{Castling, Fen, PositionKey};
use crate::chess::{Board, Color, Square};

/// The longest FEN is 103 bytes: a full board, four rights, a square and two counters of ten digits.
const LONGEST: usize = 128;
/// A rank is written with its padding, which may reach past the end.
const CAPACITY: usize = LONGEST + 8;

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

/// Writes at the end of `out`. Copying text that has just been written elsewhere would make the processor wait for it.
#[inline(always)]
fn append(out: &mut Vec<u8>, write: impl FnOnce(&mut Writer<'_>)) {
    let start = out.len();
    out.extend_from_slice(&[0; CAPACITY]);
    let Some(bytes) = out.last_chunk_mut() else { return };
    let mut writer = Writer { bytes, length: 0 };
    write(&mut writer);
    let end = start + writer.length;
    out.truncate(end);
}

/// It keeps the length apart from the bytes, so that the length can stay in a register.
struct Writer<'a> {
    bytes: &'a mut [u8; CAPACITY],
    length: usize,
}

impl Writer<'_> {
    #[inline(always)]
    fn push(&mut self, byte: u8) {
        self.push_padded([byte], 1);
    }

    /// Appends the first `length` of `bytes`. Copying them all is faster, and what follows writes over the rest.
    #[inline(always)]
    fn push_padded<const N: usize>(&mut self, bytes: [u8; N], length: usize) {
        // The remainder changes nothing, and spares a test of the bounds.
        self.bytes[self.length % LONGEST..][..N].copy_from_slice(&bytes);
        self.length += length;
    }

    #[inline(always)]
    fn push_board(&mut self, board: &Board) {
        let ranks = Ranks::of(board);
        self.push_ranks(|rank| ranks.text(rank));
    }

    #[inline(always)]
    fn push_ranks(&mut self, text_of: impl Fn(usize) -> ([u8; 8], usize)) {
        for rank in (0..8).rev() {
            let (text, length) = text_of(rank);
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
        if let Ok(number @ ..100) = u8::try_from(number) {
            // Nearly all counters are so small, and whether one has one digit or two cannot be predicted.
            let lacks_tens = usize::from(number < 10);
            let digits = u16::from_le_bytes([b'0' + number / 10, b'0' + number % 10]) >> (8 * lacks_tens);
            return self.push_padded(digits.to_le_bytes(), 2 - lacks_tens);
        }
        let digits = number.checked_ilog10().unwrap_or(0) as usize + 1;
        for digit in self.bytes[self.length..][..digits].iter_mut().rev() {
            *digit = b'0' + (number % 10) as u8;
            number /= 10;
        }
        self.length += digits;
    }

    /// The side, the rights and the square, each after a space.
    #[inline(always)]
    fn push_three_fields(&mut self, fen: &Fen) {
        self.push_padded([b' ', if fen.side == Color::White { b'w' } else { b'b' }, b' '], 3);
        self.push_castling(fen.castling);
        self.push(b' ');
        self.push_en_passant(fen.en_passant);
    }

    #[inline(always)]
    fn push_five_fields(&mut self, fen: &Fen) {
        self.push_three_fields(fen);
        for counter in [fen.halfmove, fen.fullmove] {
            self.push(b' ');
            self.push_number(counter);
        }
    }
}

impl Fen {
    /// The first four fields, which are all that EPD writes.
    #[inline]
    pub(crate) fn four_fields(&self) -> FenText {
        FenText::written_by(|writer| {
            writer.push_board(&self.board);
            writer.push_three_fields(self);
        })
    }

    /// All six fields.
    #[inline]
    pub(crate) fn text(&self) -> FenText {
        FenText::written_by(|writer| {
            writer.push_board(&self.board);
            writer.push_five_fields(self);
        })
    }

    /// Appends the text that this FEN displays as. It is the fast way to print many.
    pub(crate) fn write_to(&self, out: &mut Vec<u8>) {
        append(out, |writer| {
            writer.push_board(&self.board);
            writer.push_five_fields(self);
        });
    }

    /// The same, and faster where its board is much like the `last`.
    #[inline]
    pub(crate) fn write_after(&self, last: &mut BoardText, out: &mut Vec<u8>) {
        last.change_to(&self.board);
        append(out, |writer| {
            writer.push_ranks(|rank| last.rank(rank));
            writer.push_five_fields(self);
        });
    }

    /// Appends what [`four_fields`](Self::four_fields) has after the placement.
    pub(crate) fn write_three_fields_to(&self, out: &mut Vec<u8>) {
        append(out, |writer| writer.push_three_fields(self));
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
