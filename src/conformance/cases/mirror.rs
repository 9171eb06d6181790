//! The same case for the other colour, or on the other wing.

use crate::chess::{Piece, Square};
use crate::conformance::case::Case;
use crate::fen::{Castling, Fen};
use crate::game::Move;

pub(super) fn with_colors_swapped(case: &Case) -> Option<Case> {
    let Fen { board, side, castling, .. } = case.start;
    let board = board.pieces().map(|(square, Piece { color, role })| (square.flipped(), role.of(!color))).collect();
    let rooks = castling.rooks(&case.start.board).map(Square::flipped);
    let castling = Castling::from_rooks(&board, rooks).ok()?;
    let en_passant = case.start.en_passant.map(Square::flipped);
    let start = Fen { board, side: !side, castling, en_passant, ..case.start };
    Case::new(&start, &moves_through(Square::flipped, case), case.variant)
}

/// For a case without castling rights, since castling is not the same on both wings.
pub(super) fn with_files_reversed(case: &Case) -> Option<Case> {
    let reversed = |square: Square| Square::at(7 - square.file(), square.rank());
    let board = case.start.board.pieces().map(|(square, piece)| (reversed(square), piece)).collect();
    let start = Fen { board, en_passant: case.start.en_passant.map(reversed), ..case.start };
    Case::new(&start, &moves_through(reversed, case), case.variant)
}

fn moves_through(mirror: fn(Square) -> Square, case: &Case) -> Vec<Move> {
    case.moves.iter().map(|&played| Move { from: mirror(played.from), to: mirror(played.to), ..played }).collect()
}
