use crate::chess::{Color, Square};
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "castling-conflict",
    group: Group::Position,
    summary: "two Chess960 rights on one side of the king, or for one rook",
    explanation: "The king starts between its two rooks, so it has at most one right on each side.",
    fix: "None, since either letter may be the wrong one.",
    bad: "4k3/8/8/8/8/8/8/4K1RR w GH - 0 40",
    good: "4k3/8/8/8/8/8/8/4K1RR w G - 0 40",
};

cases! {
    CastlingConflict {
        RightsOnOneSide "one-side" { color: Color, letters: String }
        RightsForOneRook "one-rook" { letters: String, square: Square }
    }
}

impl CastlingConflict {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::RightsOnOneSide { color, letters } => say!(
                "{color}'s castling rights `{letters}` are on one side of the king",
                "both on one side",
                "keep one of them: the king starts between its rooks",
            ),
            Self::RightsForOneRook { letters, square } => {
                say!("the castling rights `{letters}` both mean the rook on {square}", "one rook", "keep one of them")
            }
        }
    }
}
