//! The list of rules. `fenlint rules` and docs/rules.md are printed from their entries.

use super::wording::Wording;
use super::{Group, moves, spelling, syntax};

// The rules that `lint` runs. Their files are listed here, so that adding one changes a single list of rules.
#[path = "counters"]
pub(crate) mod counters {
    pub(in crate::rules) mod clock_after_double_push;
    pub(in crate::rules) mod clock_exceeds_game;
    pub(in crate::rules) mod fullmove_zero;

    pub(crate) use clock_after_double_push::ClockAfterDoublePush;
    pub(crate) use clock_exceeds_game::ClockExceedsGame;
    pub(crate) use fullmove_zero::FullmoveZero;
}

#[path = "history"]
pub(crate) mod history {
    pub(in crate::rules) mod impossible_check;
    pub(in crate::rules) mod impossible_pawns;
    mod last_move;
    pub(in crate::rules) mod no_last_move;
    pub(in crate::rules) mod stranded_piece;
    pub(in crate::rules) mod wrong_side_to_move;

    pub(crate) use impossible_check::ImpossibleCheck;
    pub(crate) use impossible_pawns::ImpossiblePawns;
    pub(crate) use no_last_move::NoLastMove;
    pub(crate) use stranded_piece::StrandedPiece;
    pub(crate) use wrong_side_to_move::WrongSideToMove;
}

#[path = "position"]
pub(crate) mod position {
    pub(in crate::rules) mod back_rank_pawn;
    pub(in crate::rules) mod castling_conflict;
    pub(in crate::rules) mod castling_without_king;
    pub(in crate::rules) mod castling_without_rook;
    pub(in crate::rules) mod extra_king;
    pub(in crate::rules) mod impossible_en_passant;
    pub(in crate::rules) mod missing_king;
    pub(in crate::rules) mod opponent_in_check;
    mod stale_rights;
    pub(in crate::rules) mod too_much_material;

    pub(crate) use back_rank_pawn::BackRankPawn;
    pub(crate) use castling_conflict::CastlingConflict;
    pub(crate) use castling_without_king::CastlingWithoutKing;
    pub(crate) use castling_without_rook::CastlingWithoutRook;
    pub(crate) use extra_king::ExtraKing;
    pub(crate) use impossible_en_passant::ImpossibleEnPassant;
    pub(crate) use missing_king::MissingKing;
    pub(crate) use opponent_in_check::OpponentInCheck;
    pub(crate) use too_much_material::TooMuchMaterial;
}

pub(crate) struct Entry {
    pub(crate) name: &'static str,
    pub(crate) group: Group,
    pub(crate) summary: &'static str,
    pub(crate) explanation: &'static str,
    pub(crate) fix: &'static str,
    /// A FEN on which this rule alone fires. `{1024 spaces}` stands for as many. For `moves-disagree`, a table's row.
    pub(crate) bad: &'static str,
    /// A FEN like it on which nothing fires.
    pub(crate) good: &'static str,
}

/// The sentences of an [`Entry`].
#[derive(Clone, Copy)]
pub(crate) struct About {
    pub(crate) summary: &'static str,
    pub(crate) explanation: &'static str,
    pub(crate) fix: &'static str,
}

/// A rule's words in the language `L`. Each rule needs them before that language compiles.
pub(crate) trait Translation<L> {
    const ABOUT: About;

    /// `replacement` is the text of the diagnostic's fix, if it has one.
    fn translated(&self, replacement: Option<&str>) -> Wording;
}

macro_rules! catalogue {
    ($($(#[$doc:meta])* $rule:ident in $group:ident::$file:ident,)*) => {
        /// Something that fenlint checks.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $($(#[$doc])* $rule,)*
        }

        impl Rule {
            pub(crate) const ALL: &[Rule] = &[$(Rule::$rule),*];

            pub(crate) const fn entry(self) -> &'static Entry {
                match self {
                    $(Rule::$rule => &$group::$file::ENTRY,)*
                }
            }

            pub(crate) fn about_in<L>(self) -> About where $($group::$rule: Translation<L>,)* {
                match self { $(Rule::$rule => <$group::$rule as Translation<L>>::ABOUT,)* }
            }

            /// Each way in which it can fire, with the names of its facts.
            pub(crate) const fn cases(self) -> &'static [(&'static str, &'static [&'static str])] {
                match self {
                    $(Rule::$rule => $group::$rule::CASES,)*
                }
            }

            /// For each of its [`cases`](Self::cases), the Rust types of the facts.
            #[cfg(feature = "typescript")]
            pub(crate) const fn fact_types(self) -> &'static [&'static [&'static str]] {
                match self {
                    $(Rule::$rule => $group::$rule::FACT_TYPES,)*
                }
            }
        }

        /// What is wrong: one case of one rule, with its facts.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum Fault {
            $($rule($group::$rule),)*
        }

        $(impl From<$group::$rule> for Fault {
            fn from(case: $group::$rule) -> Fault {
                Fault::$rule(case)
            }
        })*

        impl Fault {
            pub(crate) fn rule(&self) -> Rule {
                match self {
                    $(Fault::$rule(_) => Rule::$rule,)*
                }
            }

            /// `replacement` is the text of the diagnostic's fix, if it has one.
            pub(crate) fn wording(&self, replacement: Option<&str>) -> Wording {
                match self {
                    $(Fault::$rule(case) => case.wording(replacement),)*
                }
            }

            pub(crate) fn wording_in<L>(&self, replacement: Option<&str>) -> Wording
            where
                $($group::$rule: Translation<L>,)*
            {
                match self { $(Fault::$rule(case) => Translation::<L>::translated(case, replacement),)* }
            }

            pub(super) fn case(&self) -> &'static str {
                match self {
                    $(Fault::$rule(case) => case.case(),)*
                }
            }

            pub(super) fn facts(&self) -> Vec<(&'static str, super::Fact)> {
                match self {
                    $(Fault::$rule(case) => case.facts(),)*
                }
            }
        }
    };
}

catalogue! {
    /// `missing-field`: fewer than six fields.
    MissingField in syntax::missing_field,
    /// `trailing-text`: text after the sixth field.
    TrailingText in syntax::trailing_text,
    /// `invalid-separator`: something other than a space between fields.
    InvalidSeparator in syntax::invalid_separator,
    /// `rank-count`: a placement that is not 8 ranks.
    RankCount in syntax::rank_count,
    /// `rank-length`: a rank that is not 8 squares.
    RankLength in syntax::rank_length,
    /// `invalid-piece`: a character that has no place in the placement.
    InvalidPiece in syntax::invalid_piece,
    /// `adjacent-digits`: two digits in a row in the placement.
    AdjacentDigits in syntax::adjacent_digits,
    /// `invalid-side`: a side to move that is not `w` or `b`.
    InvalidSide in syntax::invalid_side,
    /// `invalid-castling`: an unknown or repeated castling letter, or a colour's third.
    InvalidCastling in syntax::invalid_castling,
    /// `invalid-en-passant`: an en-passant field that is not `-` or a square on rank 3 or 6.
    InvalidEnPassant in syntax::invalid_en_passant,
    /// `invalid-counter`: a counter that is not a whole number up to 4294967295.
    InvalidCounter in syntax::invalid_counter,
    /// `lookalike-character`: a Unicode character that stands for a FEN character.
    LookalikeCharacter in syntax::lookalike_character,
    /// `invisible-character`: a zero-width, bidirectional or control character.
    InvisibleCharacter in syntax::invisible_character,
    /// `unsupported-variant`: a crazyhouse pocket or a three-check counter.
    UnsupportedVariant in syntax::unsupported_variant,
    /// `record-too-long`: a FEN of more than 1,024 bytes.
    RecordTooLong in syntax::record_too_long,
    /// `extra-whitespace`: whitespace other than one space between fields.
    ExtraWhitespace in spelling::extra_whitespace,
    /// `castling-order`: castling letters out of order.
    CastlingOrder in spelling::castling_order,
    /// `leading-zero`: a counter with a leading zero.
    LeadingZero in spelling::leading_zero,
    /// `missing-king`: a side with no king.
    MissingKing in position::missing_king,
    /// `extra-king`: a side with several kings.
    ExtraKing in position::extra_king,
    /// `back-rank-pawn`: a pawn on rank 1 or 8.
    BackRankPawn in position::back_rank_pawn,
    /// `too-much-material`: more pawns and promoted pieces than 8 pawns can give.
    TooMuchMaterial in position::too_much_material,
    /// `castling-without-king`: a castling right whose king has moved.
    CastlingWithoutKing in position::castling_without_king,
    /// `castling-without-rook`: a castling right whose rook is gone.
    CastlingWithoutRook in position::castling_without_rook,
    /// `castling-conflict`: two Chess960 rights on one side of the king, or for one rook.
    CastlingConflict in position::castling_conflict,
    /// `opponent-in-check`: the side that just moved is in check.
    OpponentInCheck in position::opponent_in_check,
    /// `impossible-en-passant`: an en-passant square that no pawn has just passed.
    ImpossibleEnPassant in position::impossible_en_passant,
    /// `impossible-check`: a check that no move can have given.
    ImpossibleCheck in history::impossible_check,
    /// `no-last-move`: a position that no move leads to.
    NoLastMove in history::no_last_move,
    /// `impossible-pawns`: pawns that need more captures than were made.
    ImpossiblePawns in history::impossible_pawns,
    /// `stranded-piece`: a piece that is walled off from where it started.
    StrandedPiece in history::stranded_piece,
    /// `wrong-side-to-move`: the wrong side to move, when only knights and rooks can have moved.
    WrongSideToMove in history::wrong_side_to_move,
    /// `fullmove-zero`: a move number of 0.
    FullmoveZero in counters::fullmove_zero,
    /// `clock-after-double-push`: an en-passant square beside a clock above 0.
    ClockAfterDoublePush in counters::clock_after_double_push,
    /// `clock-exceeds-game`: a clock above the number of half-moves played.
    ClockExceedsGame in counters::clock_exceeds_game,
    /// `illegal-move`: a move that cannot be read or played.
    IllegalMove in moves::illegal_move,
    /// `extra-field`: a field written twice, or a word too many among the fields.
    ExtraField in syntax::extra_field,
    /// `field-order`: two fields in each other's place.
    FieldOrder in syntax::field_order,
    /// `moves-disagree`: moves that lead to another position than their FEN.
    MovesDisagree in moves::moves_disagree,
}
