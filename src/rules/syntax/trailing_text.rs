use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "trailing-text",
    group: Group::Syntax,
    summary: "text after the sixth field",
    explanation: "A FEN ends with the move number. `--from epd` reads a line that goes on after it.",
    fix: "None, since the text may matter.",
    bad: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 draw",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
};

cases! {
    TrailingText {
        Text "text" { found: String }
    }
}

impl TrailingText {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Text { found } => say!(
                "`{found}` follows the last field",
                "a FEN ends before this",
                "remove it, or pass `--from epd` to allow text after the fields",
            ),
        }
    }
}
