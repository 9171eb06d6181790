//! Whose move it is, when only knights and rooks can have moved.
//!
//! Standard chess only. It relies on [`regions`](super::regions) having found the other pieces at home.

use crate::chess::bitboard::{LIGHT, rank};
use crate::chess::{Bitboard, Board, Color, Role, Variant};

/// The knights and rooks on light squares, if their number proves that it is the other side's move.
#[inline(always)]
pub(crate) fn contradiction(board: &Board, turn: Color, variant: Variant) -> Option<Bitboard> {
    let unmoved = board.men(Color::White, Role::Pawn) == rank(1) && board.men(Color::Black, Role::Pawn) == rank(6);
    if !unmoved || variant != Variant::Standard || board.occupied().count_ones() != 32 {
        return None;
    }
    let men = (board.role(Role::Knight) | board.role(Role::Rook)) & LIGHT;
    let to_move = if men.count_ones().is_multiple_of(2) { Color::White } else { Color::Black };
    (to_move != turn).then_some(men)
}
