//! Why a game could not be played on: the facts for a message, without its words.

use crate::chess::{Bitboard, Color, Piece, Role, Square, Wing};
use crate::text::Span;

/// The text at which a game stopped, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BadMove {
    pub(crate) span: Span,
    pub(crate) reason: Reason,
    pub(crate) unless: Option<Unless>,
}

/// What would make an illegal move legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unless {
    /// It were this side's turn.
    ToMove(Color),
    /// The game were Chess960, in which the move castles.
    Chess960,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The word is no move, nor anything else that may stand among moves.
    NotAMove,
    /// The word follows `moves` in a UCI command, and is not spelled as UCI spells a move.
    NotAUciMove,
    /// The move names only its squares, and `color`, which is to move, has no man on the first.
    NoManThere {
        color: Color,
        from: Square,
    },
    /// The mover's own `occupant` stands on the target.
    OwnManThere {
        occupant: Piece,
        to: Square,
    },
    /// No such piece can get there, from the file and rank that the move names, if it names any.
    Unreachable {
        piece: Piece,
        from_file: Option<u8>,
        from_rank: Option<u8>,
        to: Square,
    },
    /// The pieces on `origins`, two or more, can each make the move.
    Ambiguous {
        piece: Piece,
        origins: Bitboard,
        to: Square,
    },
    /// The mover's king would stand attacked on the threat's target. `already` says that this attacker gives check now.
    KingInCheck {
        threat: Threat,
        already: bool,
    },
    CannotCastle {
        color: Color,
        wing: Wing,
        obstacle: CastlingObstacle,
    },
    /// A pawn reaches the last rank, and the move does not say what it becomes.
    PromotionMissing {
        to: Square,
    },
    /// The same in a UCI command, which spells it in another way.
    UciPromotionMissing {
        to: Square,
    },
    /// A pawn cannot become a king or stay a pawn.
    PromotionToWrongPiece {
        role: Role,
    },
    /// The move names a promotion, but is not a pawn's move to the last rank.
    NotAPromotion {
        piece: Piece,
        to: Square,
    },
    /// No `}` follows this `{`.
    UnclosedComment,
    /// No `)` answers this `(`.
    UnclosedVariation,
    /// A `)` or `}` that closes nothing.
    NothingToClose,
    /// This `(` lies deeper than [`MAX_NESTING`](super::MAX_NESTING).
    NestedTooDeep,
    /// This move is one more than [`MAX_HALF_MOVES`](super::MAX_HALF_MOVES).
    GameTooLong,
}

impl Reason {
    /// Whether the move is written well, and the position forbids it.
    pub(super) fn is_illegal(self) -> bool {
        use Reason::{CannotCastle, KingInCheck, NoManThere, OwnManThere, Unreachable};
        matches!(
            self,
            NoManThere { .. } | OwnManThere { .. } | Unreachable { .. } | KingInCheck { .. } | CannotCastle { .. }
        )
    }
}

/// The `attacker` on `from` attacks `target`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Threat {
    pub(crate) attacker: Piece,
    pub(crate) from: Square,
    pub(crate) target: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CastlingObstacle {
    /// The king or the rook has moved, the rook was captured, or the start gave no such right.
    NoRight,
    /// A man stands here, in the way of the king or the rook.
    Blocked(Square),
    OutOfCheck(Threat),
    ThroughCheck(Threat),
    IntoCheck(Threat),
}
