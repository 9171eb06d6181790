use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};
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

impl ClockExceedsGame {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Clock { clock, fullmove, played } => {
                let length = count(*played, "half-move");
                say!(
                    "the half-move clock is {clock}, but at move {fullmove} the game has had {length}",
                    "at most {played}",
                    "lower the clock or raise the move number; the clock comes first",
                )
            }
        }
    }
}
