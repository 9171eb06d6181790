use crate::fen::FieldName;
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "leading-zero",
    group: Group::Spelling,
    summary: "a counter with a leading zero",
    explanation: "It makes equal records unequal as strings.",
    fix: "Safe: removes the zeros.",
    bad: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 01",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
};

cases! {
    LeadingZero {
        Zero "zero" { field: FieldName, value: u32 }
    }
}

impl LeadingZero {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Zero { field, value } => {
                let name = field.words();
                say!("the {name} has a leading zero", "starts with 0", "write `{value}`")
            }
        }
    }
}
