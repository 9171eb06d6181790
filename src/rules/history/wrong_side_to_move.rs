use crate::chess::{Color, Position};
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Diagnostic, Entry, Group, Subject};
use crate::semantic::parity;

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "wrong-side-to-move",
    group: Group::History,
    summary: "the wrong side to move, when only knights and rooks can have moved",
    explanation: "With all 32 men and no pawn moved, only knights can move, and rooks by one square. Each such move \
                  changes the colour of one square. Four of them start on light squares, so that number is odd exactly \
                  when Black is to move. The rule is off in Chess960.",
    fix: "None.",
    bad: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1",
    good: "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1",
};

cases! {
    WrongSideToMove {
        Parity "parity" { side: Color, light: u32 }
    }
}

/// Says whether it fired.
pub(in crate::rules) fn check(subject: &Subject<'_>, position: &Position, found: &mut Vec<Diagnostic>) -> bool {
    let Some(men) = parity::contradiction(&position.board, position.turn, position.variant) else { return false };
    found.push(subject.at_side(WrongSideToMove::Parity { side: position.turn, light: men.count_ones() }).marking(men));
    true
}

impl WrongSideToMove {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        let Self::Parity { side, light } = *self;
        let (other, parity) = (!side, if light % 2 == 1 { "odd" } else { "even" });
        say!(
            "it cannot be {side}'s move: an {parity} number of half-moves has been played",
            "expected {other}",
            "no pawn has moved, so every half-move took a knight or a rook to the other colour of square; the number of \
             knights and rooks on light squares was 4 at the start and is {light} now, which takes an {parity} number \
             of such moves",
        )
    }
}
