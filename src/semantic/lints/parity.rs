//! `wrong-side-to-move`. Standard chess only, and after the region rule, which pins the other pieces to their homes.

use crate::chess::bitboard::{LIGHT, rank};
use crate::chess::{Bitboard, Color, Position, Role, Variant};
use crate::rules::Fault;
use crate::rules::history::WrongSideToMove;

/// The fault, and the knights and rooks on light squares.
#[inline]
pub(super) fn check(&Position { ref board, turn, variant, .. }: &Position) -> Option<(Fault, Bitboard)> {
    let unmoved = board.men(Color::White, Role::Pawn) == rank(1) && board.men(Color::Black, Role::Pawn) == rank(6);
    if !unmoved || variant != Variant::Standard || board.occupied().count_ones() != 32 {
        return None;
    }
    let men = (board.role(Role::Knight) | board.role(Role::Rook)) & LIGHT;
    let light = men.count_ones();
    (light % 2 != turn as u32).then_some((Fault::from(WrongSideToMove::Parity { side: turn, light }), men))
}
