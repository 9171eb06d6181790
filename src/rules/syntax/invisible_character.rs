use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};
use crate::text::code_point;

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "invisible-character",
    group: Group::Syntax,
    summary: "a zero-width, bidirectional or control character",
    explanation: "These come along when text is copied from a page, and make a FEN that looks right fail everywhere. \
                  Each is read as absent.",
    fix: "Safe: removes it.",
    bad: "4k3/8/8/8/8/8/4P3/4K3 \u{200b}w - - 0 1",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
};

cases! {
    InvisibleCharacter {
        Invisible "character" { code_point: char }
    }
}

impl InvisibleCharacter {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Invisible { code_point: c } => {
                let (code, kind) =
                    (code_point(*c), if *c == '\r' { "a carriage return" } else { "an invisible character" });
                say!("{code} is {kind} inside the FEN", "invisible", "remove it")
            }
        }
    }
}
