use super::{Bitboard, Board, Color, Square};

/// The game whose rules a position is held to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Standard chess.
    #[default]
    Standard,
    /// Chess960, with double Chess960, where the two sides start from different arrays.
    Chess960,
}

impl Variant {
    /// Its name on the command line and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Variant::Standard => "standard",
            Variant::Chess960 => "chess960",
        }
    }
}

/// The side of the king on which a castling rook stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    /// Towards the h-file.
    King,
    /// Towards the a-file.
    Queen,
}

impl Wing {
    pub(crate) const ALL: [Wing; 2] = [Wing::King, Wing::Queen];

    pub(crate) fn of(king: Square, rook: Square) -> Wing {
        if rook > king { Wing::King } else { Wing::Queen }
    }

    /// Where the rook starts in standard chess.
    pub(crate) const fn corner(self, color: Color) -> Square {
        Square::at([7, 0][self as usize], color.rank(0))
    }

    /// Where the king and the rook stand after castling, in either variant.
    pub(crate) const fn castled(self, color: Color) -> (Square, Square) {
        let (king, rook) = [(6, 5), (2, 3)][self as usize];
        (Square::at(king, color.rank(0)), Square::at(rook, color.rank(0)))
    }

    /// The squares of the king's rank that lie on this side of it.
    pub(crate) const fn beyond(self, king: Square) -> Bitboard {
        let below = king.bit() - 1;
        super::bitboard::rank(king.rank()) & [!below ^ king.bit(), below][self as usize]
    }
}

/// What decides the moves that could have led to a board.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub(crate) board: Board,
    pub(crate) turn: Color,
    /// The kings and rooks that hold a castling right, and so have never moved.
    pub(crate) holders: Bitboard,
    pub(crate) variant: Variant,
}
