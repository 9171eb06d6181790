//! Whether a board looks upside down, and the boards that may have been meant. This is likely, and never a proof.

use crate::chess::bitboard::{first, squares};
use crate::chess::{Board, Color, Role};

/// The men's weighted advance beyond the middle, in half-ranks, above which a board looks upside down. It is where
/// three in four final positions of real games are caught when turned, and under 3 in 1,000 when upright.
const THRESHOLD: i32 = 40;

/// Whether each army stands on the other's side.
#[inline]
pub(crate) fn looks_upside_down(board: &Board) -> bool {
    let king_rank = |color: Color| first(board.men(color, Role::King)).map(|king| king.rank());
    // This settles most upright boards at once, and holds for hardly any that the sum would catch.
    if let (Some(white), Some(black)) = (king_rank(Color::White), king_rank(Color::Black))
        && white < black
    {
        return false;
    }
    advance(board) > THRESHOLD
}

fn advance(board: &Board) -> i32 {
    let mut sum = 0;
    for color in Color::ALL {
        for square in squares(board.color(color)) {
            let is = |role: Role| i32::from(board.role(role) & square.bit() != 0);
            // Pawns count twice and kings three times, since they stray least.
            let weight = 1 + is(Role::Pawn) + 2 * is(Role::King);
            let half_ranks_past_middle = 2 * i32::from(color.rank(square.rank())) - 7;
            sum += weight * half_ranks_past_middle;
        }
    }
    sum
}

/// The board that was meant, if it was written as Black sees it.
pub(crate) fn turned_round(board: &Board) -> Board {
    Board::from_planes(board.planes().map(u64::reverse_bits))
}

/// The board that was meant, if it was written from rank 1.
pub(crate) fn read_from_rank_1(board: &Board) -> Board {
    Board::from_planes(board.planes().map(u64::swap_bytes))
}

/// The board that was meant, if upper case was taken for Black.
pub(crate) fn colors_swapped(board: &Board) -> Board {
    board.pieces().map(|(square, piece)| (square, piece.role.of(!piece.color))).collect()
}
