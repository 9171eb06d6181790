use crate::chess::Color;
use crate::fen::FieldName;
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Diagnostic, Entry, Group, Note, Subject};
use crate::text::count;

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "clock-exceeds-game",
    group: Group::Counters,
    summary: "a clock above the number of half-moves played",
    explanation: "At move n, 2(n - 1) half-moves have been played, and one more with Black to move. A clock above 100 is \
                  no fault in itself, since that draw must be claimed.",
    fix: "None. Often the two counters are swapped.",
    bad: "4k3/8/8/8/8/8/4P3/4K3 w - - 40 3",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 3 40",
};

cases! {
    ClockExceedsGame {
        Clock "clock" { clock: u32, fullmove: u32, played: u32 }
    }
}

pub(in crate::rules) fn check(subject: &Subject<'_>, found: &mut Vec<Diagnostic>) {
    let values = subject.values;
    let (Some(clock), Some(fullmove @ 1..)) = (values.halfmove, values.fullmove) else { return };
    // An unknown side is given the benefit of the extra half-move.
    let played = half_moves_played(fullmove, values.side.unwrap_or(Color::Black));
    if clock > played {
        let diagnostic = subject.at_field(ClockExceedsGame::Clock { clock, fullmove, played }, FieldName::Halfmove);
        found.push(diagnostic.with_label(subject.places.field(FieldName::Fullmove), Note::MoveNumber));
    }
}

#[inline]
pub(in crate::rules) fn half_moves_played(fullmove: u32, side: Color) -> u32 {
    fullmove.saturating_sub(1).saturating_mul(2).saturating_add((side == Color::Black).into())
}

impl ClockExceedsGame {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        let Self::Clock { clock, fullmove, played } = *self;
        let length =
            if played == 0 { "no half-move".to_owned() } else { format!("only {}", count(played, "half-move")) };
        say!(
            "the half-move clock is {clock}, but at move {fullmove} the game has had {length}",
            "at most {played}",
            "lower the clock or raise the move number; the two may be swapped, since the clock is written first",
        )
    }
}
