//! The screen: whether a whole record passes every rule of [`lint`](super::lint), with no word on what is wrong.
//!
//! Nearly every record does, and asking only that is quicker, since no field can be unknown and nothing is reported.
//! `lint` is the plain twin. A rule that is added there must be added here, or its own example will not set it off.

use super::counters::clock_exceeds_game::half_moves_played;
use crate::chess::bitboard::first;
use crate::chess::processor::with_newer_instructions;
use crate::chess::{DoublePush, Position, Role, Variant};
use crate::fen::Values;
use crate::semantic::capture_order::Budget;
use crate::semantic::census::{self, Army};
use crate::semantic::last_move::{self, Last};
use crate::semantic::parity;

/// Whether all six fields are certain, and no `position`, `history` or `counters` rule fires.
#[inline(always)]
pub(crate) fn passes_screen(values: &Values, variant: Variant) -> bool {
    with_newer_instructions(
        #[inline(always)]
        move || screen(values, variant).is_some(),
    )
}

/// `None` at the first fault.
#[inline(always)]
fn screen(values: &Values, variant: Variant) -> Option<()> {
    let (board, turn, clock, fullmove) = (values.board.as_ref()?, values.side?, values.halfmove?, values.fullmove?);
    require(fullmove > 0 && clock <= half_moves_played(fullmove, turn))?;

    let armies = Army::both(board);
    require(census::is_possible(board, armies))?;
    let holders = values.castling?.holders(board, variant)?;
    let waiting_king = first(board.men(!turn, Role::King))?;
    require(board.attackers(waiting_king, turn) == 0)?;
    require(last_move::flaw_of_men(board, armies, holders, variant, Some(&mut Budget::full())).is_none())?;
    require(parity::contradiction(board, turn, variant).is_none())?;

    let last = match values.en_passant? {
        None if last_move::has_plain_last_move(board, turn, holders) => return Some(()),
        None => Last::Dash,
        Some(_) if clock > 0 => return None,
        Some(square) => Last::Push(DoublePush::over(board, turn, square).ok()?),
    };
    require(last_move::obstacle(&Position { board: *board, turn, holders, variant }, last).is_none())
}

fn require(holds: bool) -> Option<()> {
    holds.then_some(())
}
