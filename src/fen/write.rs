use std::fmt::{self, Write};

use super::{Castling, Fen};
use crate::chess::bitboard::squares;
use crate::chess::{Board, Color, Role};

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
        for piece in Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| role.of(color))) {
            squares(self.men(piece.color, piece.role))
                .for_each(|square| letters[square.flipped().index()] = piece.letter() as u8);
        }
        // The text is gathered first, since each call on the formatter is slow.
        let (mut text, mut length) = ([b'/'; 72], 0);
        for row in letters.chunks_exact(8) {
            for run in row.chunk_by(|&a, &b| a == 0 && b == 0) {
                text[length] = if run[0] == 0 { b'0' + run.len() as u8 } else { run[0] };
                length += 1;
            }
            length += 1;
        }
        f.write_str(str::from_utf8(&text[..length - 1]).map_err(|_| fmt::Error)?)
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
