use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say, write_or};
use crate::rules::{Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "adjacent-digits",
    group: Group::Syntax,
    summary: "two digits in a row in the placement",
    explanation: "One digit covers a whole run of empty squares. Some readers add two digits up, some read them as one \
                  number, and some refuse them.",
    fix: "Safe: writes their sum. Unsafe where a digit may have changed places with a man, as in `k43`.",
    bad: "4k3/8/8/44/8/8/4P3/4K3 w - - 0 1",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
};

cases! {
    AdjacentDigits {
        Digits "digits" { found: String, squares: u32 }
    }
}

impl AdjacentDigits {
    pub(in crate::rules) fn wording(&self, replacement: Option<&str>) -> Wording {
        match self {
            Self::Digits { found, squares } => {
                let help = write_or(replacement, "write each run of empty squares as one digit");
                say!("`{found}` is more than one digit in a row", "together {squares} empty squares", "{help}")
            }
        }
    }
}
