//! The counts that several rules share.

use crate::chess::bitboard::{BACK_RANKS, LIGHT};
use crate::chess::{Bitboard, Board, Color, Role};

/// One side's material.
#[derive(Clone, Copy)]
pub(crate) struct Army {
    pub(crate) men: u32,
    pub(crate) pawns: u32,
    /// A lower bound on its promoted pieces.
    pub(crate) promoted: u32,
}

impl Army {
    #[inline(always)]
    pub(crate) fn of(board: &Board, color: Color) -> Army {
        let beyond_start = |(set, start): (Bitboard, u32)| (0..start).fold(set, |set, _| without_one(set));
        let promoted = kinds(board, color).into_iter().fold(0, |all, kind| all | beyond_start(kind)).count_ones();
        Army { men: board.color(color).count_ones(), pawns: board.men(color, Role::Pawn).count_ones(), promoted }
    }

    #[inline(always)]
    pub(crate) fn both(board: &Board) -> [Army; 2] {
        [Army::of(board, Color::White), Army::of(board, Color::Black)]
    }

    pub(crate) fn is_too_large(self) -> bool {
        self.pawns + self.promoted > 8
    }

    pub(crate) fn lost(self) -> u32 {
        16u32.saturating_sub(self.men)
    }

    /// The pawns that are neither on the board nor needed for a promoted piece. Only these can have been captured.
    pub(crate) fn spare_pawns(self) -> u32 {
        8u32.saturating_sub(self.pawns + self.promoted)
    }
}

/// Whether each side has one king, no pawn on a back rank, and no more men than its pawns can give.
#[inline(always)]
pub(crate) fn is_possible(board: &Board, [white, black]: [Army; 2]) -> bool {
    let has_one_king = |color: Color| board.men(color, Role::King).is_power_of_two();
    has_one_king(Color::White)
        && has_one_king(Color::Black)
        && board.role(Role::Pawn) & BACK_RANKS == 0
        && !white.is_too_large()
        && !black.is_too_large()
}

/// `set` without its lowest square.
const fn without_one(set: Bitboard) -> Bitboard {
    set & set.wrapping_sub(1)
}

/// Each kind of piece that a pawn can become, with how many a side starts with, in Chess960 too.
#[inline]
fn kinds(board: &Board, color: Color) -> [(Bitboard, u32); 5] {
    let men = |role: Role| board.men(color, role);
    let bishops = men(Role::Bishop);
    [(men(Role::Queen), 1), (men(Role::Rook), 2), (men(Role::Knight), 2), (bishops & LIGHT, 1), (bishops & !LIGHT, 1)]
}

/// The pieces of each kind of which `color` has more than it started with.
pub(crate) fn surplus(board: &Board, color: Color) -> Bitboard {
    kinds(board, color).into_iter().filter(|(set, start)| set.count_ones() > *start).fold(0, |men, (set, _)| men | set)
}
