//! Where the moves that come with a position lead.

use super::plain::PlainMoves;
use crate::chess::Variant;
use crate::fen::{Convention, Fen};
use crate::game::{self, Event, History, Playable, Scope, State};

/// Where the moves of a UCI command or of a pasted game lead. See [`Options::play_moves`](crate::Options::play_moves).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AfterMoves {
    fen: Fen,
    variant: Variant,
    played: usize,
    occurrences: game::Occurrences,
    /// Whether a null move or another game follows, which was not played.
    pub(crate) stopped_early: bool,
}

impl AfterMoves {
    /// `None` if no move of the main line can be played.
    pub(super) fn of(moves: &PlainMoves<'_>, start: &Fen, variant: Variant) -> Option<AfterMoves> {
        let mut history = History::default();
        history.push(Playable::new(start, variant).fen());
        let ending = moves.replay_rarely(start, variant, Scope::MainLine, &mut |event| {
            if let Event::Move { after, .. } = event {
                history.push(after);
            }
        });
        (ending.played > 0).then(|| AfterMoves {
            occurrences: history.occurrences(),
            stopped_early: ending.null_move.is_some() || ending.next_game.is_some(),
            fen: ending.last,
            variant,
            played: ending.played,
        })
    }

    /// The position after the last move that was played, in the standard convention.
    pub fn fen(&self) -> &Fen {
        &self.fen
    }

    /// The same as a writer of `convention` spells it. The last move is known, so every convention is.
    pub fn spelling(&self, convention: Convention) -> Fen {
        game::respell(&self.fen, convention)
    }

    /// How many half-moves were played.
    pub fn played(&self) -> usize {
        self.played
    }

    /// How often the position has occurred in the game, this time included. 3 is a threefold repetition.
    pub fn occurrences(&self) -> usize {
        self.occurrences.as_position
    }

    /// What comparing the first four fields of the standard's FENs would count, which can be less.
    pub fn occurrences_as_text(&self) -> usize {
        self.occurrences.as_text
    }

    /// After how many half-moves any position of the game first occurred for the third time, if one did.
    pub fn first_threefold(&self) -> Option<usize> {
        self.occurrences.first_threefold
    }

    /// Whether the side to move is in check, mated or stalemated there.
    pub fn state(&self) -> Option<State> {
        game::state(&self.fen, self.variant)
    }
}
