//! What `explain` and `rules` say around the findings.

use super::{Language, PlayRemark};
use crate::chess::{Color, Squares};
use crate::fen::FieldName;
use crate::rules::hint::Cause;
use crate::rules::{Diagnostic, Group, Severity};

/// One sentence of the answer that `explain` starts with. It is worded as a clause.
pub(crate) enum Answer {
    MistakeAroundThePosition,
    NotAFen,
    MovesCannotBePlayed,
    OnlyChess960,
    Unreachable,
    WrongCounters,
    Misspelled,
    /// The gravest finding.
    Because(Diagnostic),
    /// The likely cause of several findings.
    Likely(Cause),
    PhoneCapital,
    /// How many findings there are, if several.
    FindingsInAll(u64),
    /// A hint that explains no finding.
    Also(Cause),
    /// The same where there is no finding.
    NoRuleBrokenBut(Cause),
    NoProblems,
    NoProblemsBut(PlayRemark),
    EveryMoveIsLegal,
    MovesNotPlayed,
    /// No side is written, and the other one would give this finding.
    OnlySideToMove(Color, Diagnostic),
}

/// The title of a FEN that `explain` offers.
pub(crate) struct Offer {
    pub(crate) kind: OfferKind,
    pub(crate) has_findings: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum OfferKind {
    Corrected,
    AsFen,
    Unwrapped,
    Guessed,
}

/// Why a text gives no position, as the Python package says before its carets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoPosition {
    /// Its FEN cannot be read.
    Unreadable,
    /// One of its moves cannot be played.
    IllegalMove,
    /// It is a game with no FEN, whose moves were not asked to be played.
    UnplayedGame,
    /// It is a sound board, without the fields that were asked for.
    TooFewFields,
}

impl NoPosition {
    /// The reason as a clause.
    pub fn message_in(self, language: Language) -> String {
        language.plain(&self)
    }
}

/// A heading, a legend or a short note.
#[derive(Clone, Copy)]
pub(crate) enum Caption {
    Semicolon,
    // Carets and hints.
    Severity(Severity),
    Help,
    Hint,
    NothingFound,
    At,
    Here,
    // The table of fields.
    Field,
    Value,
    Meaning,
    FieldTitle(FieldName),
    NotWritten,
    // The board.
    UpperCaseIsWhite,
    NamedInAReport,
    EnPassantSquares(Squares),
    Unreadable,
    // The rest of `explain`.
    EnPassant,
    SameInEveryConvention,
    Chess960,
    Chess960ByFileLetter,
    UnusableRight,
    // `rules`.
    GroupGives(Severity),
    RuleKind(Group),
    FiresOn,
    Why,
    Fix,
    Bad,
    Good,
    HowToExplainARule,
}
