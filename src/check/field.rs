use std::ops::Range;

use super::Report;
use crate::chess::{Color, Variant};
use crate::fen::{Castling, FieldName};
use crate::text::{count, decode, list};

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
        let parsed = &self.report.parsed;
        Some(match self.name {
            FieldName::Placement => {
                let [white, black] =
                    parsed.values.board.map(|board| Color::ALL.map(|color| board.color(color).count_ones()))?;
                format!("White has {}, Black has {black}", count(white, "man"))
            }
            FieldName::Side => format!("{} to move", parsed.values.side?),
            FieldName::Castling => rights(parsed.values.castling?, self.report.variant()),
            FieldName::EnPassant => match parsed.values.en_passant? {
                Some(square) => format!("a pawn has just passed over {square}"),
                None => "no square is named".to_owned(),
            },
            FieldName::Halfmove => {
                format!("{} since a capture or pawn move", count(parsed.values.halfmove?, "half-move"))
            }
            FieldName::Fullmove => format!("move {}", parsed.values.fullmove?),
        })
    }
}

fn rights(castling: Castling, variant: Variant) -> String {
    if castling.is_empty() {
        return "neither side may castle".to_owned();
    }
    let in_words = |name: &&str| if name.len() == 1 { format!("the {name}-rook") } else { (*name).to_owned() };
    let [white, black] = Color::ALL.map(|color| match &castling.names(color)[..] {
        [] => "none".to_owned(),
        ["kingside", "queenside"] => "both sides".to_owned(),
        names => list(names.iter().map(in_words), "and"),
    });
    let game = if variant == Variant::Chess960 { " (Chess960)" } else { "" };
    format!("White: {white}; Black: {black}{game}")
}
