use std::fmt;

use super::{Castling, Fen, FenText};
use crate::chess::{Bitboard, Board, Color, Square, bitboard};

/// A position in 35 bytes, for maps and sets: the board, the side to move, the castling rooks and the en-passant
/// capture if it is legal.
///
/// It holds all of these whole and is no hash, so equal keys mean equal positions. It is blind to the counters and to
/// spelling; [`Fen`]'s own `Eq` sees both. Its order is consistent, and otherwise unspecified.
///
/// # As text
///
/// It displays as four fields. **That text never changes between releases**, so it can be stored. Two texts are equal
/// exactly when the keys are, and for a legal position the text is what python-chess's `epd()` prints.
///
/// 1. The placement.
/// 2. The side to move.
/// 3. The castling rights in X-FEN: White's and then Black's, each from the h-file down. A right is `K` or `Q` if that
///    letter [stands for its square](Castling::rooks), and otherwise the letter of its file. A stale right is kept.
/// 4. The en-passant square if a capture there is legal, and otherwise `-`.
///
/// ```
/// let fen: fenlint::Fen = "4k3/8/8/8/4P3/8/8/R3K2R b HA e3 0 9".parse()?;
/// assert_eq!(fen.key().to_string(), "4k3/8/8/8/4P3/8/8/R3K2R b KQ -");
/// # Ok::<(), fenlint::ParseFenError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PositionKey([u8; 35]);

// After the four planes of the board come the files of White's castling rooks, those of Black's, and one byte with the
// side to move in its high half and the capture's file, counted from 1, in its low half.
const PLANE_BYTES: usize = 32;

impl PositionKey {
    /// The text that this key displays as.
    #[inline]
    pub(crate) fn text(&self) -> FenText {
        self.fen().four_fields()
    }

    /// The planes of the board, and the bytes after them.
    #[inline]
    pub(crate) fn parts(&self) -> ([Bitboard; 4], [u8; 3]) {
        let [.., white, black, side_and_capture] = self.0;
        (std::array::from_fn(|plane| u64::from_le_bytes(self.0.as_chunks().0[plane])), [white, black, side_and_capture])
    }

    /// A record that has this key.
    #[inline]
    pub(crate) fn fen(&self) -> Fen {
        let (planes, [white, black, side_and_capture]) = self.parts();
        let board = Board::from_planes(planes);
        let castling = Castling::naming(&board, u64::from_le_bytes([white, 0, 0, 0, 0, 0, 0, black]));
        let side = if side_and_capture >> 4 == 0 { Color::White } else { Color::Black };
        let en_passant = (side_and_capture & 0xf).checked_sub(1).map(|file| Square::at(file, side.rank(5)));
        Fen { castling, en_passant, ..Fen::new(board, side) }
    }

    /// Appends the text that this key displays as. It is the fast way to print many.
    pub(crate) fn write_to(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(self.text().as_bytes());
    }
}

impl fmt::Display for PositionKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

impl Fen {
    /// The position, whatever convention and castling notation spelled it. See [`PositionKey`].
    pub fn key(&self) -> PositionKey {
        let mut key = [0; 35];
        for (bytes, plane) in key.chunks_exact_mut(8).zip(self.board.planes()) {
            bytes.copy_from_slice(&plane.to_le_bytes());
        }
        let [white, .., black] = self.castling_rooks().to_le_bytes();
        let capture = self.capture_square().map_or(0, |square| square.file() + 1);
        key[PLANE_BYTES..].copy_from_slice(&[white, black, (self.side as u8) << 4 | capture]);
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
