use super::last_move::{earlier, from_impossible, in_check_before, needs_square};
use crate::chess::{Color, DoublePush, Position, Role, Square, Squares};
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Diagnostic, Earlier, Entry, Group, Subject};
use crate::semantic::last_move::Obstacle;

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "no-last-move",
    group: Group::History,
    summary: "a position that no move leads to",
    explanation: "The search of `impossible-check`, when the side to move is not in check. Every position but the first \
                  has a last move, and in a starting position a knight can always be taken back, so that passes too.",
    fix: "None.",
    bad: "b5k1/8/8/3pP3/8/8/8/7K w - d6 0 40",
    good: "6k1/8/8/3pP3/8/8/8/7K w - d6 0 40",
};

cases! {
    NoLastMove {
        NoMove "no-move" { color: Color }
        CheckBeforePush "double-push" { color: Color, checkers: Squares, from: Square, to: Square }
        MoveNeedsSquare "needs-square" { color: Color, square: Square }
        MoveFromImpossible "earlier" { color: Color, earlier: Box<Earlier> }
    }
}

/// The search is shared with `impossible-check`. This is its finding when the side to move is not in check.
#[cold]
pub(in crate::rules) fn report(subject: &Subject<'_>, position: &Position, obstacle: Obstacle) -> Diagnostic {
    let (board, color) = (&position.board, !position.turn);
    let fault = match obstacle {
        Obstacle::NoMove => NoLastMove::NoMove { color },
        Obstacle::NeedsSquare(push) => NoLastMove::MoveNeedsSquare { color, square: push.over },
        Obstacle::Earlier(unmove, flaw) => NoLastMove::MoveFromImpossible { color, earlier: earlier(&unmove, flaw) },
        Obstacle::CheckBefore(DoublePush { from, to, .. }, checkers) => {
            let fault = NoLastMove::CheckBeforePush { color, checkers: Squares(checkers), from, to };
            return subject.labelling(subject.at_men(fault, checkers), board.men(position.turn, Role::King) | to.bit());
        }
    };
    subject.at_side(fault).marking(board.color(color))
}

impl NoLastMove {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        let no_move = |color: Color, proof: String| {
            say!("no move by {color} can have led to this position", "{color} must just have moved", "{proof}")
        };
        match *self {
            Self::NoMove { color } => {
                let other = !color;
                let proof = format!(
                    "no move can be taken back: each of {color}'s men holds a castling right and so has never moved, or \
                     has no empty square to have come from, or would have left {other} in check there"
                );
                no_move(color, proof)
            }
            Self::CheckBeforePush { color, checkers, from, to } => {
                let proof = format!("{}, from {checkers}", in_check_before(!color, from, to));
                Wording { label: format!("gave check before {from}-{to}"), ..no_move(color, proof) }
            }
            Self::MoveNeedsSquare { color, square } => no_move(color, needs_square(square)),
            Self::MoveFromImpossible { color, ref earlier } => no_move(color, from_impossible(earlier)),
        }
    }
}
