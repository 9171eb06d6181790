use crate::chess::{Board, Color, Role};
use crate::fen::FieldName;
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Diagnostic, Entry, Group, Subject};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "missing-king",
    group: Group::Position,
    summary: "a side with no king",
    explanation: "A king is never captured.",
    fix: "None.",
    bad: "4k3/8/8/8/8/8/4P3/8 w - - 0 40",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 40",
};

cases! {
    MissingKing {
        None "none" { color: Color }
    }
}

pub(in crate::rules) fn check(subject: &Subject<'_>, board: &Board, color: Color, found: &mut Vec<Diagnostic>) {
    if board.men(color, Role::King) == 0 {
        found.push(subject.at_field(MissingKing::None { color }, FieldName::Placement));
    }
}

impl MissingKing {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::None { color } => {
                let letter = Role::King.of(*color).letter();
                say!("{color} has no king", "no `{letter}` here", "put a `{letter}` on the board")
            }
        }
    }
}
