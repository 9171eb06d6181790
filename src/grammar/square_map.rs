//! Which token of the placement stands for which square.

use super::tree::{Node, Placement, Symbol};
use crate::chess::{Board, Square};

pub(super) struct SquareMap<'a> {
    /// From a8 to h1, as a FEN lists them. `None` for a square that could not be read.
    symbols: [Option<&'a Node<Symbol>>; 64],
}

impl<'a> SquareMap<'a> {
    /// Reads each rank as far as it goes. A stray character ends it, unless that plainly stands for one square.
    pub(super) fn of(placement: &'a Placement) -> SquareMap<'a> {
        let all_ranks = || placement.ranks.iter().map(|rank| &rank.value);
        let skips_blanks = all_ranks().filter(|rank| !rank.is_blank()).count() == 8;
        let ranks = all_ranks().filter(|rank| !(skips_blanks && rank.is_blank()));
        let mut symbols = [None; 64];
        for (row, rank) in symbols.chunks_exact_mut(8).zip(ranks) {
            let mut squares = row.iter_mut();
            for symbol in &rank.symbols {
                match symbol.value {
                    Symbol::Stray(_) if rank.squares + rank.strays == 8 => _ = squares.next(),
                    Symbol::Stray(_) => break,
                    known => squares.by_ref().take(known.squares().into()).for_each(|square| *square = Some(symbol)),
                }
            }
        }
        SquareMap { symbols }
    }

    /// Each square that could be read, with its token.
    pub(super) fn squares(&self) -> impl Iterator<Item = (Square, &'a Node<Symbol>)> {
        (0..).zip(&self.symbols).filter_map(|(index, symbol)| Some((Square::from_index(index).flipped(), (*symbol)?)))
    }

    pub(super) fn board(&self) -> Board {
        let mut board = Board::EMPTY;
        for (square, symbol) in self.squares() {
            if let Symbol::Piece(piece) = symbol.value {
                board.put(square, piece);
            }
        }
        board
    }
}
