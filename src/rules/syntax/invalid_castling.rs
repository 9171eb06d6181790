use crate::chess::Color;
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "invalid-castling",
    group: Group::Syntax,
    summary: "an unknown or repeated castling letter, or a colour's third",
    explanation: "The third field is `-` or letters of `KQkq`. Chess960 may name a rook by its file. A colour has two \
                  rooks to castle with, so at most two letters.",
    fix: "Unsafe, for a repeated letter or a `-` among letters: drops it. `KQkk` may have meant `KQkq`.",
    bad: "r3k2r/8/8/4p3/4P3/8/8/R3K2R w KQkk - 0 20",
    good: "r3k2r/8/8/4p3/4P3/8/8/R3K2R w KQkq - 0 20",
};

cases! {
    InvalidCastling {
        Unknown "unknown" { found: String }
        Repeated "repeated" { found: String }
        Third "third" { found: String, color: Color }
    }
}

impl InvalidCastling {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Unknown { found } => say!(
                "`{found}` is not a castling right",
                "not a castling letter",
                "write `K` and `Q` for White's kingside and queenside, `k` and `q` for Black's, or just `-` for none",
            ),
            Self::Repeated { found } => {
                say!(
                    "the castling right `{found}` is repeated",
                    "written twice",
                    "remove it, or write the letter that was meant"
                )
            }
            Self::Third { found, color } => {
                say!(
                    "`{found}` is a third castling right for {color}",
                    "one too many",
                    "keep at most two letters for each colour"
                )
            }
        }
    }
}
