use crate::rules::fault::cases;
use crate::rules::wording::{Wording, off_by, say};
use crate::rules::{Entry, Group};
use crate::text::count;

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "rank-count",
    group: Group::Syntax,
    summary: "a placement that is not 8 ranks",
    explanation: "The placement lists ranks 8 to 1 with `/` between them. An empty rank is written `8`.",
    fix: "Safe, for a `/` that is lost, spare, or written as a space: puts it in or removes it.",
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
            Self::MissingSlash { .. } => {
                say!("a `/` is missing between two ranks", "the next rank starts here", "put `/` here")
            }
            Self::ExtraSlash { .. } => {
                let help = match replacement {
                    Some(digit) if digit.len() == 1 => format!("write `{digit}` in its place"),
                    Some(_) => "remove the extra `/`".to_owned(),
                    None => "write the man or the digit that belongs in its place".to_owned(),
                };
                say!("the placement has a stray `/`", "no new rank starts here", "{help}")
            }
        }
    }
}
