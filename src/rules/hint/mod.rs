//! Hints: likely causes, which prove nothing. Each has its file, and offers the FENs that may have been meant.

mod king_and_queen_swapped;
mod other_side_to_move;
mod trial;
mod upside_down;

use std::fmt;

pub(crate) use trial::Trial;

use super::{Diagnostic, Group, Rule};
use crate::chess::Color;
use crate::fen::Fen;

/// A likely cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HintKind {
    /// `upside-down`: each army stands on the other's side.
    UpsideDown,
    /// `king-and-queen-swapped`: swapping a king and its queen clears the warnings.
    KingAndQueenSwapped,
    /// `other-side-to-move`: changing the side to move clears the warnings, or makes its moves legal.
    OtherSideToMove,
}

impl HintKind {
    /// Every kind, in the order of the enum.
    pub const ALL: &[HintKind] = &[HintKind::UpsideDown, HintKind::KingAndQueenSwapped, HintKind::OtherSideToMove];

    /// Its name in reports and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            HintKind::UpsideDown => "upside-down",
            HintKind::KingAndQueenSwapped => "king-and-queen-swapped",
            HintKind::OtherSideToMove => "other-side-to-move",
        }
    }
}

impl fmt::Display for HintKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a hint supposes: its kind, with the facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    UpsideDown,
    KingAndQueenSwapped,
    /// It may be this side's move.
    ToMove(Color),
}

impl Cause {
    pub(crate) fn kind(self) -> HintKind {
        match self {
            Cause::UpsideDown => HintKind::UpsideDown,
            Cause::KingAndQueenSwapped => HintKind::KingAndQueenSwapped,
            Cause::ToMove(_) => HintKind::OtherSideToMove,
        }
    }

    pub(crate) fn message(self) -> &'static str {
        match self {
            Cause::UpsideDown => "the board may be upside down, since each army stands on the other's side",
            Cause::KingAndQueenSwapped => "the king and the queen may have been set up on each other's squares",
            Cause::ToMove(Color::White) => "it may be White's move",
            Cause::ToMove(Color::Black) => "it may be Black's move",
        }
    }
}

/// How a candidate was made from the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Alteration {
    TurnedRound,
    ReadFromRank1,
    ColorsSwapped,
    BothKingsAndQueensSwapped,
    KingAndQueenSwapped(Color),
    ToMove(Color),
}

impl fmt::Display for Alteration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Alteration::TurnedRound => f.write_str("turned round, if it was written as Black sees it"),
            Alteration::ReadFromRank1 => f.write_str("read from rank 1, though a FEN starts at rank 8"),
            Alteration::ColorsSwapped => f.write_str("with the colours swapped, since upper case is White"),
            Alteration::BothKingsAndQueensSwapped => f.write_str("with both kings and queens swapped"),
            Alteration::KingAndQueenSwapped(color) => write!(f, "with {color}'s king and queen swapped"),
            Alteration::ToMove(color) => write!(f, "with {color} to move"),
        }
    }
}

/// A likely cause, and no proof. It changes no [`Status`](crate::Status), and no fix applies it. It displays as its
/// message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub(crate) cause: Cause,
    pub(crate) candidates: Vec<(Fen, Alteration)>,
    /// The rules that fired on the record, and do not on the first candidate.
    cleared: Vec<Rule>,
}

impl Hint {
    /// Which cause this is.
    pub fn kind(&self) -> HintKind {
        self.cause.kind()
    }

    /// The cause, in English.
    pub fn message(&self) -> &str {
        self.cause.message()
    }

    /// The FENs that may have been meant, at least one, those with fewest warnings first.
    ///
    /// A field that the record leaves out is filled with `-`, `0`, `1`, or the side to move that fits best.
    pub fn candidates(&self) -> impl Iterator<Item = &Fen> {
        self.candidates.iter().map(|(fen, _)| fen)
    }

    /// Whether this would account for `diagnostic`: its rule does not fire on the first candidate.
    pub fn explains(&self, diagnostic: &Diagnostic) -> bool {
        self.cleared.contains(&diagnostic.rule())
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

/// The hints for a record, those that explain a warning first.
pub(crate) fn hints(trial: &Trial<'_>) -> Vec<Hint> {
    let found = [upside_down::hint(trial), king_and_queen_swapped::hint(trial), other_side_to_move::hint(trial)];
    let mut hints: Vec<Hint> = found.into_iter().flatten().collect();
    hints.sort_by_key(|hint| hint.cleared.is_empty());
    hints
}

/// A hint that the position was set up wrongly, and that accounts for some warning. Mending such a warning by itself, as
/// by dropping a right, would make things worse.
pub(crate) fn wrong_setup(trial: &Trial<'_>) -> Option<Hint> {
    let explaining = |hint: Option<Hint>| hint.filter(|hint| !hint.cleared.is_empty());
    // Of the warnings that the other side clears, only this one has a fix to hold back.
    let would_drop_the_square = trial.warnings().any(|rule| rule == Rule::ImpossibleEnPassant);
    explaining(upside_down::hint(trial))
        .or_else(|| explaining(king_and_queen_swapped::hint(trial)))
        .or_else(|| would_drop_the_square.then(|| other_side_to_move::hint(trial))?)
}

impl Diagnostic {
    /// Points to `hint` in place of any help or fix that would change the rights or the men, if it explains this.
    pub(crate) fn defer_to(&mut self, hint: &Hint) {
        if self.rule().group() == Group::Position && hint.explains(self) {
            (self.likely_cause, self.fix) = (Some(hint.cause), None);
        }
    }
}
