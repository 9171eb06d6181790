//! A record under another en-passant convention, and the double pushes that a `-` may be hiding.

use super::last_move;
use crate::chess::{Board, Color, DoublePush, Position, Square, Variant};
use crate::fen::{Castling, Convention, Fen};

impl Fen {
    /// This record as a writer of `convention` would spell it.
    ///
    /// `None` where the FEN cannot settle that: its square is impossible, or it has `-` and a double push that
    /// `convention` names may have been the last move. From `-`, [`Convention::Legal`] is always known.
    ///
    /// A `Fen` does not say which variant it belongs to, so a push is ruled out only if Chess960 rules it out too.
    pub fn spelling(&self, convention: Convention) -> Option<Fen> {
        self.spelling_in(Variant::Chess960, convention)
    }

    /// The same, for a record that is known to be of `variant`.
    pub(crate) fn spelling_in(&self, variant: Variant, convention: Convention) -> Option<Fen> {
        if let Some(square) = self.en_passant {
            let push = named_push(&self.board, self.side, square)?;
            let en_passant = convention.names(push, &self.board).then_some(push.over);
            return Some(Fen { en_passant, ..self.clone() });
        }
        if convention == Convention::Legal {
            return Some(self.clone());
        }
        // The cheap test comes first: few pushes have a pawn beside them.
        let is_open = crate::fen::candidates(&self.board, self.side, self.halfmove)
            .filter(|&push| convention.names(push, &self.board))
            .any(|push| !last_move::rules_out(&position(&self.board, self.side, self.castling, variant), push));
        (!is_open).then(|| self.clone())
    }
}

/// The push that an en-passant square stands for, unless the board rules it out or `side` was in check before it.
///
/// This alone decides whether the square is impossible. What a deeper search proves is a fault of the position.
#[inline]
pub(super) fn named_push(board: &Board, side: Color, square: Square) -> Option<DoublePush> {
    DoublePush::over(board, side, square).ok().filter(|push| !push.follows_a_check(board))
}

/// A stale right says nothing of the past, so then no man counts as unmoved.
pub(super) fn position(board: &Board, turn: Color, castling: Castling, variant: Variant) -> Position {
    Position { board: *board, turn, holders: castling.holders(board, variant).unwrap_or(0), variant }
}
