use serde::Serialize;

use crate::chess::{self, Outcome, Square};
use crate::fen::{Convention, Fen};
use crate::semantic::{self, Verdict};

/// The en-passant field, examined.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct EnPassant {
    /// Which convention wrote the field.
    pub verdict: Verdict,
    /// The square that it names.
    pub square: Option<Square>,
    /// For `-`, the squares that a writer of the standard convention might have named.
    pub candidates: Vec<Square>,
    /// The capture by each pawn that stands beside the pushed one.
    pub attempts: Vec<Attempt>,
    /// The record under each convention.
    pub spellings: Spellings,
}

impl EnPassant {
    pub(super) fn new(examined: &semantic::EnPassant) -> EnPassant {
        EnPassant {
            verdict: examined.verdict(),
            square: examined.square(),
            candidates: examined.candidates().collect(),
            attempts: examined.attempts().map(Attempt::new).collect(),
            spellings: Spellings::new(examined),
        }
    }
}

/// One pawn's try at capturing en passant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Attempt {
    /// Where the capturing pawn stands.
    pub from: Square,
    /// Whether the capture is legal and, if not, why.
    pub outcome: Outcome,
    /// The piece that makes it illegal.
    pub attacker: Option<Square>,
    /// The king that this piece reaches.
    pub king: Option<Square>,
}

impl Attempt {
    pub(super) fn new(attempt: chess::Attempt) -> Attempt {
        Attempt { from: attempt.from(), outcome: attempt.outcome(), attacker: attempt.attacker(), king: attempt.king() }
    }
}

/// A record under each [`Convention`], where the FEN settles that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Spellings {
    /// With the square after every double push.
    pub standard: Option<Fen>,
    /// With the square if an enemy pawn stands beside the pushed one.
    pub xfen: Option<Fen>,
    /// With the square if the capture is legal.
    pub legal: Option<Fen>,
}

impl Spellings {
    pub(crate) fn new(examined: &semantic::EnPassant) -> Spellings {
        Spellings {
            standard: examined.spelling(Convention::Standard),
            xfen: examined.spelling(Convention::Xfen),
            legal: examined.spelling(Convention::Legal),
        }
    }
}
