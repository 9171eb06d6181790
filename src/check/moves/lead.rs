//! Telling from a position and the moves beside it how the two stand to each other.

use super::plain::PlainMoves;
use crate::chess::Variant;
use crate::fen::Fen;
use crate::game::{self, Event, Opening, Scope};
use crate::grammar::{Lead, Moves};

/// What one row shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fit {
    pub(crate) lead: Lead,
    /// Whether the moves can all be played so, if need be with the other side to move. Otherwise the lead is a guess.
    pub(crate) holds: bool,
    /// Whether there is only one move, which fits [`Lead::EachAlone`] too.
    pub(crate) is_lone_move: bool,
}

impl Fit {
    /// The lead that `moves` has is ignored.
    pub(crate) fn of(fen: &Fen, variant: Variant, moves: Moves, text: &[u8]) -> Fit {
        let played = |fen: &Fen, lead| play_all(fen, variant, Moves { lead, ..moves }, text);
        let holding = |lead, count: usize| Fit { lead, holds: true, is_lone_move: count == 1 };
        let from_the_start = played(fen, Lead::ToPosition);
        if from_the_start.as_ref().is_some_and(|(last, _)| last.key() == fen.key()) {
            return Fit { lead: Lead::ToPosition, holds: true, is_lone_move: false };
        }
        let readings = [fen.clone(), fen.with_other_side()].into_iter().flat_map(|fen| {
            [Lead::FromPosition, Lead::EachAlone].map(|lead| played(&fen, lead).map(|(_, count)| holding(lead, count)))
        });
        readings.flatten().next().unwrap_or_else(|| {
            let is_numbered = game::opening(PlainMoves::of(moves, text).movetext()) == Some(Opening::Numbered);
            let opens_a_game = is_numbered || from_the_start.is_some_and(|(_, count)| count > 1);
            Fit {
                lead: if opens_a_game { Lead::ToPosition } else { Lead::FromPosition },
                holds: false,
                is_lone_move: false,
            }
        })
    }

    /// Where `moves` lead from `fen`, if they can all be played.
    pub(crate) fn end(fen: &Fen, variant: Variant, moves: Moves, text: &[u8]) -> Option<Fen> {
        play_all(fen, variant, Moves { lead: Lead::FromPosition, ..moves }, text).map(|(last, _)| last)
    }
}

/// The last position and the number of moves, if every move of the main line can be played.
pub(super) fn play_all(fen: &Fen, variant: Variant, moves: Moves, text: &[u8]) -> Option<(Fen, usize)> {
    let (plain, mut played, mut has_failed) = (PlainMoves::of(moves, text), 0, false);
    let ending = plain.replay_rarely(&plain.start(fen)?, variant, Scope::MainLine, &mut |event| match event {
        Event::BadMove(_) => has_failed = true,
        _ => played += 1,
    });
    (!has_failed).then_some((ending.last, played))
}

impl Fen {
    pub(super) fn with_other_side(&self) -> Fen {
        Fen { side: !self.side, ..self.clone() }
    }
}
