use crate::fen::FieldName;
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "field-order",
    group: Group::Syntax,
    summary: "two fields in each other's place",
    explanation: "The order is placement, side to move, castling rights, en-passant square, half-move clock and move \
                  number.",
    fix: "Safe: swaps them. Unsafe where they are no neighbours, or where one may be a mistyped field in its right \
          place, as in `w - K 0 1`.",
    bad: "4k3/8/8/8/8/8/4P3/4K3 - w - 0 1",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
};

cases! {
    FieldOrder {
        Swapped "swapped" { first: FieldName, second: FieldName }
    }
}

impl FieldOrder {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        let Self::Swapped { first, second } = self;
        let (first, second) = (first.words(), second.words());
        say!("the {first} and the {second} are in each other's place", "expected the {first}", "swap them")
    }
}
