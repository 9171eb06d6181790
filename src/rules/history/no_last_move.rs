use crate::chess::{Color, Square};
use crate::rules::fault::{Earlier, Squares, cases};
use crate::rules::history::last_move_wording::{from_impossible, in_check_before, needs_square, no_move};
use crate::rules::wording::Wording;
use crate::rules::{Entry, Group};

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

impl NoLastMove {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::NoMove { color } => {
                let other = !*color;
                no_move(
                    *color,
                    format!(
                        "each of {color}'s men holds a castling right, has no square to have come from, or gave {other} check there"
                    ),
                )
            }
            Self::CheckBeforePush { color, checkers, from, to } => {
                let proof = format!("{}, from {checkers}", in_check_before(!*color, from, to));
                Wording { label: format!("gave check before {from}-{to}"), ..no_move(*color, proof) }
            }
            Self::MoveNeedsSquare { color, square } => no_move(*color, needs_square(square)),
            Self::MoveFromImpossible { color, earlier } => no_move(*color, from_impossible(earlier)),
        }
    }
}
