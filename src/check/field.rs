use std::ops::Range;

use super::Report;
use crate::chess::{Color, Variant, Wing};
use crate::diagnostic::text::{count, decode, list};
use crate::fen::{Castling, FieldName, Right};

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
                    parsed.board.map(|board| Color::ALL.map(|color| board.color(color).count_ones()))?;
                format!("White has {}, Black has {black}", count(white, "man"))
            }
            FieldName::Side => format!("{} to move", parsed.side?),
            FieldName::Castling => rights(parsed.castling?, self.report.variant()),
            FieldName::EnPassant => match parsed.en_passant? {
                Some(square) => format!("a pawn has just passed over {square}"),
                None => "no square is named".to_owned(),
            },
            FieldName::Halfmove => format!("{} since a capture or pawn move", count(parsed.halfmove?, "half-move")),
            FieldName::Fullmove => format!("move {}", parsed.fullmove?),
        })
    }
}

fn rights(castling: Castling, variant: Variant) -> String {
    if castling.is_empty() {
        return "neither side may castle".to_owned();
    }
    let name = |right: Right| match (right.file(), right.wing()) {
        (Some(file), _) => format!("the {}-rook", char::from(b'a' + file)),
        (None, Wing::King) => "kingside".to_owned(),
        (None, Wing::Queen) => "queenside".to_owned(),
    };
    let [white, black] = Color::ALL.map(|color| {
        let own: Vec<String> = castling.rights().filter(|right| right.color() == color).map(name).collect();
        match &own[..] {
            [] => "none".to_owned(),
            [a, b] if a == "kingside" && b == "queenside" => "both sides".to_owned(),
            _ => list(own, "and"),
        }
    });
    let game = if variant == Variant::Chess960 { " (Chess960)" } else { "" };
    format!("White: {white}; Black: {black}{game}")
}
