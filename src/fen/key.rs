use super::Fen;
use crate::chess::{Bitboard, Square, bitboard};

/// A position in 35 bytes, for maps and sets: the board, the side to move, the castling rooks and the en-passant
/// capture if it is legal.
///
/// It holds all of these whole and is no hash, so equal keys mean equal positions. It is blind to the counters and to
/// spelling; [`Fen`]'s own `Eq` sees both. Its order is consistent, and otherwise unspecified.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PositionKey([u8; 35]);

impl Fen {
    /// The position, whatever convention and castling notation spelled it. See [`PositionKey`].
    pub fn key(&self) -> PositionKey {
        let mut key = [0; 35];
        for (bytes, plane) in key.chunks_exact_mut(8).zip(self.board.planes()) {
            bytes.copy_from_slice(&plane.to_le_bytes());
        }
        let [white, .., black] = self.castling_rooks().to_le_bytes();
        let capture = self.capture_square().map_or(0, |square| square.file() + 1);
        key[32..].copy_from_slice(&[white, black, (self.side as u8) << 4 | capture]);
        PositionKey(key)
    }

    pub(crate) fn castling_rooks(&self) -> Bitboard {
        bitboard::set_of(self.castling.rooks(&self.board))
    }

    /// The en-passant square, if a capture there is legal.
    pub(crate) fn capture_square(&self) -> Option<Square> {
        self.double_push().filter(|push| push.can_be_captured(&self.board)).map(|push| push.over)
    }
}
