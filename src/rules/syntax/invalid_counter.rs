use crate::fen::FieldName;
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "invalid-counter",
    group: Group::Syntax,
    summary: "a counter that is not a whole number up to 4294967295",
    explanation: "The last two fields are decimal digits with no sign. The same holds for `hmvc` and `fmvn` in EPD, \
                  which may have a `+`. `NaN`, `null`, `nil`, `None` and `undefined` come from a program that had no number.",
    fix: "Safe, for `-` in place of both counters: writes `0 1`. Safe, for a full stop after the FEN: removes it.",
    bad: "4k3/8/8/8/8/8/4P3/4K3 w - - -1 1",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
};

cases! {
    InvalidCounter {
        NotANumber "not-a-number" { field: FieldName, found: String }
        CounterTooLarge "too-large" { field: FieldName, found: String }
        Dashes "dashes" {}
        FullStop "full-stop" { found: String }
    }
}

impl InvalidCounter {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::NotANumber { field, found } => {
                let (name, least) = (field.words(), u8::from(*field == FieldName::Fullmove));
                say!(
                    "the {name} `{found}` is not a whole number",
                    "expected digits",
                    "write a number from {least} up, in digits alone"
                )
            }
            Self::CounterTooLarge { field, found } => {
                let name = field.words();
                say!("the {name} `{found}` is too large", "too large", "write a number up to 4294967295")
            }
            Self::FullStop { found } => {
                say!("`{found}` follows the move number", "it ends a sentence, and is no part of a FEN", "remove it")
            }
            Self::Dashes {} => say!(
                "the half-move clock and move number are written as dashes",
                "expected two numbers",
                "write `0 1` if they are not known",
            ),
        }
    }
}
