use crate::chess::Square;
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say, write_or};
use crate::rules::{Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "invalid-en-passant",
    group: Group::Syntax,
    summary: "an en-passant field that is not `-` or a square on rank 3 or 6",
    explanation: "The fourth field names the square that a pawn has just passed over, not the one that it stands on.",
    fix: "Safe, for an upper-case file and for the pawn's own square: writes the square behind the pawn. Unsafe, for a \
          character too many or two in each other's place: mends that.",
    bad: "4k3/8/8/8/4P3/8/8/4K3 b - e4 0 1",
    good: "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1",
};

cases! {
    InvalidEnPassant {
        NotASquare "square" { found: String }
        PawnsOwnSquare "pawn-square" { found: String, square: Square }
    }
}

impl InvalidEnPassant {
    pub(in crate::rules) fn wording(&self, replacement: Option<&str>) -> Wording {
        match self {
            Self::NotASquare { found } => {
                let help =
                    write_or(replacement, "write `-`, or the square on rank 3 or 6 that a pawn has just passed over");
                say!("`{found}` is not an en-passant square", "expected `-`, a3 to h3 or a6 to h6", "{help}")
            }
            Self::PawnsOwnSquare { found, square } => say!(
                "`{found}` is the pawn's own square",
                "expected the square behind the pawn",
                "write `{square}`, the square that it passed over",
            ),
        }
    }
}
