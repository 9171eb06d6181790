use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "castling-order",
    group: Group::Spelling,
    summary: "castling letters out of order",
    explanation: "White's letters come first, and `K` before `Q`. File letters may come in either order.",
    fix: "Safe: sorts them.",
    bad: "r3k2r/8/8/4p3/4P3/8/8/R3K2R w kqKQ - 0 20",
    good: "r3k2r/8/8/4p3/4P3/8/8/R3K2R w KQkq - 0 20",
};

cases! {
    CastlingOrder {
        Order "order" { found: String, ordered: String }
    }
}

impl CastlingOrder {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Order { found, ordered } => {
                say!(
                    "the castling rights `{found}` are out of order",
                    "White's come first, and `K` before `Q`",
                    "write `{ordered}`"
                )
            }
        }
    }
}
