use crate::chess::{Board, Color, DoublePush, PushFault, Square};
use crate::fen::FieldName;
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Diagnostic, Entry, Group, Subject};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "impossible-en-passant",
    group: Group::Position,
    summary: "an en-passant square that no pawn has just passed",
    explanation: "After a double push the pawn stands in front of the square, the square and the pawn's start are empty, \
                  and the other side is to move.",
    fix: "Unsafe: writes `-`. None where the square would be right with the other side to move.",
    bad: "4k3/8/8/8/8/8/4P3/4K3 b - e3 0 40",
    good: "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 40",
};

cases! {
    ImpossibleEnPassant {
        PushOnWrongRank "wrong-rank" { square: Square, side: Color }
        PushWithoutPawn "no-pawn" { square: Square, color: Color, pawn: Square }
        PushThroughMan "occupied" { square: Square, occupied: Square }
    }
}

/// Gives the double push that the field names, if it is possible.
pub(in crate::rules) fn check(
    subject: &Subject<'_>,
    board: &Board,
    side: Color,
    found: &mut Vec<Diagnostic>,
) -> Option<DoublePush> {
    let square = subject.values.en_passant??;
    let (fault, cause) = match DoublePush::over(board, side, square) {
        Ok(push) => return Some(push),
        Err(PushFault::WrongRank) => (ImpossibleEnPassant::PushOnWrongRank { square, side }, square),
        Err(PushFault::NoPawn(pawn)) => (ImpossibleEnPassant::PushWithoutPawn { square, color: !side, pawn }, pawn),
        Err(PushFault::Occupied(occupied)) => (ImpossibleEnPassant::PushThroughMan { square, occupied }, occupied),
    };
    let field = subject.places.field(FieldName::EnPassant);
    let diagnostic = Diagnostic::new(fault, field).with_fix(field, "-", false).marking(square.bit());
    found.push(subject.labelling(diagnostic, cause.bit()));
    None
}

impl ImpossibleEnPassant {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::PushOnWrongRank { square, side } => {
                let rank = side.rank(5) + 1;
                say!(
                    "the en-passant square {square} is on the wrong rank with {side} to move",
                    "expected rank {rank}",
                    "write `-`, or correct the side to move",
                )
            }
            Self::PushWithoutPawn { square, color, pawn } => {
                let color = color.adjective();
                say!(
                    "the en-passant square {square} has no {color} pawn in front of it",
                    "needs a {color} pawn on {pawn}",
                    "write `-`: no pawn has just passed over {square}",
                )
            }
            Self::PushThroughMan { square, occupied } => say!(
                "no pawn has just passed over {square}, since {occupied} is occupied",
                "needs {occupied} empty",
                "write `-`: a pawn that has just moved two squares has two empty squares behind it",
            ),
        }
    }
}
