use crate::fen::FieldName;
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "invalid-separator",
    group: Group::Syntax,
    summary: "something other than a space between fields, or a space within one",
    explanation: "One space separates the fields. `_`, `%20` and `+` are left over from a web address, and `,` from a \
                  table. Within a whole web address they are no fault.",
    fix: "Safe: leaves one space between the fields, and none within them. Unsafe where the counters may be something \
          else, as in `1,25` and `w - -1 12`, or a character may be missing or spare, as in `K kq`.",
    bad: "4k3/8/8/8/8/8/4P3/4K3_w_-_-_0_1",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
};

cases! {
    InvalidSeparator {
        WrongSeparator "wrong" { found: String }
        NoSeparator "absent" { before: FieldName }
        NoSeparators "several-absent" {}
        Inside "inside" { field: FieldName }
        Moved "moved" {}
    }
}

impl InvalidSeparator {
    pub(in crate::rules) fn wording(&self, replacement: Option<&str>) -> Wording {
        match self {
            Self::WrongSeparator { found } => {
                say!("`{found}` stands between the fields", "expected a space", "put one space between the fields")
            }
            Self::Inside { field } => {
                let name = field.words();
                say!("there is a space inside the {name}", "the field goes on after this", "remove the space")
            }
            Self::Moved {} => {
                say!("a space is one character off", "in each other's place", "swap these two characters")
            }
            Self::NoSeparators {} => {
                let doubt = if replacement.is_some() { "" } else { "; the digits can be two counters in several ways" };
                say!(
                    "the fields have run together, with no spaces between them",
                    "a new field starts here",
                    "put one space between the fields{doubt}",
                )
            }
            Self::NoSeparator { before } => {
                let field = before.words();
                say!(
                    "there is no space before the {field}",
                    "a new field starts here",
                    "put one space between the fields"
                )
            }
        }
    }
}
