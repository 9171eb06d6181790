use super::last_move::{earlier, from_impossible, in_check_before, needs_square};
use crate::chess::bitboard::several;
use crate::chess::{Color, Position, Role, Square, Squares};
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Diagnostic, Earlier, Entry, Group, Subject};
use crate::semantic::last_move::Obstacle;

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

/// The search is shared with `no-last-move`. This is its finding when the side to move is in check.
#[cold]
pub(in crate::rules) fn report(subject: &Subject<'_>, position: &Position, obstacle: Obstacle) -> Diagnostic {
    let color = position.turn;
    let checkers = Squares(position.board.checkers(color));
    let fault = match obstacle {
        Obstacle::NoMove => ImpossibleCheck::CheckWithoutMove { color, checkers },
        Obstacle::CheckBefore(push, _) => {
            ImpossibleCheck::CheckNotFromPush { color, checkers, from: push.from, to: push.to }
        }
        Obstacle::NeedsSquare(push) => ImpossibleCheck::CheckNeedsSquare { color, checkers, square: push.over },
        Obstacle::Earlier(unmove, flaw) => {
            ImpossibleCheck::CheckFromImpossible { color, checkers, earlier: earlier(&unmove, flaw) }
        }
    };
    subject.labelling(subject.at_men(fault, checkers.0), position.board.men(color, Role::King))
}

impl ImpossibleCheck {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        let (color, checkers, proof) = match *self {
            Self::CheckWithoutMove { color, checkers } => {
                let proof =
                    format!("whichever of {}'s moves is taken back, {color} was already in check before it", !color);
                (color, checkers, proof)
            }
            Self::CheckNotFromPush { color, checkers, from, to } => (color, checkers, in_check_before(color, from, to)),
            Self::CheckNeedsSquare { color, checkers, square } => (color, checkers, needs_square(square)),
            Self::CheckFromImpossible { color, checkers, ref earlier } => (color, checkers, from_impossible(earlier)),
        };
        let (other, checks) = (!color, if several(checkers.0) { "checks" } else { "check" });
        say!("no move by {other} can have given the {checks} from {checkers}", "gives check", "{proof}")
    }
}
