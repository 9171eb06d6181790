use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "extra-whitespace",
    group: Group::Spelling,
    summary: "whitespace other than one space between fields",
    explanation: "A reader that splits at each space sees an empty field. Whitespace around a FEN is no fault, except \
                  within a PGN tag's quotes, where readers do not trim it.",
    fix: "Safe: leaves one space. Unsafe for a tab before a counter, which may start another column.",
    bad: "4k3/8/8/8/8/8/4P3/4K3 w  - - 0 1",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
};

cases! {
    ExtraWhitespace {
        WhitespaceBetween "between" {}
        WhitespaceAround "around" {}
    }
}

impl ExtraWhitespace {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::WhitespaceBetween {} => {
                say!("the fields are not one space apart", "expected one space", "put one space between the fields")
            }
            Self::WhitespaceAround {} => {
                say!("there is blank space before or after the FEN", "some programs refuse this", "remove it")
            }
        }
    }
}
