use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say, write_or};
use crate::rules::{Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "invalid-side",
    group: Group::Syntax,
    summary: "a side to move that is not `w` or `b`",
    explanation: "The second field is one lower-case letter.",
    fix: "Safe, for `W`, `B`, `white` and `black`: writes the letter. Unsafe, for a character too many: drops it.",
    bad: "4k3/8/8/8/8/8/4P3/4K3 white - - 0 1",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
};

cases! {
    InvalidSide {
        NotASide "side" { found: String }
    }
}

impl InvalidSide {
    pub(in crate::rules) fn wording(&self, replacement: Option<&str>) -> Wording {
        match self {
            Self::NotASide { found } => {
                let help = write_or(replacement, "write `w` if White is to move and `b` if Black is");
                say!("`{found}` is not a side to move", "expected `w` or `b`", "{help}")
            }
        }
    }
}
