use serde::Serialize;

use super::Spellings;
use crate::check;
use crate::fen::{Convention, Fen};
use crate::game::State;

/// Where the moves of a UCI command or of a pasted game lead.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct AfterMoves {
    /// The position after the last move that was played, in the standard convention.
    pub fen: Fen,
    /// The same under each convention.
    pub spellings: Spellings,
    /// How many half-moves were played. An illegal move stops the game.
    pub played: usize,
    /// How often the position has occurred in the game, this time included.
    pub occurrences: usize,
    /// What comparing the first four fields of the standard's FENs would count.
    pub occurrences_as_text: usize,
    /// After how many half-moves any position first occurred for the third time, if one did.
    pub first_threefold: Option<usize>,
    /// Whether the side to move is in check, mated or stalemated there.
    pub state: Option<State>,
}

impl AfterMoves {
    pub(super) fn new(after: &check::AfterMoves) -> AfterMoves {
        let [standard, xfen, legal] =
            [Convention::Standard, Convention::Xfen, Convention::Legal].map(|it| Some(after.spelling(it)));
        AfterMoves {
            fen: after.fen().clone(),
            spellings: Spellings { standard, xfen, legal },
            played: after.played(),
            occurrences: after.occurrences(),
            occurrences_as_text: after.occurrences_as_text(),
            first_threefold: after.first_threefold(),
            state: after.state(),
        }
    }
}
