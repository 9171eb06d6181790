//! How often the positions of a game have occurred.

use std::collections::HashMap;

use crate::chess::Square;
use crate::fen::{Fen, PositionKey};

/// A player may claim a draw when a position occurs this often.
pub(crate) const THREEFOLD: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Occurrences {
    /// Of the last position, itself included, by the Laws of Chess. For those an en-passant square matters only if the
    /// capture is legal.
    pub(crate) as_position: usize,
    /// The same by comparing the first four fields in the standard convention, which can miss the first occurrence.
    pub(crate) as_text: usize,
    /// After how many half-moves any position first occurred for the third time.
    pub(crate) first_threefold: Option<usize>,
}

/// The start of a game and the position after each move, with the square that the standard convention names.
#[derive(Default)]
pub(crate) struct History(Vec<(PositionKey, Option<Square>)>);

impl History {
    /// Castling must be in X-FEN, so that only the en-passant field can differ between equal positions.
    pub(crate) fn push(&mut self, fen: &Fen) {
        self.0.push((fen.key(), fen.en_passant));
    }

    pub(crate) fn occurrences(&self) -> Occurrences {
        let (mut times, last) = (HashMap::new(), self.0.last());
        let first_threefold =
            self.0.iter().position(|(key, _)| *times.entry(key).and_modify(|it| *it += 1).or_insert(1) == THREEFOLD);
        Occurrences {
            as_position: self.0.iter().filter(|(key, _)| Some(key) == last.map(|(key, _)| key)).count(),
            as_text: self.0.iter().filter(|&text| Some(text) == last).count(),
            first_threefold,
        }
    }
}
