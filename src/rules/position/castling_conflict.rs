use super::stale_rights::letters_of;
use crate::chess::{Board, Color, Square, Wing};
use crate::fen::Castling;
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Diagnostic, Entry, Group, Note, Subject};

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

#[cold]
pub(in crate::rules) fn check(
    subject: &Subject<'_>,
    board: &Board,
    castling: Castling,
    color: Color,
    found: &mut Vec<Diagnostic>,
) {
    let mut held =
        castling.rights_of(color).filter_map(|right| Some((right, right.holders(board, subject.variant).ok()?)));
    let (Some((right, (king, rook))), Some((other_right, (_, other_rook)))) = (held.next(), held.next()) else {
        return;
    };
    if Wing::of(king, rook) != Wing::of(king, other_rook) {
        return;
    }
    let letters = letters_of(castling, color);
    let fault = if rook == other_rook {
        CastlingConflict::RightsForOneRook { letters, square: rook }
    } else {
        CastlingConflict::RightsOnOneSide { color, letters }
    };
    let [span, other_span] = [right, other_right].map(|right| subject.places.castling_letter(right.0));
    let diagnostic = Diagnostic::new(fault, span).with_label(other_span, Note::OtherRight);
    found.push(subject.labelling(diagnostic, rook.bit() | other_rook.bit()));
}

impl CastlingConflict {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::RightsOnOneSide { color, letters } => say!(
                "{color}'s castling rights `{letters}` are for two rooks on the same side of the king",
                "both on the same side",
                "keep one of them: the king starts between its rooks",
            ),
            Self::RightsForOneRook { letters, square } => {
                say!("the castling rights `{letters}` both mean the rook on {square}", "one rook", "keep one of them")
            }
        }
    }
}
