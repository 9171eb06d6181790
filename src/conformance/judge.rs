//! What is wrong with one answer.

use super::case::Case;
use super::dialect::Dialect;
use super::program::Answer;
use super::written::Written;
use crate::chess::Bitboard;
use crate::chess::bitboard::set_of;
use crate::fen::{Castling, Convention, FieldName, Notation};

/// A way in which an answer can be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Check {
    /// The men are not where they should be.
    Placement,
    /// The wrong side is to move.
    Side,
    /// The castling rights are wrong. X-FEN and Shredder letters are both right.
    Castling,
    /// The en-passant field is wrong, or departs from the convention.
    EnPassant,
    /// The half-move clock is wrong.
    Halfmove,
    /// The move number is wrong.
    Fullmove,
    /// The position or a legal move was refused.
    Refused,
    /// The answer is not the fields of a FEN.
    Unreadable,
    /// The code ended or panicked without an answer.
    Crash,
    /// The code gave no answer in time.
    Hang,
}

impl Check {
    /// Its name in reports and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Check::Placement => "placement",
            Check::Side => "side",
            Check::Castling => "castling",
            Check::EnPassant => "en-passant",
            Check::Halfmove => "halfmove",
            Check::Fullmove => "fullmove",
            Check::Refused => "refused",
            Check::Unreadable => "unreadable",
            Check::Crash => "crash",
            Check::Hang => "hang",
        }
    }

    /// The field that it is about, if it is about one.
    pub(crate) const fn field(self) -> Option<FieldName> {
        match self {
            Check::Placement => Some(FieldName::Placement),
            Check::Side => Some(FieldName::Side),
            Check::Castling => Some(FieldName::Castling),
            Check::EnPassant => Some(FieldName::EnPassant),
            Check::Halfmove => Some(FieldName::Halfmove),
            Check::Fullmove => Some(FieldName::Fullmove),
            Check::Refused | Check::Unreadable | Check::Crash | Check::Hang => None,
        }
    }
}

/// The checks that `answer` fails, as the FEN after `case` from a writer of `convention`.
///
/// An answer of four fields is judged on four.
///
/// ```
/// use fenlint::Convention::Legal;
/// use fenlint::conformance::{Check, Suite, judge};
///
/// for case in Suite::new().count(10).cases() {
///     assert_eq!(judge(&case, &case.expected(Legal).to_string(), Legal), []);
///     assert_eq!(judge(&case, "no idea", Legal), [Check::Unreadable]);
/// }
/// ```
pub fn judge(case: &Case, answer: &str, convention: Convention) -> Vec<Check> {
    let has_counters = Written::read(answer).is_some_and(|written| written.has_counters);
    let dialect = Dialect { convention, has_counters, notation: Notation::Xfen };
    failed_checks(case, &Answer::Text(answer.to_owned()), dialect)
}

pub(super) fn failed_checks(case: &Case, answer: &Answer, dialect: Dialect) -> Vec<Check> {
    match answer {
        Answer::Refusal => vec![Check::Refused],
        Answer::Crash => vec![Check::Crash],
        Answer::Hang => vec![Check::Hang],
        Answer::Text(text) => match Written::read(text) {
            Some(written) if written.has_counters == dialect.has_counters => {
                wrong_fields(case, &written, dialect.convention)
            }
            _ => vec![Check::Unreadable],
        },
    }
}

/// On a wrong board the other fields describe another position, so they are not judged.
fn wrong_fields(case: &Case, written: &Written, convention: Convention) -> Vec<Check> {
    let right = &case.end;
    if written.board != Some(right.board) {
        return vec![Check::Placement];
    }
    let is_right = [
        (Check::Side, written.side == Some(right.side)),
        (Check::Castling, written.castling.is_some_and(|rights| rooks(rights, case) == right.castling_rooks())),
        (Check::EnPassant, has_the_right_square(case, written, convention)),
        (Check::Halfmove, !written.has_counters || written.halfmove == Some(right.halfmove)),
        (Check::Fullmove, !written.has_counters || written.fullmove == Some(right.fullmove)),
    ];
    is_right.into_iter().filter(|(_, is_right)| !is_right).map(|(check, _)| check).collect()
}

/// The rooks that `rights` name at the end of `case`, in either notation.
pub(super) fn rooks(rights: Castling, case: &Case) -> Bitboard {
    set_of(rights.rooks(&case.end.board))
}

/// With no move to play, a square on which no capture is legal may be kept or dropped under any convention.
fn has_the_right_square(case: &Case, written: &Written, convention: Convention) -> bool {
    let follows = |convention| written.en_passant == Some(case.expected(convention).en_passant);
    if case.moves.is_empty() {
        follows(Convention::Standard) || follows(Convention::Legal)
    } else {
        follows(convention)
    }
}
