//! Which character of the placement stands for which square.

use super::placement::Placement;
use super::rank::Symbol;
use crate::chess::{Board, Square};
use crate::text::Span;

/// Shows `visit` each symbol that covers squares, after the first of them. A run may reach past the edge of the board.
///
/// It reads each rank as far as it goes. A stray character ends it, unless that plainly stands for one square.
pub(in crate::grammar) fn lay_out(placement: &Placement<'_>, mut visit: impl FnMut(Square, Span, Symbol)) {
    for (index, rank) in (0..8).rev().zip(&placement.ranks) {
        let mut file = 0;
        for (span, symbol) in rank.symbols() {
            let Some(square) = Square::new(file, index) else { break };
            match symbol {
                _ if symbol.squares() > 0 => visit(square, span, symbol),
                Symbol::Stray(_) if rank.adds_up_with_strays() => file += 1,
                Symbol::Stray(_) => break,
                _ => {}
            }
            file += symbol.squares();
        }
    }
}

/// The men of `placement`, on the squares that could be read.
pub(in crate::grammar) fn board_of(placement: &Placement<'_>) -> Board {
    let mut board = Board::EMPTY;
    lay_out(placement, |square, _, symbol| {
        if let Symbol::Piece(piece) = symbol {
            board.put(square, piece);
        }
    });
    board
}
