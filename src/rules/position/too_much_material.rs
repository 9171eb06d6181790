use crate::chess::{Board, Color, Role};
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Diagnostic, Entry, Group, Subject};
use crate::semantic::census::{Army, surplus};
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

pub(in crate::rules) fn check(
    subject: &Subject<'_>,
    board: &Board,
    color: Color,
    army: Army,
    found: &mut Vec<Diagnostic>,
) {
    if army.is_too_large() {
        let pawns = if army.pawns > 8 { board.men(color, Role::Pawn) } else { 0 };
        let fault = TooMuchMaterial::Count { color, pawns: army.pawns, promoted: army.promoted };
        found.push(subject.at_men(fault, surplus(board, color) | pawns));
    }
}

impl TooMuchMaterial {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        let Self::Count { color, pawns, promoted } = *self;
        let (has, over) = (count(pawns, "pawn"), count(pawns + promoted - 8, "man"));
        if promoted == 0 {
            return say!("{color} has {has}, but started with only 8", "{over} too many", "remove {over}");
        }
        let promoted = count(promoted, "promoted piece");
        say!(
            "{color} has {has} and {promoted}, but started with only 8 pawns",
            "{over} too many",
            "remove {over}: any piece beyond one queen, two rooks, two knights and one bishop on each colour of square \
             was once a pawn",
        )
    }
}
