use super::last_move::rules_out;
use super::spelling::{named_push, position};
use crate::chess::{Attempt, Board, Color, DoublePush, Square, Variant};
use crate::fen::{Castling, Convention, Fen, candidates};

/// What the en-passant field says about the program that wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// A square is named and no capture is legal. A legal-only writer would have put `-`.
    Standard,
    /// A square is named and a capture is legal. Every convention writes this.
    Either,
    /// The field is `-`: no pawn moved two squares, or the writer left the square out.
    Unknown,
    /// The square is impossible: the board rules the push out, or the side to move was in check before it. No correct writer produces this.
    Neither,
}

impl Verdict {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        ["standard", "either", "unknown", "neither"][self as usize]
    }

    #[inline]
    pub(crate) fn of(board: &Board, side: Color, square: Option<Square>) -> Verdict {
        match square.map(|square| named_push(board, side, square)) {
            None => Verdict::Unknown,
            Some(None) => Verdict::Neither,
            Some(Some(push)) if push.can_be_captured(board) => Verdict::Either,
            Some(Some(_)) => Verdict::Standard,
        }
    }
}

/// The en-passant field, examined by playing each capture.
///
/// ```
/// use fenlint::{Outcome, Verdict};
///
/// // Both pawns would leave the rank between the rook and the king.
/// let en_passant = fenlint::check("8/8/8/8/k2Pp2R/8/8/4K3 b - d3 0 40").en_passant().unwrap();
/// assert_eq!(en_passant.verdict(), Verdict::Standard);
/// assert_eq!(en_passant.attempts().next().unwrap().outcome(), Outcome::Discovered);
/// ```
#[derive(Clone, Debug)]
pub struct EnPassant {
    pub(crate) board: Board,
    pub(crate) side: Color,
    pub(crate) square: Option<Square>,
    /// A clock that cannot be read counts as 0, which rules nothing out.
    pub(crate) halfmove: u32,
    /// Rights that cannot be read count as none, and then the variant is Chess960, which rules least out.
    pub(crate) castling: Castling,
    pub(crate) variant: Variant,
    pub(crate) fen: Option<Fen>,
}

impl EnPassant {
    /// Which convention wrote the field.
    pub fn verdict(&self) -> Verdict {
        Verdict::of(&self.board, self.side, self.square)
    }

    /// The square that the field names.
    pub fn square(&self) -> Option<Square> {
        self.square
    }

    /// The capture by each pawn that stands beside the pushed one.
    pub fn attempts(&self) -> impl Iterator<Item = Attempt> {
        self.push().into_iter().flat_map(|push| push.attempts(&self.board))
    }

    /// For `-`, the squares that a writer of the standard convention might have named. A square that would
    /// itself earn a warning is not among them.
    pub fn candidates(&self) -> impl Iterator<Item = Square> {
        self.hidden_pushes().map(|push| push.over)
    }

    /// The whole record under `convention`, as [`Fen::spelling`] gives it, but knowing the variant. `None` too if
    /// another field is unreadable.
    pub fn spelling(&self, convention: Convention) -> Option<Fen> {
        self.fen.as_ref()?.spelling_in(self.variant, convention)
    }

    /// The double pushes of the [`candidates`](Self::candidates).
    pub(crate) fn hidden_pushes(&self) -> impl Iterator<Item = DoublePush> {
        let pushes = candidates(&self.board, self.side, self.halfmove);
        pushes.filter(|&push| self.square.is_none() && !self.rules_out(push))
    }

    fn rules_out(&self, push: DoublePush) -> bool {
        rules_out(&position(&self.board, self.side, self.castling, self.variant), push)
    }

    pub(crate) fn push(&self) -> Option<DoublePush> {
        named_push(&self.board, self.side, self.square?)
    }
}
