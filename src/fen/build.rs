//! Building a [`Fen`] from its parts. Whatever is built here is well formed, and parses back from its own text.

use super::{Castling, Fen};
use crate::chess::{Board, Color, Square, Wing, bitboard};
use crate::text::InvalidValue;

impl Fen {
    /// The record with no castling rights, no en-passant square and the counters `0 1`.
    ///
    /// ```
    /// use fenlint::{Castling, Color, Fen, Wing};
    ///
    /// let fen = Fen::new("4k3/8/8/8/4P3/8/8/4K2R".parse()?, Color::Black)
    ///     .with_castling(Castling::from_iter([(Color::White, Wing::King)]))
    ///     .with_en_passant(Some("e3".parse()?))?
    ///     .with_counters(0, 9);
    /// assert_eq!(fen.to_string(), "4k3/8/8/8/4P3/8/8/4K2R b K e3 0 9");
    /// # Ok::<(), fenlint::InvalidValue>(())
    /// ```
    pub const fn new(board: Board, side: Color) -> Fen {
        Fen { board, side, castling: Castling::NONE, en_passant: None, halfmove: 0, fullmove: 1 }
    }

    /// This record with another board.
    #[must_use]
    pub fn with_board(self, board: Board) -> Fen {
        Fen { board, ..self }
    }

    /// This record with `side` to move.
    #[must_use]
    pub fn with_side(self, side: Color) -> Fen {
        Fen { side, ..self }
    }

    /// This record with other castling rights.
    #[must_use]
    pub fn with_castling(self, castling: Castling) -> Fen {
        Fen { castling, ..self }
    }

    /// This record with another en-passant square. It fails unless the square is on rank 3 or 6.
    pub fn with_en_passant(self, en_passant: Option<Square>) -> Result<Fen, InvalidValue> {
        match en_passant {
            Some(square) if Color::ALL.iter().all(|color| square.rank() != color.rank(2)) => {
                Err(InvalidValue::new(square.name(), "an en-passant square", "a pawn passes over rank 3 or 6"))
            }
            _ => Ok(Fen { en_passant, ..self }),
        }
    }

    /// This record with another half-move clock and move number.
    #[must_use]
    pub fn with_counters(self, halfmove: u32, fullmove: u32) -> Fen {
        Fen { halfmove, fullmove, ..self }
    }
}

/// The letters of `KQkq` for these rights, in that order.
impl FromIterator<(Color, Wing)> for Castling {
    fn from_iter<I: IntoIterator<Item = (Color, Wing)>>(rights: I) -> Castling {
        let mut held = [[false; 2]; 2];
        for (color, wing) in rights {
            held[color as usize][wing as usize] = true;
        }
        let letters = b"KQkq".iter().zip(held.as_flattened());
        Castling::from_letters(letters.filter(|(_, held)| **held).map(|(letter, _)| *letter))
    }
}

impl Castling {
    /// The rights of the rooks on these squares, in X-FEN, which serves Chess960 too. It undoes [`Castling::rooks`].
    ///
    /// A square on rank 1 is White's and one on rank 8 is Black's. It fails for any other, and for a colour's third.
    pub fn from_rooks(board: &Board, rooks: impl IntoIterator<Item = Square>) -> Result<Castling, InvalidValue> {
        let mut all = 0;
        for rook in rooks {
            all |= rook.bit();
            let refuse = |reason: &str| Err(InvalidValue::new(rook.name(), "the square of a castling rook", reason));
            if rook.bit() & bitboard::BACK_RANKS == 0 {
                return refuse("a rook castles on rank 1 or 8");
            }
            if (all & bitboard::rank(rook.rank())).count_ones() > 2 {
                return refuse("a colour has at most two rights");
            }
        }
        Ok(Castling::naming(board, all))
    }
}
