//! The counts that several rules share.

use crate::chess::bitboard::LIGHT;
use crate::chess::{Bitboard, Board, Color, Role};

/// One side's material.
#[derive(Clone, Copy)]
pub(super) struct Army {
    pub(super) men: u32,
    pub(super) pawns: u32,
    /// A lower bound on its promoted pieces.
    pub(super) promoted: u32,
}

impl Army {
    #[inline]
    pub(super) fn of(board: &Board, color: Color) -> Army {
        let beyond_start = |(set, start): (Bitboard, u32)| (0..start).fold(set, |set, _| set & set.wrapping_sub(1));
        let promoted = kinds(board, color).into_iter().fold(0, |all, kind| all | beyond_start(kind)).count_ones();
        Army { men: board.color(color).count_ones(), pawns: board.men(color, Role::Pawn).count_ones(), promoted }
    }

    #[inline]
    pub(super) fn both(board: &Board) -> [Army; 2] {
        [Army::of(board, Color::White), Army::of(board, Color::Black)]
    }

    pub(super) fn is_too_large(self) -> bool {
        self.pawns + self.promoted > 8
    }

    pub(super) fn lost(self) -> u32 {
        16u32.saturating_sub(self.men)
    }
}

/// Each kind of piece that a pawn can become, with how many a side starts with, in Chess960 too.
#[inline]
fn kinds(board: &Board, color: Color) -> [(Bitboard, u32); 5] {
    let men = |role: Role| board.men(color, role);
    let bishops = men(Role::Bishop);
    [(men(Role::Queen), 1), (men(Role::Rook), 2), (men(Role::Knight), 2), (bishops & LIGHT, 1), (bishops & !LIGHT, 1)]
}

/// The pieces of each kind of which `color` has more than it started with.
pub(super) fn surplus(board: &Board, color: Color) -> Bitboard {
    kinds(board, color).into_iter().filter(|(set, start)| set.count_ones() > *start).fold(0, |men, (set, _)| men | set)
}
