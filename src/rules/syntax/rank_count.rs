use crate::rules::fault::cases;
use crate::rules::wording::{Wording, off_by, say};
use crate::rules::{Entry, Group};
use crate::text::count;

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "rank-count",
    group: Group::Syntax,
    summary: "a placement that is not 8 ranks",
    explanation: "The placement lists ranks 8 to 1 with `/` between them. An empty rank is written `8`.",
    fix: "Safe, for a `/` with no rank beside it: removes it.",
    bad: "4k3/8/8/8/8/4P3/4K3 w - - 0 1",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
};

cases! {
    RankCount {
        Count "count" { ranks: u32 }
        MissingSlash "missing-slash" { ranks: u32 }
        ExtraSlash "extra-slash" { ranks: u32 }
    }
}

impl RankCount {
    pub(in crate::rules) fn wording(&self, replacement: Option<&str>) -> Wording {
        match self {
            Self::Count { ranks } => {
                let (has, label) = (count(*ranks, "rank"), off_by(*ranks, "rank"));
                say!(
                    "the placement has {has}, not 8",
                    "{label}",
                    "write ranks 8 to 1 with `/` between; an empty one is `8`"
                )
            }
            Self::MissingSlash { ranks } => {
                let (has, label) = (count(*ranks, "rank"), off_by(*ranks, "rank"));
                say!("the placement has {has}, not 8", "{label}", "put a `/` after every 8 squares but the last")
            }
            // Only a `/` with no rank beside it has a fix.
            Self::ExtraSlash { .. } if replacement.is_some() => say!(
                "the placement has a stray `/`, with no rank on one side of it",
                "a reader expects the placement to end before this",
                "remove the extra `/`",
            ),
            Self::ExtraSlash { ranks } => {
                let label = off_by(*ranks, "rank");
                say!("the placement has {ranks} ranks, not 8", "{label}", "remove the extra `/`")
            }
        }
    }
}
