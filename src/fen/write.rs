use std::fmt::{self, Write};

use super::{Castling, Fen};
use crate::chess::{Board, Color, Square};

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

debug_as_display!(Board, Castling, Fen);

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = [0; 64];
        self.pieces().for_each(|(square, piece)| letters[square.index()] = piece.letter() as u8);
        for rank in (0..8).rev() {
            let row = &letters[Square::at(0, rank).index()..][..8];
            for run in row.chunk_by(|&a, &b| a == 0 && b == 0) {
                f.write_char(char::from(if run[0] == 0 { b'0' + run.len() as u8 } else { run[0] }))?;
            }
            if rank > 0 {
                f.write_char('/')?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Castling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_char('-');
        }
        self.letters().try_for_each(|letter| f.write_char(char::from(letter)))
    }
}

impl Fen {
    /// The first four fields, which are all that EPD writes.
    pub(crate) fn four_fields(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            let side = if self.side == Color::White { 'w' } else { 'b' };
            write!(f, "{} {side} {} ", self.board, self.castling)?;
            match self.en_passant {
                Some(square) => write!(f, "{square}"),
                None => f.write_char('-'),
            }
        })
    }
}

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.four_fields(), self.halfmove, self.fullmove)
    }
}
