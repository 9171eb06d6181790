//! How often a game's last position has occurred.

use super::{MoveNotation, Playable, replay};
use crate::chess::Variant;
use crate::fen::Fen;

/// Both counts include the last position itself, so 3 is a threefold repetition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Occurrences {
    /// By the Laws of Chess, for which an en-passant square matters only if the capture is legal.
    pub(crate) as_position: usize,
    /// By comparing the first four fields in the standard convention, which can miss the first occurrence.
    pub(crate) as_text: usize,
}

/// Counts the position at which [`replay()`] ends, among the start and the position after each move.
pub(crate) fn occurrences(start: &Fen, variant: Variant, notation: MoveNotation, text: &[u8]) -> Occurrences {
    let last = replay(start, variant, notation, text, |_, _| {}).last;
    let last_key = last.key();
    let mut counts = Occurrences { as_position: 0, as_text: 0 };
    let mut count = |fen: &Fen| {
        if fen.key() == last_key {
            counts.as_position += 1;
            // Castling is always in X-FEN here, so only this field can differ between equal positions.
            counts.as_text += usize::from(fen.en_passant == last.en_passant);
        }
    };
    count(Playable::new(start, variant).fen());
    replay(start, variant, notation, text, |fen, _| count(fen));
    counts
}
