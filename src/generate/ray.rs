use crate::chess::bitboard::set_of;
use crate::chess::{Bitboard, Square};

/// The squares from `from` to the edge of the board, in steps of so many files and ranks. `from` is not among them.
pub(super) fn ray(from: Square, files: i8, ranks: i8) -> Bitboard {
    let step = |square: &Square| {
        Square::new(square.file().wrapping_add_signed(files), square.rank().wrapping_add_signed(ranks))
    };
    set_of(std::iter::successors(step(&from), step))
}
