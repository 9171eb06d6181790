use crate::chess::{Color, Role, Square};
use crate::rules::fault::{Squares, cases};
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "opponent-in-check",
    group: Group::Position,
    summary: "the side that just moved is in check",
    explanation: "No legal move leaves its own king attacked, by the other king or by anything else.",
    fix: "None. Often the side to move is wrong.",
    bad: "4k3/8/8/8/8/8/4R3/4K3 w - - 0 40",
    good: "4k3/8/8/8/8/8/4R3/4K3 b - - 0 40",
};

cases! {
    OpponentInCheck {
        Check "check" { color: Color, king: Square, role: Role, attacker: Square }
        AdjacentKings "kings" { kings: Squares }
    }
}

impl OpponentInCheck {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Check { color, king, role, attacker } => {
                let other = !*color;
                say!(
                    "{color} is in check from the {role} on {attacker}, but {other} is to move",
                    "the king on {king} could be captured",
                    "give {color} the move, or end the check",
                )
            }
            Self::AdjacentKings { kings } => {
                say!("the kings on {kings} stand side by side", "next to the other king", "put a square between them")
            }
        }
    }
}
