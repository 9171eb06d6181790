use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say, write_or};
use crate::rules::{Advice, Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "invalid-piece",
    group: Group::Syntax,
    summary: "a character that has no place in the placement",
    explanation: "The placement holds `PNBRQK` for White, `pnbrqk` for Black, the digits 1 to 8 and `/`. The letters are \
                  the English ones in every language. A board in another notation gets one report that names it.",
    fix: "Safe, for whitespace inside a rank of 8 squares: removes it. Safe, for a character in place of a `/`, for `-`, \
          `\\` or whitespace between all the ranks, for `.` as each empty square and for a grid of 64 squares: writes \
          the board as FEN does. Unsafe, for `S` as the knight and for German, French, Spanish or Dutch letters: writes \
          the English ones. Unsafe, for a character that is spare or can only be one digit: mends the rank.",
    bad: "4k3/8/8/8/8/8/4S3/4K3 w - - 0 1",
    good: "4k3/8/8/8/8/8/4N3/4K3 w - - 0 1",
};

cases! {
    InvalidPiece {
        NotAPiece "character" { found: String }
        NotARun "digit" { found: String }
        SpaceInPlacement "space" {}
        LineBreakInPlacement "line-break" {}
        ForASlash "for-a-slash" { found: String }
        PaddedSlashes "padded-slashes" {}
        TextBeforeBoard "text-before" { found: String }
        NotAFen "not-a-fen" { found: String }
        OtherDivider "divider" { found: String }
        BlankDivider "blank-divider" { line_breaks: bool }
        Diagram "diagram" {}
        Dots "dots" {}
        ProblemKnight "knight-as-s" {}
        ForeignLetters "language" { language: String }
        AmbiguousLetters "languages" { languages: String }
        AddressWithoutFen "address" {}
        MoveList "move-list" {}
        NoFenKeyword "no-fen-keyword" {}
    }
}

impl InvalidPiece {
    pub(in crate::rules) fn wording(&self, replacement: Option<&str>) -> Wording {
        match self {
            Self::NotAPiece { found } => say!(
                "`{found}` is not a piece",
                "not a piece",
                "use `PNBRQK` for White, `pnbrqk` for Black, 1 to 8 for empty squares, and `/` between ranks",
            ),
            Self::NotARun { found } => {
                say!(
                    "`{found}` is not a count of empty squares",
                    "not 1 to 8",
                    "count the empty squares with a digit from 1 to 8"
                )
            }
            Self::ForASlash { found } => say!("`{found}` stands between two ranks", "expected `/`", "write `/`"),
            Self::SpaceInPlacement {} => {
                let help = match replacement {
                    Some("") => "remove the space",
                    _ => "write the rank as 8 squares, with no space",
                };
                say!("there is a space inside the placement", "the placement goes on after this", "{help}")
            }
            Self::LineBreakInPlacement {} => say!(
                "there is a line break inside the placement",
                "the placement goes on in the next line",
                "join the lines, with nothing between them",
            ),
            Self::PaddedSlashes {} => {
                let help = write_or(replacement, "write the ranks on one line, with only `/` between them");
                say!("spaces or line breaks stand beside each `/`", "the placement goes on after this", "{help}")
            }
            Self::TextBeforeBoard { found } => {
                say!("`{found}` comes before the placement", "not part of a FEN", "remove it")
                    .advising(Advice::ReadAsText)
            }
            Self::NotAFen { found } => say!(
                "`{found}` is not a FEN",
                "expected a placement",
                "a FEN starts with 8 ranks, such as `4k3/8/8/8/8/8/8/4K3`; in a file, a comment starts with `#`",
            ),
            Self::OtherDivider { found } => {
                let help = write_or(replacement, "put `/` between the ranks");
                say!("the ranks are divided by `{found}`, not by `/`", "expected `/`", "{help}")
            }
            Self::BlankDivider { line_breaks } => {
                let found = if *line_breaks { "line breaks" } else { "spaces" };
                let help = write_or(replacement, "put `/` between the ranks");
                say!("the ranks are divided by {found}, not by `/`", "expected `/`", "{help}")
            }
            Self::Diagram {} => {
                let help = write_or(replacement, "put `/` between the ranks, and count the empty squares with digits");
                say!("the board is drawn as a grid of 64 squares", "a diagram, not a placement", "{help}")
            }
            Self::Dots {} => {
                let help = write_or(replacement, "count each run of empty squares with a digit from 1 to 8");
                say!("the empty squares are written as dots", "FEN counts them with a digit", "{help}")
            }
            Self::ProblemKnight {} => {
                let help = write_or(replacement, "write `N` or `n`");
                say!("the knight seems to be written `S`, as in chess problems", "FEN writes the knight `N`", "{help}")
            }
            Self::ForeignLetters { language } => {
                let help = write_or(replacement, "use `PNBRQK` for White and `pnbrqk` for Black");
                say!("the piece letters seem to be {language}", "FEN uses the English letters", "{help}")
            }
            Self::AmbiguousLetters { languages } => say!(
                "the piece letters may be {languages}, which give different boards",
                "FEN uses the English letters",
                "write `P` for a pawn, `N` a knight, `B` a bishop, `R` a rook, `Q` a queen and `K` a king",
            ),
            Self::MoveList {} => say!(
                "this is a list of moves, not a FEN",
                "expected a placement",
                "to have it read as a game from the start position, put `1.` before it",
            ),
            Self::NoFenKeyword {} => say!(
                "the word `fen` is missing after `position`",
                "expected `fen`",
                "write `position fen` and then the FEN",
            ),
            Self::AddressWithoutFen {} => say!(
                "this web address holds no FEN",
                "a link, with no position written in it",
                "open the page, and copy the position's FEN from there",
            ),
        }
    }
}
