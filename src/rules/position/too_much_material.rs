use crate::chess::Color;
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};
use crate::text::count;

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "too-much-material",
    group: Group::Position,
    summary: "more pawns and promoted pieces than 8 pawns can give",
    explanation: "A side starts with a queen, two rooks, two knights and a bishop on each colour of square, in Chess960 \
                  too. Every piece beyond those was a pawn, and there were 8 pawns.",
    fix: "None.",
    bad: "4k3/8/8/8/8/8/PPPPPPPP/2QQK3 w - - 0 40",
    good: "4k3/8/8/8/8/8/1PPPPPPP/2QQK3 w - - 0 40",
};

cases! {
    TooMuchMaterial {
        Count "count" { color: Color, pawns: u32, promoted: u32 }
    }
}

impl TooMuchMaterial {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Count { color, pawns, promoted } => {
                let (has, over) = (count(*pawns, "pawn"), count(pawns + promoted - 8, "man"));
                let and =
                    if *promoted > 0 { format!(" and {}", count(*promoted, "promoted piece")) } else { String::new() };
                say!(
                    "{color} has {has}{and}, but started with 8 pawns",
                    "{over} too many",
                    "remove {over}: a piece beyond a queen, two rooks, two knights and a bishop on each colour was a pawn",
                )
            }
        }
    }
}
