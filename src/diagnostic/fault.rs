//! The facts of each finding. Words are made from them only on demand, so a run that prints nothing formats nothing.

use std::fmt;

use super::Rule;
use super::text::list;
use crate::chess::{Bitboard, Color, Role, Square, bitboard};
use crate::fen::{Fen, FieldName};

/// A set of squares that displays as `a2, a3 and b2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Squares(pub(crate) Bitboard);

impl fmt::Display for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&list(bitboard::squares(self.0), "and"))
    }
}

/// A set of files that displays as `a, b and e`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Files(pub(crate) u8);

impl Files {
    fn letters(self) -> impl Iterator<Item = char> {
        bitboard::squares(self.0.into()).map(|square| char::from(square.file_letter()))
    }
}

impl fmt::Display for Files {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&list(self.letters(), "and"))
    }
}

/// A move that was taken back, the position that this gave, and the rule that it breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Earlier {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) fen: Fen,
    pub(crate) breaks: Rule,
}

macro_rules! faults {
    ($($rule:ident { $($fault:ident $case:literal { $($arg:ident: $type:ty),* })* })*) => {
        /// What is wrong. A variant is a `case` in JSON and its fields are the `args`, so both names are released.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum Fault {
            $($($fault { $($arg: $type),* },)*)*
        }

        impl Fault {
            /// Every case, with its rule and the names of its facts.
            pub(crate) const CASES: &[(Rule, &str, &[&str])] = &[$($((Rule::$rule, $case, &[$(stringify!($arg)),*]),)*)*];

            pub(crate) fn rule(&self) -> Rule {
                match self {
                    $($(Fault::$fault { .. })|* => Rule::$rule,)*
                }
            }

            #[cfg(feature = "json")]
            pub(crate) fn args(&self) -> Vec<(&'static str, Arg)> {
                match self {
                    $($(Fault::$fault { $($arg),* } => {
                        vec![("case", $case.arg()), $((stringify!($arg), $arg.arg())),*]
                    })*)*
                }
            }
        }
    };
}

faults! {
    MissingField {
        Empty "empty" {}
        MissingFields "fields" { fields: Vec<FieldName> }
        MissingCastlingOrEnPassant "castling-or-en-passant" {}
        OperationsForCounters "epd" {}
    }
    TrailingText { TrailingText "text" { found: String } }
    InvalidSeparator {
        WrongSeparator "wrong" { found: String }
        NoSeparator "absent" { before: FieldName }
    }
    RankCount {
        RankCount "count" { ranks: u32 }
        MissingSlash "missing-slash" { ranks: u32 }
        ExtraSlash "extra-slash" { ranks: u32 }
    }
    RankLength { RankLength "length" { rank: Option<u32>, squares: u32 } }
    InvalidPiece {
        NotAPiece "character" { found: String }
        NotARun "digit" { found: String }
        SpaceInPlacement "space" {}
        TextBeforeBoard "text-before" { found: String }
        NotAFen "not-a-fen" { found: String }
    }
    AdjacentDigits { AdjacentDigits "digits" { found: String, squares: u32 } }
    InvalidSide { NotASide "side" { found: String } }
    InvalidCastling {
        UnknownRight "unknown" { found: String }
        RepeatedRight "repeated" { found: String }
        ThirdRight "third" { found: String, color: Color }
    }
    InvalidEnPassant {
        NotASquare "square" { found: String }
        PawnsOwnSquare "pawn-square" { found: String, square: Square }
    }
    InvalidCounter {
        NotANumber "not-a-number" { field: FieldName, found: String }
        CounterTooLarge "too-large" { field: FieldName, found: String }
    }
    LookalikeCharacter { Lookalike "character" { code_point: char, stands_for: u8 } }
    InvisibleCharacter { Invisible "character" { code_point: char } }
    UnsupportedVariant {
        Crazyhouse "crazyhouse" {}
        ThreeCheck "three-check" {}
    }
    RecordTooLong { TooLong "length" { limit: u32 } }
    ExtraWhitespace {
        WhitespaceBetween "between" {}
        WhitespaceAround "around" {}
    }
    CastlingOrder { CastlingOrder "order" { found: String, ordered: String } }
    LeadingZero { LeadingZero "zero" { field: FieldName, value: u32 } }
    MissingKing { MissingKing "none" { color: Color } }
    ExtraKing { ExtraKing "several" { color: Color, kings: u32 } }
    BackRankPawn { BackRankPawn "pawn" { color: Color, square: Square } }
    TooMuchMaterial { TooMuchMaterial "count" { color: Color, pawns: u32, promoted: u32 } }
    CastlingWithoutKing { RightWithoutKing "king" { color: Color, letters: String, square: Option<Square> } }
    CastlingWithoutRook { RightWithoutRook "rook" { color: Color, letter: u8, square: Option<Square> } }
    CastlingConflict {
        RightsOnOneSide "one-side" { color: Color, letters: String }
        RightsForOneRook "one-rook" { letters: String, square: Square }
    }
    OpponentInCheck {
        OpponentInCheck "check" { color: Color, king: Square, role: Role, attacker: Square }
        AdjacentKings "kings" { kings: Squares }
    }
    ImpossibleEnPassant {
        PushOnWrongRank "wrong-rank" { square: Square, side: Color }
        PushWithoutPawn "no-pawn" { square: Square, color: Color, pawn: Square }
        PushThroughMan "occupied" { square: Square, occupied: Square }
    }
    ImpossibleCheck {
        CheckWithoutMove "no-move" { color: Color, checkers: Squares }
        CheckNotFromPush "double-push" { color: Color, checkers: Squares, from: Square, to: Square }
        CheckNeedsSquare "needs-square" { color: Color, checkers: Squares, square: Square }
        CheckFromImpossible "earlier" { color: Color, checkers: Squares, earlier: Box<Earlier> }
    }
    NoLastMove {
        NoMove "no-move" { color: Color }
        CheckBeforePush "double-push" { color: Color, checkers: Squares, from: Square, to: Square }
        MoveNeedsSquare "needs-square" { color: Color, square: Square }
        MoveFromImpossible "earlier" { color: Color, earlier: Box<Earlier> }
    }
    ImpossiblePawns {
        NoOrigin "origins" { color: Color, pawns: Squares, files: Files }
        TooFewCaptures "captures" { color: Color, pawns: Squares, captures: u32, lost: u32 }
        OpenFiles "open-files" { files: Files, doubles: u32, captures: u32, lost: u32 }
    }
    StrandedPiece {
        WalledOff "walled-off" { color: Color, role: Role, square: Square }
        NoSparePawn "no-spare-pawn" { color: Color, pieces: Squares, pawns: u32, promoted: u32 }
    }
    WrongSideToMove { Parity "parity" { side: Color, light: u32 } }
    FullmoveZero { FullmoveZero "zero" { smallest: u32 } }
    ClockAfterDoublePush { ClockAfterPush "clock" { clock: u32, square: Square } }
    ClockExceedsGame { ClockExceedsGame "clock" { clock: u32, fullmove: u32, played: u32 } }
}

#[cfg(feature = "json")]
pub(crate) use arg::Arg;
#[cfg(feature = "json")]
use arg::ToArg;

#[cfg(feature = "json")]
mod arg;
