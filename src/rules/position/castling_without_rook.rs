use crate::chess::{Color, Square};
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "castling-without-rook",
    group: Group::Position,
    summary: "a castling right whose rook is gone",
    explanation: "A rook that moves or is captured loses its right for good. In Chess960, `K` and `Q` mean the outermost \
                  rook on that side of the king, and a file letter the rook on that file.",
    fix: "Unsafe: drops the right.",
    bad: "4k3/8/8/8/8/8/8/R3K3 w KQ - 0 40",
    good: "4k3/8/8/8/8/8/8/R3K3 w Q - 0 40",
};

cases! {
    CastlingWithoutRook {
        RightWithoutRook "rook" { color: Color, letter: u8, square: Option<Square> }
    }
}

impl CastlingWithoutRook {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::RightWithoutRook { color, letter, square } => {
                let letter = char::from(*letter);
                let home = square.map_or("that side of the king".to_owned(), |square| square.to_string());
                say!(
                    "{color} has the castling right `{letter}`, but no rook on {home}",
                    "needs a rook on {home}",
                    "remove `{letter}`: the right went with the rook",
                )
            }
        }
    }
}
