//! Which token of the placement stands for which square.

use super::tree::{Node, Placement, Symbol};
use crate::chess::{Board, Square};

/// Shows `visit` each token that covers squares, with the first of them. A run may reach past the edge of the board.
///
/// It reads each rank as far as it goes. A stray character ends it, unless that plainly stands for one square.
pub(super) fn lay_out(placement: &Placement, mut visit: impl FnMut(Square, &Node<Symbol>)) {
    let all_ranks = || placement.ranks.iter().map(|rank| &rank.value);
    let skips_blanks = all_ranks().filter(|rank| !rank.is_blank()).count() == 8;
    let ranks = all_ranks().filter(|rank| !(skips_blanks && rank.is_blank()));
    for (index, rank) in (0..8).rev().zip(ranks) {
        let mut file = 0;
        for symbol in &rank.symbols {
            let Some(square) = Square::new(file, index) else { break };
            let covered = symbol.value.squares();
            match symbol.value {
                _ if covered > 0 => visit(square, symbol),
                Symbol::Stray(_) if rank.squares + rank.strays == 8 => file += 1,
                Symbol::Stray(_) => break,
                _ => {}
            }
            file += covered;
        }
    }
}

/// The men of `placement`, on the squares that could be read.
pub(super) fn board_of(placement: &Placement) -> Board {
    // One bitboard for each of the four bits of a man's code.
    let mut planes = [0; 4];
    lay_out(placement, |square, symbol| {
        let code = if let Symbol::Piece(piece) = symbol.value { Board::code(piece) } else { 0 };
        for (bit, plane) in planes.iter_mut().enumerate() {
            *plane |= square.bit() * u64::from(code >> bit & 1);
        }
    });
    Board::from_planes(planes)
}
