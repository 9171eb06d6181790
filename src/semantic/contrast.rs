//! The ways in which a field of two FENs can differ, and their English.

use std::fmt;

use crate::chess::{Color, Piece, Square, Squares};
use crate::fen::{Castling, FieldName};
use crate::text::list;

/// `a` is the first FEN's value, and `b` the second's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Contrast {
    Men(Vec<ChangedSquare>),
    Side {
        a: Color,
        b: Color,
    },
    OtherRooks {
        a: Castling,
        b: Castling,
        rooks: Squares,
    },
    SameRooks {
        a: Castling,
        b: Castling,
    },
    /// The en-passant fields differ in a legal capture.
    Capture {
        a: &'static str,
        b: &'static str,
        squares: Squares,
    },
    /// One names the square of a push that the other may leave out.
    Convention {
        a: &'static str,
        b: &'static str,
    },
    /// They cannot tell of the same last move.
    LastMove {
        a: &'static str,
        b: &'static str,
    },
    ImpossibleSquare {
        a: &'static str,
        b: &'static str,
    },
    /// A counter that is not written is `None`.
    Counter {
        field: FieldName,
        a: Option<u32>,
        b: Option<u32>,
    },
    /// The same value, written in two ways. A field that is not written is empty.
    Spelling {
        field: FieldName,
        a: String,
        b: String,
    },
    /// The text between this field and the next or the last.
    Separator(FieldName),
    /// The EPD operations after the fields.
    #[cfg_attr(not(feature = "javascript"), allow(dead_code))]
    Operations,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ChangedSquare {
    pub(crate) square: Square,
    pub(crate) a: Option<Piece>,
    pub(crate) b: Option<Piece>,
}

impl ChangedSquare {
    /// More than this are only named.
    pub(crate) const MOST_DESCRIBED: usize = 4;
}

impl fmt::Display for Contrast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let both = |a, b| format!("the en-passant fields `{a}` and `{b}`");
        match self {
            Self::Men(changes) => write!(f, "the boards differ on {}", changed(changes)),
            Self::Side { a, b } => write!(f, "{a} is to move in the first, {b} in the second"),
            Self::OtherRooks { a, b, rooks } => {
                write!(f, "the castling fields `{a}` and `{b}` differ in the right to castle with {rooks}")
            }
            Self::SameRooks { a, b } => write!(f, "the castling fields `{a}` and `{b}` name the same rooks"),
            Self::Capture { a, b, squares } => write!(f, "{} differ in a legal capture on {squares}", both(a, b)),
            Self::Convention { a, b } => {
                write!(f, "{} allow no legal capture, so they differ only by convention", both(a, b))
            }
            Self::LastMove { a, b } => {
                write!(f, "{} allow no legal capture, but tell of different last moves", both(a, b))
            }
            Self::ImpossibleSquare { a, b } => {
                write!(f, "{} allow no capture; a square that no pawn has just passed is a mistake", both(a, b))
            }
            Self::Counter { field, a, b } => {
                let [a, b] = [a, b].map(|counter| counter.map_or("not written".to_owned(), |value| value.to_string()));
                write!(f, "the {} is {a} in the first, {b} in the second", field.words())
            }
            Self::Spelling { field, a, b } => {
                let [a, b] =
                    [a, b].map(|text| if text.is_empty() { "no field".to_owned() } else { format!("`{text}`") });
                write!(f, "{a} and {b} mean the same {}", field.words())
            }
            Self::Separator(field) => write!(f, "the text beside the {} differs", field.words()),
            Self::Operations => f.write_str("the EPD operations after the fields differ"),
        }
    }
}

fn changed(changes: &[ChangedSquare]) -> String {
    if changes.len() > ChangedSquare::MOST_DESCRIBED {
        return format!("{} squares: {}", changes.len(), list(changes.iter().map(|change| change.square), "and"));
    }
    let man = |piece: Option<Piece>| piece.map_or("empty".to_owned(), |piece| piece.to_string());
    list(changes.iter().map(|it| format!("{} ({} against {})", it.square, man(it.a), man(it.b))), "and")
}
