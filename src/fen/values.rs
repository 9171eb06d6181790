use super::{Castling, Fen};
use crate::chess::{Board, Color, Square};

/// The six fields of a record that may be broken. A value is `None` unless it is certain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Values {
    pub(crate) board: Option<Board>,
    pub(crate) side: Option<Color>,
    pub(crate) castling: Option<Castling>,
    /// `Some(None)` is a dash.
    pub(crate) en_passant: Option<Option<Square>>,
    pub(crate) halfmove: Option<u32>,
    pub(crate) fullmove: Option<u32>,
}

impl Values {
    /// The record, if all six are certain.
    #[inline]
    pub(crate) fn fen(&self) -> Option<Fen> {
        Some(Fen {
            board: self.board?,
            side: self.side?,
            castling: self.castling?,
            en_passant: self.en_passant?,
            halfmove: self.halfmove?,
            fullmove: self.fullmove?,
        })
    }
}

impl From<Fen> for Values {
    #[inline]
    fn from(Fen { board, side, castling, en_passant, halfmove, fullmove }: Fen) -> Values {
        Values {
            board: Some(board),
            side: Some(side),
            castling: Some(castling),
            en_passant: Some(en_passant),
            halfmove: Some(halfmove),
            fullmove: Some(fullmove),
        }
    }
}
