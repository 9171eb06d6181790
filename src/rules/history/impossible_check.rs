use crate::chess::{Color, Square};
use crate::rules::fault::{Earlier, Squares, cases};
use crate::rules::history::last_move_wording::{check, from_impossible, in_check_before, needs_square};
use crate::rules::wording::Wording;
use crate::rules::{Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "impossible-check",
    group: Group::History,
    summary: "a check that no move can have given",
    explanation: "Before the last move, the side now to move was not in check. fenlint takes back every move that the \
                  other side can have made: each step, with or without a captured man restored, promotion, en passant and \
                  castling, in Chess960 from every start. A king or rook that holds a right has not moved. With a square \
                  named, only that double push is tried; with `-`, no double push that can be captured is, since every \
                  convention would name it. The earlier position must pass the material, pawn and region rules, and a \
                  check in it must have a last move too. The true last move would pass all of this, so if none does, there \
                  was none.",
    fix: "None.",
    bad: "4k3/8/2B3B1/8/8/8/8/4K3 b - - 0 40",
    good: "4k3/8/2B5/8/8/8/4R3/4K3 b - - 0 40",
};

cases! {
    ImpossibleCheck {
        CheckWithoutMove "no-move" { color: Color, checkers: Squares }
        CheckNotFromPush "double-push" { color: Color, checkers: Squares, from: Square, to: Square }
        CheckNeedsSquare "needs-square" { color: Color, checkers: Squares, square: Square }
        CheckFromImpossible "earlier" { color: Color, checkers: Squares, earlier: Box<Earlier> }
    }
}

impl ImpossibleCheck {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::CheckWithoutMove { color, checkers } => {
                let other = !*color;
                check(
                    *color,
                    *checkers,
                    format!("whichever move of {other}'s is taken back, {color} is still in check"),
                )
            }
            Self::CheckNotFromPush { color, checkers, from, to } => {
                check(*color, *checkers, in_check_before(*color, from, to))
            }
            Self::CheckNeedsSquare { color, checkers, square } => check(*color, *checkers, needs_square(square)),
            Self::CheckFromImpossible { color, checkers, earlier } => {
                check(*color, *checkers, from_impossible(earlier))
            }
        }
    }
}
