use crate::chess::Color;
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};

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

impl WrongSideToMove {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Parity { side, light } => {
                let (other, moves) = (!*side, if light % 2 == 1 { "odd" } else { "even" });
                say!(
                    "it cannot be {side}'s move: an {moves} number of half-moves has been played",
                    "expected {other}",
                    "only knights and rooks can have moved, each time to the other colour of square; 4 of them start on \
                 light squares, and the count is now {light}",
                )
            }
        }
    }
}
