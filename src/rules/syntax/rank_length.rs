use crate::rules::fault::cases;
use crate::rules::wording::{Wording, off_by, say};
use crate::rules::{Entry, Group};
use crate::text::count;

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "rank-length",
    group: Group::Syntax,
    summary: "a rank that is not 8 squares",
    explanation: "A letter covers one square and a digit that many empty ones. Each rank adds up to 8.",
    fix: "Unsafe, for a `/` that is one character off, and where just one doubled or lost character explains the \
          length: mends that. Otherwise none, since the place of the slip is unknown.",
    bad: "4k3/8/8/8/8/8/4P4/4K3 w - - 0 1",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
};

cases! {
    RankLength {
        Length "length" { rank: Option<u32>, squares: u32 }
        MovedSlash "moved-slash" {}
    }
}

impl RankLength {
    pub(in crate::rules) fn wording(&self, replacement: Option<&str>) -> Wording {
        match self {
            Self::Length { rank, squares } => {
                let name = rank.map_or("a rank".to_owned(), |rank| format!("rank {rank}"));
                let (covers, label) = (count(*squares, "square"), off_by(*squares, "square"));
                let guess = replacement.map_or(String::new(), |rank| format!(", perhaps as `{rank}`"));
                say!("{name} covers {covers}, not 8", "{label}", "make its letters and digits add up to 8{guess}")
            }
            Self::MovedSlash {} => say!(
                "a `/` is one character off, so one rank is too short and its neighbour too long",
                "in each other's place",
                "swap these two characters",
            ),
        }
    }
}
