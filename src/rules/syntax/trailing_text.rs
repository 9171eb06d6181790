use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Advice, Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "trailing-text",
    group: Group::Syntax,
    summary: "text after the sixth field, or a second FEN",
    explanation: "A FEN ends with the move number. A line of EPD may go on after it. In a cell or a JSON string, only \
                  EPD operations may follow, each ended by `;`.",
    fix: "None, since the text may matter.",
    bad: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 draw",
    good: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1",
};

cases! {
    TrailingText {
        Text "text" { found: String }
        BrokenOperation "operation" { found: String }
        NoMovesKeyword "no-moves-keyword" {}
        SeveralFens "several" { count: u32 }
        SeveralGames "games" { count: u32 }
        LostLineBreak "lost-line-break" {}
    }
}

impl TrailingText {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Text { found } => say!("`{found}` follows the last field", "a FEN ends before this", "remove it",)
                .advising(Advice::ReadAsEpd),
            Self::BrokenOperation { found } => say!(
                "`{found}` follows the last field, and is not all EPD operations",
                "expected operations such as `bm e4;`",
                "start each operation with its name and end it with `;`, or remove the text",
            ),
            Self::NoMovesKeyword {} => say!(
                "the word `moves` is missing before the moves",
                "expected `moves`",
                "write `moves` between the position and its moves, as in `position startpos moves e2e4`",
            ),
            Self::LostLineBreak {} => say!(
                "a second position is joined to this record",
                "a line break is missing before this",
                "start a new line here; this happens when a file with no final line break is joined to another",
            ),
            Self::SeveralGames { count } => {
                say!("the text holds {count} games, not one", "the second starts here", "check them one at a time")
            }
            Self::SeveralFens { count } => {
                say!("the text holds {count} FENs, not one", "the second starts here", "check them one at a time")
                    .advising(Advice::ReadAsText)
            }
        }
    }
}
