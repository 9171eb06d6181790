use std::fmt;
use std::ops::Range;

use super::Report;
use crate::chess::{Color, Square, Variant};
use crate::fen::{Castling, FieldName, Right};
use crate::semantic::Verdict;
use crate::text::{Count, decode};

/// One field of a checked FEN, as it is written.
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    pub(super) report: &'a Report<'a>,
    pub(super) name: FieldName,
}

impl Field<'_> {
    /// Which field this is.
    pub fn name(&self) -> FieldName {
        self.name
    }

    /// Where it is in the text that was checked.
    pub fn span(&self) -> Range<usize> {
        self.report.parsed.field(self.name).range()
    }

    /// Its text.
    pub fn value(&self) -> String {
        decode(&self.report.source[self.span()])
    }

    /// What it says, in English, if it can be read with certainty.
    pub fn meaning(&self) -> Option<String> {
        self.reading().map(|reading| reading.to_string())
    }

    fn is_impossible(&self, square: Square) -> bool {
        let values = &self.report.parsed.values;
        let verdict =
            values.board.as_ref().zip(values.side).map(|(board, side)| Verdict::of(board, side, Some(square)));
        verdict == Some(Verdict::Neither)
    }

    #[inline(always)]
    pub(crate) fn reading(&self) -> Option<Reading> {
        let values = &self.report.parsed.values;
        Some(match self.name {
            FieldName::Placement => {
                let board = values.board?;
                let [white, black] = Color::ALL.map(|color| board.color(color).count_ones());
                Reading::Men { white, black }
            }
            FieldName::Side => Reading::ToMove(values.side?),
            FieldName::Castling => Reading::Rights(values.castling?, self.report.variant()),
            FieldName::EnPassant => match values.en_passant? {
                None => Reading::NoSquare,
                Some(square) if self.is_impossible(square) => Reading::ImpossibleSquare(square),
                Some(square) => Reading::PassedOver(square),
            },
            FieldName::Halfmove => Reading::Clock(values.halfmove?),
            FieldName::Fullmove => Reading::MoveNumber(values.fullmove?),
        })
    }
}

/// What a field says. It displays as the field's meaning, and allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Reading {
    Men { white: u32, black: u32 },
    ToMove(Color),
    Rights(Castling, Variant),
    NoSquare,
    PassedOver(Square),
    ImpossibleSquare(Square),
    Clock(u32),
    MoveNumber(u32),
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Reading::Men { white, black } => write!(f, "White has {}, Black has {black}", Count(white.into(), "man")),
            Reading::ToMove(side) => write!(f, "{side} to move"),
            Reading::Rights(castling, _) if castling.is_empty() => f.write_str("neither side may castle"),
            Reading::Rights(castling, variant) => {
                f.write_str("White: ")?;
                write_rights(f, castling, Color::White)?;
                f.write_str("; Black: ")?;
                write_rights(f, castling, Color::Black)?;
                f.write_str(if variant == Variant::Chess960 { " (Chess960)" } else { "" })
            }
            Reading::NoSquare => f.write_str("no square is named"),
            Reading::PassedOver(square) => write!(f, "a pawn has just passed over {square}"),
            Reading::ImpossibleSquare(square) => write!(f, "names {square}, which no pawn can just have passed over"),
            Reading::Clock(clock) => write!(f, "{} since a capture or pawn move", Count(clock.into(), "half-move")),
            Reading::MoveNumber(number) => write!(f, "move {number}"),
        }
    }
}

fn write_rights(f: &mut fmt::Formatter<'_>, castling: Castling, color: Color) -> fmt::Result {
    let write_one = |f: &mut fmt::Formatter<'_>, right: Right| match right.file() {
        Some(_) => write!(f, "the {}-rook", right.name()),
        None => f.write_str(right.name()),
    };
    let mut rights = castling.rights_of(color);
    match (rights.next(), rights.next()) {
        (None, _) => f.write_str("none"),
        (Some(only), None) => write_one(f, only),
        (Some(first), Some(second)) if first.file().is_none() && second.file().is_none() => f.write_str("both sides"),
        (Some(first), Some(second)) => {
            write_one(f, first)?;
            f.write_str(" and ")?;
            write_one(f, second)
        }
    }
}
