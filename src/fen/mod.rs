//! The six fields as values, and how they are written.

mod build;
mod castling;
mod convention;
mod field;
mod key;
mod ranks;
mod values;
mod write;

pub use castling::Castling;
pub(crate) use castling::{Notation, Right, RightFault};
pub use convention::Convention;
pub(crate) use convention::candidates;
pub use field::FieldName;
pub use key::PositionKey;
pub(crate) use ranks::BoardText;
pub(crate) use values::Values;
pub(crate) use write::FenText;

use crate::chess::{Board, Color, DoublePush, Square, Variant};

/// A well-formed FEN, exactly as spelled. Its position may be impossible: [`check`](crate::check()) says so.
///
/// `Eq` and `Hash` follow the spelling, so they tell `e3` from `-` and `KQkq` from `HAha`. To compare positions,
/// use [`Fen::key`].
///
/// ```
/// use fenlint::{Color, Convention, Fen};
///
/// let fen: Fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1".parse()?;
/// assert_eq!(fen.side(), Color::Black);
///
/// let legal = fen.spelling(Convention::Legal).unwrap();
/// assert_eq!(legal.to_string(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
/// assert_ne!(fen, legal);
/// assert_eq!(fen.key(), legal.key());
/// # Ok::<(), fenlint::ParseFenError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Fen {
    pub(crate) board: Board,
    pub(crate) side: Color,
    pub(crate) castling: Castling,
    pub(crate) en_passant: Option<Square>,
    pub(crate) halfmove: u32,
    pub(crate) fullmove: u32,
}

impl Fen {
    /// The men on the board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The side to move.
    pub fn side(&self) -> Color {
        self.side
    }

    /// The castling rights, as spelled.
    pub fn castling(&self) -> Castling {
        self.castling
    }

    /// The en-passant square that the FEN names, whether or not a pawn can capture there.
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// The half-moves since the last capture or pawn move.
    pub fn halfmove(&self) -> u32 {
        self.halfmove
    }

    /// The move number.
    pub fn fullmove(&self) -> u32 {
        self.fullmove
    }

    /// Whether the side to move holds a right with which it cannot castle now.
    pub(crate) fn has_unusable_right(&self, variant: Variant) -> bool {
        let own = self.castling.rights_of(self.side);
        own.filter_map(|right| right.holders(&self.board, variant).ok())
            .any(|(king, rook)| !self.board.can_castle(self.side, king, rook))
    }

    /// The double push that the en-passant square stands for, unless it is impossible.
    pub(crate) fn double_push(&self) -> Option<DoublePush> {
        DoublePush::over(&self.board, self.side, self.en_passant?).ok()
    }
}

/// The smallest move number of a game that has lasted `halfmove` half-moves with `side` to move.
pub(crate) fn earliest_fullmove(halfmove: u32, side: Color) -> u32 {
    halfmove.saturating_sub(side as u32).div_ceil(2) + 1
}
