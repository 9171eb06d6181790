//! Starting positions.

use crate::chess::Role::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use crate::chess::{Board, Color, Square};
use crate::fen::{Castling, Fen};

/// A side's pieces, from file a to file h.
pub(crate) type Array = [Role; 8];

pub(crate) const STANDARD_ARRAY: Array = [Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook];

/// The start of standard chess, which UCI calls `startpos`.
pub(crate) fn standard_start() -> Fen {
    start_from(STANDARD_ARRAY, STANDARD_ARRAY)
}

/// The start with these pieces behind the pawns. The two arrays differ only in double Chess960.
pub(crate) fn start_from(white: Array, black: Array) -> Fen {
    let mut board = Board::EMPTY;
    for (color, array) in [(Color::White, white), (Color::Black, black)] {
        for (file, role) in (0..8).zip(array) {
            board.put(Square::at(file, color.rank(0)), role.of(color));
            board.put(Square::at(file, color.rank(1)), Pawn.of(color));
        }
    }
    let castling = Castling::from_letters(*b"KQkq");
    Fen { board, side: Color::White, castling, en_passant: None, halfmove: 0, fullmove: 1 }
}

/// The array that has this number, modulo 960, in Scharnagl's numbering. The standard one is 518.
pub(crate) fn chess960_array(number: usize) -> Array {
    /// The ways to put two knights among three other pieces.
    const KNIGHTS: [(usize, usize); 10] =
        [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];

    let (number, light_bishop) = (number / 4, number % 4 * 2 + 1);
    let (number, dark_bishop) = (number / 4, number % 4 * 2);
    let (number, queen) = (number / 6, number % 6);
    let (first_knight, second_knight) = KNIGHTS[number % 10];

    let mut pieces = vec![Rook, King, Rook];
    pieces.insert(first_knight, Knight);
    pieces.insert(second_knight, Knight);
    pieces.insert(queen, Queen);
    pieces.insert(light_bishop.min(dark_bishop), Bishop);
    pieces.insert(light_bishop.max(dark_bishop), Bishop);
    std::array::from_fn(|file| pieces[file])
}
