use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};
use crate::text::code_point;

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "lookalike-character",
    group: Group::Syntax,
    summary: "a Unicode character that stands for a FEN character",
    explanation: "A FEN is ASCII. Word processors and keyboards put in other dashes, spaces and digits, Cyrillic and \
                  Greek twins, and figurines. Each is read as what it stands for, so the rest is still checked.",
    fix: "Safe: writes the ASCII character, or `- -` for an em dash in place of two fields. None, for the curly \
          quotes of a PGN tag.",
    bad: "4k3/8/8/8/8/8/4P3/4K3 w – - 0 1",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
};

cases! {
    LookalikeCharacter {
        Lookalike "character" { code_point: char, stands_for: u8 }
        Figurines "figurines" {}
        TwoDashes "two-dashes" {}
        CurlyQuotes "curly-quotes" {}
    }
}

impl LookalikeCharacter {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Lookalike { code_point: c, stands_for } => {
                let code = code_point(*c);
                let meant =
                    if *stands_for == b' ' { "a space".to_owned() } else { format!("`{}`", char::from(*stands_for)) };
                let resemblance = match c {
                    '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => "is the Arabic-Indic digit for",
                    '\u{640}' => "is what an Arabic keyboard has for",
                    _ => "only looks like",
                };
                say!("{code} {resemblance} {meant}", "not ASCII", "replace it with {meant}")
            }
            Self::Figurines {} => say!(
                "the pieces are written as figurines",
                "FEN uses letters",
                "write `PNBRQK` for White and `pnbrqk` for Black",
            ),
            Self::TwoDashes {} => {
                say!(
                    "two dashes seem to have been autocorrected into one long dash",
                    "one dash for two fields",
                    "write `- -`"
                )
            }
            Self::CurlyQuotes {} => say!(
                "the FEN stands in curly quotes",
                "not a plain quote",
                "write `\"` before and after it, since a PGN reader knows no other quote",
            ),
        }
    }
}
