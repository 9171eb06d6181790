use crate::chess::{Color, Role, Square};
use crate::rules::fault::{Squares, cases};
use crate::rules::wording::{Wording, say};
use crate::rules::{Entry, Group};
use crate::text::count;

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "stranded-piece",
    group: Group::History,
    summary: "a piece that is walled off from where it started",
    explanation: "A pawn on its second rank, a bishop shut in at home by such pawns, and a king or rook that holds a right \
                  have never moved, so nothing has ever passed through them. A bishop, rook or queen that they cut off \
                  from its starting square was a pawn: that needs a pawn to spare, and a square in its region on which a \
                  pawn can promote. A king must connect to its own start, and never stood where an unmoved pawn attacks. \
                  The rule is off in Chess960, where the starting squares are unknown.",
    fix: "None.",
    bad: "4k3/8/8/8/8/8/1P6/B3K3 w - - 0 40",
    good: "4k3/8/8/8/8/1P6/8/B3K3 w - - 0 40",
};

cases! {
    StrandedPiece {
        WalledOff "walled-off" { color: Color, role: Role, square: Square }
        NoSparePawn "no-spare-pawn" { color: Color, pieces: Squares, pawns: u32, promoted: u32 }
    }
}

impl StrandedPiece {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::WalledOff { color, role, square } => {
                let piece = role.of(*color);
                let why = match role {
                    Role::King => {
                        "men that never moved, and the squares that unmoved pawns attack, cut it off from its start"
                    }
                    _ => {
                        "men that never moved cut it off from its start, and from every square where a pawn could promote"
                    }
                };
                say!("the {piece} cannot have reached {square}", "walled off", "{why}")
            }
            Self::NoSparePawn { color, pieces, pawns, promoted } => {
                let (pawns, promoted) = (count(*pawns, "pawn"), count(*promoted, "promoted piece"));
                say!(
                    "{color} has no pawn to spare for a promoted piece on {pieces}",
                    "cut off from its start",
                    "men that never moved wall it off from its start, so it was a pawn; that makes {promoted} beside \
                 {pawns}, from 8",
                )
            }
        }
    }
}
