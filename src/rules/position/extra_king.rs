use crate::chess::{Board, Color, Role};
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Diagnostic, Entry, Group, Subject};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "extra-king",
    group: Group::Position,
    summary: "a side with several kings",
    explanation: "Each side starts with one king, and no pawn promotes to another.",
    fix: "None.",
    bad: "k3k3/8/8/8/8/8/8/4K3 w - - 0 40",
    good: "q3k3/8/8/8/8/8/8/4K3 w - - 0 40",
};

cases! {
    ExtraKing {
        Several "several" { color: Color, kings: u32 }
    }
}

pub(in crate::rules) fn check(subject: &Subject<'_>, board: &Board, color: Color, found: &mut Vec<Diagnostic>) {
    let kings = board.men(color, Role::King);
    if kings.count_ones() > 1 {
        found.push(subject.at_men(ExtraKing::Several { color, kings: kings.count_ones() }, kings));
    }
}

impl ExtraKing {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Several { color, kings } => say!("{color} has {kings} kings", "one of {kings}", "keep one of them"),
        }
    }
}
