//! Playing moves: legal moves, their notations, and the positions of a game.
//!
//! [`MoveText::replay`] is the way in. It reads each move with [`notation`], finds the one legal move that it means
//! ([`resolve`]) and plays it on a [`Playable`]. The start may be any well-formed FEN, however impossible. This module
//! knows nothing of files or the wording of messages.
//!
//! The functions that every move passes through are `#[inline(always)]`. That keeps the move in registers from its
//! text to the board, and saves about a quarter of the time.

mod castling;
mod legal;
mod notation;
mod occurrences;
mod opening;
mod playable;
mod reason;
mod replay;
mod resolve;
mod sections;
mod start;
mod state;
#[cfg(test)]
pub(crate) mod tests;

pub use self::state::State;
pub(crate) use self::{
    notation::command::{Command, MissingKeyword, Start, commands, continues_command},
    notation::pgn::FIRST_NUMBERS,
    notation::tag::Tag,
    occurrences::{History, Occurrences, THREEFOLD},
    opening::{Opening, holds_a_move, is_mostly_moves, may_have_led_to, opening},
    playable::{Move, MoveKind, Playable},
    reason::{BadMove, CastlingObstacle, Reason, Threat, Unless},
    replay::{Ending, Event, MAX_HALF_MOVES, MAX_NESTING, MoveNotation, MoveText, Scope, respell},
    sections::{Section, comments, sections, tags},
    start::{chess960_array, standard_start, start_from},
    state::state,
};
