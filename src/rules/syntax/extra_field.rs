use crate::fen::FieldName;
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "extra-field",
    group: Group::Syntax,
    summary: "a field written twice, or a word too many among the fields",
    explanation: "A reader counts the words, so one too many makes it take each later field for the next one.",
    fix: "Safe, for a repeated field or a spare `-`: removes it. Unsafe for any other word, and where another repair \
          gives another record, as in `w - - 5 5 9`.",
    bad: "4k3/8/8/8/8/8/4P3/4K3 w - - - 0 1",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
};

cases! {
    ExtraField {
        Repeated "repeated" { field: FieldName }
        Dash "dash" {}
        Word "word" { found: String }
    }
}

impl ExtraField {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Repeated { field } => {
                let (name, verb) = (field.words(), if *field == FieldName::Castling { "are" } else { "is" });
                say!("the {name} {verb} written twice", "the second time", "remove it")
            }
            Self::Dash {} => say!(
                "there is one `-` too many",
                "no field is left for this",
                "remove it: only the castling rights and the en-passant square can be `-`",
            ),
            Self::Word { found } => {
                say!("`{found}` stands among the fields, and is none", "a word too many", "remove it")
            }
        }
    }
}
