use crate::chess::bitboard::{BACK_RANKS, squares};
use crate::chess::{Board, Color, Role, Square};
use crate::rules::fault::cases;
use crate::rules::wording::{Wording, say};
use crate::rules::{Diagnostic, Entry, Group, Subject};

pub(in crate::rules) const ENTRY: Entry = Entry {
    name: "back-rank-pawn",
    group: Group::Position,
    summary: "a pawn on rank 1 or 8",
    explanation: "A pawn starts on its second rank, never moves back, and promotes on reaching the last.",
    fix: "None.",
    bad: "4k3/8/8/8/8/8/8/P3K3 w - - 0 40",
    good: "4k3/8/8/8/8/8/P7/4K3 w - - 0 40",
};

cases! {
    BackRankPawn {
        Pawn "pawn" { color: Color, square: Square }
    }
}

pub(in crate::rules) fn check(subject: &Subject<'_>, board: &Board, color: Color, found: &mut Vec<Diagnostic>) {
    for square in squares(board.men(color, Role::Pawn) & BACK_RANKS) {
        found.push(subject.at_men(BackRankPawn::Pawn { color, square }, square.bit()));
    }
}

impl BackRankPawn {
    pub(in crate::rules) fn wording(&self, _: Option<&str>) -> Wording {
        match self {
            Self::Pawn { color, square } => {
                let (pawn, rank) = (Role::Pawn.of(*color), square.rank() + 1);
                let why = if square.rank() == color.rank(0) {
                    "starts on its second rank and never moves back"
                } else {
                    "promotes on the last rank"
                };
                say!("there is a {pawn} on {square}", "a pawn on rank {rank}", "move or replace it: a pawn {why}")
            }
        }
    }
}
