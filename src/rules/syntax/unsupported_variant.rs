use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "unsupported-variant",
    group: Group::Syntax,
    summary: "a crazyhouse pocket or a three-check counter",
    explanation: "fenlint knows standard chess and Chess960. Their rules prove nothing about another game, so the \
                  position is not examined.",
    fix: "None.",
    bad: "4k3/8/8/8/8/8/4P3/4K3[Qn] w - - 0 1",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
};

cases! {
    UnsupportedVariant {
        Crazyhouse "crazyhouse" {}
        ThreeCheck "three-check" {}
    }
}

impl UnsupportedVariant {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Crazyhouse {} => say!(
                "this is a crazyhouse position",
                "a pocket of captured men",
                "use a tool for that variant; fenlint reads standard chess and Chess960",
            ),
            Self::ThreeCheck {} => say!(
                "this is a three-check position",
                "a count of checks",
                "use a tool for that variant; fenlint reads standard chess and Chess960",
            ),
        }
    }
}
