use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "invalid-piece",
    group: Group::Syntax,
    summary: "a character that has no place in the placement",
    explanation: "The placement holds `PNBRQK` for White, `pnbrqk` for Black, the digits 1 to 8 and `/`. The letters are \
                  the English ones in every language.",
    fix: "Safe, for a space inside the placement: removes it.",
    bad: "4k3/8/8/8/8/8/4S3/4K3 w - - 0 1",
    good: "4k3/8/8/8/8/8/4N3/4K3 w - - 0 1",
};

cases! {
    InvalidPiece {
        NotAPiece "character" { found: String }
        NotARun "digit" { found: String }
        SpaceInPlacement "space" {}
        TextBeforeBoard "text-before" { found: String }
        NotAFen "not-a-fen" { found: String }
    }
}

impl InvalidPiece {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::NotAPiece { found } => say!(
                "`{found}` is not a piece",
                "not a piece",
                "use `PNBRQK` for White, `pnbrqk` for Black, 1 to 8 for empty squares, and `/` between ranks",
            ),
            Self::NotARun { found } => {
                say!(
                    "`{found}` is not a run of empty squares",
                    "not 1 to 8",
                    "count the empty squares with a digit from 1 to 8"
                )
            }
            Self::SpaceInPlacement {} => {
                say!("there is a space inside the placement", "the placement goes on after this", "remove the space")
            }
            Self::TextBeforeBoard { found } => {
                say!("`{found}` comes before the placement", "not part of a FEN", "remove it, or pass `--from text`")
            }
            Self::NotAFen { found } => say!(
                "`{found}` is not a FEN",
                "expected a placement",
                "a FEN starts with 8 ranks, such as `4k3/8/8/8/8/8/8/4K3`; in a file, a comment starts with `#`",
            ),
        }
    }
}
