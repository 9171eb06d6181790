use crate::chess::{Board, Color, DoublePush};

/// A rule for when a FEN names the en-passant square. None is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Convention {
    /// After every double push, as the 1994 PGN standard says.
    Standard,
    /// When an enemy pawn stands beside the pushed one, as in X-FEN, Polyglot book keys and Stockfish up to 17.1.
    Xfen,
    /// When the capture is a legal move, as in python-chess, chess.js from 1.0 and Stockfish from 18.
    Legal,
}

impl Convention {
    /// Its name on the command line and in JSON.
    pub const fn name(self) -> &'static str {
        ["standard", "xfen", "legal"][self as usize]
    }

    /// Whether it names the square of `push`.
    pub(crate) fn names(self, push: DoublePush, board: &Board) -> bool {
        match self {
            Convention::Standard => true,
            Convention::Xfen => push.neighbours(board) != 0,
            Convention::Legal => push.can_be_captured(board),
        }
    }
}

/// The double pushes that a `-` may be hiding, as far as the clock and the board show without a search.
pub(crate) fn candidates(board: &Board, side: Color, halfmove: u32) -> impl Iterator<Item = DoublePush> {
    let is_hidden = move |push: &DoublePush| halfmove == 0 && !push.can_be_captured(board);
    DoublePush::all(board, side).filter(is_hidden).filter(|push| !push.follows_a_check(board))
}
