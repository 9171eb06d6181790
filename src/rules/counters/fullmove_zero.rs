use crate::chess::Color;
use crate::fen::{FieldName, earliest_fullmove};
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Diagnostic, Entry, Group, Subject};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "fullmove-zero",
    group: Group::Counters,
    summary: "a move number of 0",
    explanation: "A game starts at move 1.",
    fix: "Safe: writes the smallest move number that fits the clock.",
    bad: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 0",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
};

cases! {
    FullmoveZero {
        Zero "zero" { smallest: u32 }
    }
}

pub(in crate::rules) fn check(subject: &Subject<'_>, found: &mut Vec<Diagnostic>) {
    let values = subject.values;
    if values.fullmove == Some(0) {
        let smallest = earliest_fullmove(values.halfmove.unwrap_or(0), values.side.unwrap_or(Color::White));
        let diagnostic = subject.at_field(FullmoveZero::Zero { smallest }, FieldName::Fullmove);
        found.push(diagnostic.replaced_by(smallest.to_string()));
    }
}

impl FullmoveZero {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Zero { smallest } => {
                say!("the move number is 0", "a game starts at move 1", "write `{smallest}`")
            }
        }
    }
}
