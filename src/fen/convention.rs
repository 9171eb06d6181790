use super::Fen;
use crate::chess::{Board, Color, DoublePush};

/// A rule for when a FEN names the en-passant square. None is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Convention {
    /// After every double push, as the 1994 PGN standard says.
    Standard,
    /// When an enemy pawn stands beside the pushed one, as in X-FEN and Polyglot book keys.
    Xfen,
    /// When the capture is a legal move, as in chess.js, python-chess and Stockfish.
    Legal,
}

impl Convention {
    /// Its name on the command line and in JSON.
    pub const fn name(self) -> &'static str {
        ["standard", "xfen", "legal"][self as usize]
    }

    fn names(self, push: DoublePush, board: &Board) -> bool {
        match self {
            Convention::Standard => true,
            Convention::Xfen => push.neighbours(board) != 0,
            Convention::Legal => push.can_be_captured(board),
        }
    }
}

impl Fen {
    /// This record as a writer of `convention` would spell it.
    ///
    /// `None` where the FEN cannot settle that: its square is impossible, or it has `-` and a double push that
    /// `convention` names may have been the last move. From `-`, [`Convention::Legal`] is always known.
    pub fn spelling(&self, convention: Convention) -> Option<Fen> {
        let en_passant = if self.en_passant.is_some() {
            let push = self.double_push()?;
            convention.names(push, &self.board).then_some(push.over)
        } else {
            let mut pushes = candidates(&self.board, self.side, self.halfmove);
            if convention != Convention::Legal && pushes.any(|push| convention.names(push, &self.board)) {
                return None;
            }
            None
        };
        Some(Fen { en_passant, ..self.clone() })
    }
}

/// The double pushes that a `-` may be hiding.
pub(crate) fn candidates(board: &Board, side: Color, halfmove: u32) -> impl Iterator<Item = DoublePush> {
    DoublePush::all(board, side).filter(move |push| halfmove == 0 && !push.can_be_captured(board))
}
