use crate::chess::Square;
use crate::fen::FieldName;
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Diagnostic, Entry, Group, Note, Rule, Subject};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "clock-after-double-push",
    group: Group::Counters,
    summary: "an en-passant square beside a clock above 0",
    explanation: "The square says that the last move was a pawn's, and a pawn move resets the clock.",
    fix: "None, since either field may be the stale one.",
    bad: "4k3/8/8/8/4P3/8/8/4K3 b - e3 5 40",
    good: "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 40",
};

cases! {
    ClockAfterDoublePush {
        ClockAfterPush "clock" { clock: u32, square: Square }
    }
}

/// It runs after `impossible-en-passant`, since an impossible square says nothing of the clock.
pub(in crate::rules) fn check(subject: &Subject<'_>, found: &mut Vec<Diagnostic>) {
    let (Some(Some(square)), Some(clock @ 1..)) = (subject.values.en_passant, subject.values.halfmove) else { return };
    if found.iter().all(|diagnostic| diagnostic.rule() != Rule::ImpossibleEnPassant) {
        let diagnostic = subject.at_field(ClockAfterDoublePush::ClockAfterPush { clock, square }, FieldName::Halfmove);
        found.push(diagnostic.with_label(subject.places.field(FieldName::EnPassant), Note::DoublePush));
    }
}

impl ClockAfterDoublePush {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::ClockAfterPush { clock, square } => say!(
                "the half-move clock is {clock}, but a pawn has just passed over {square}",
                "a pawn move resets this",
                "write `0` for the clock, since a pawn move resets it, or `-` for the en-passant square",
            ),
        }
    }
}
