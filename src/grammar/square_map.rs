//! Which character of the placement stands for which square. It is worked out only when something points at a square.

use super::clean::Clean;
use super::placement::{is_symbol, ranks, width};
use super::record::Parsed;
use super::words::is_space;
use crate::chess::{Board, Piece, Square};
use crate::text::Span;

pub(crate) struct SquareMap<'a> {
    clean: Clean<'a>,
    /// For each square, the index of its character in the clean text, if it could be read.
    indices: [Option<u16>; 64],
}

impl<'a> SquareMap<'a> {
    pub(crate) fn new(source: &'a [u8], parsed: &Parsed) -> SquareMap<'a> {
        let clean = Clean::new(source, parsed.fields[0], parsed.form.escapes, &mut Vec::new());
        let indices = lay_out(clean.text(), Span::new(0, clean.text().len()));
        SquareMap { clean, indices }
    }

    /// The character that covers `square`, and the man that it stands for.
    pub(crate) fn get(&self, square: Square) -> Option<(Span, Option<Piece>)> {
        let index = usize::from(self.indices[square.index()]?);
        Some((self.clean.origin(Span::sized(index, 1)), Piece::from_letter(char::from(self.clean.text()[index]))))
    }

    pub(super) fn board(text: &[u8], field: Span) -> Board {
        let mut board = Board::EMPTY;
        for (square, index) in (0..64).map(Square::from_index).zip(lay_out(text, field)) {
            if let Some(piece) = index.and_then(|index| Piece::from_letter(char::from(text[usize::from(index)]))) {
                board.put(square, piece);
            }
        }
        board
    }
}

/// Reads each rank as far as it goes. An invalid character ends it, unless it plainly stands for one square.
fn lay_out(text: &[u8], field: Span) -> [Option<u16>; 64] {
    let mut indices = [None; 64];
    for (row, rank) in indices.chunks_exact_mut(8).rev().zip(ranks(text, field)) {
        let mut squares = row.iter_mut();
        for index in rank.span.range().filter(|&index| !is_space(text[index])) {
            if is_symbol(text[index]) {
                squares.by_ref().take(width(text[index])).for_each(|square| *square = Some(index as u16));
            } else if rank.squares + rank.invalid == 8 {
                squares.next();
            } else {
                break;
            }
        }
    }
    indices
}
