//! Some move must have led to a position, from one that was possible itself.

use std::ops::ControlFlow;

use super::capture_order::{self, Budget};
use super::census::{self, Army};
pub(crate) use super::retract::Unmove;
use super::retract::{self, Kind};
use super::{open_files, pawn_origins, regions};
use crate::chess::bitboard::{any_step, diagonal_step, first, knight_step, straight_step};
use crate::chess::{Bitboard, Board, Color, DoublePush, Position, Role, Variant, attacks};

/// How many half-moves are taken back at most, and how many earlier positions are examined in all. Where either runs
/// out, the position is given the benefit of the doubt.
const DEPTH: u32 = 6;
const MOST_POSITIONS: u32 = 2000;

/// What the en-passant field says of the last move.
#[derive(Clone, Copy)]
pub(crate) enum Last {
    Push(DoublePush),
    /// Not a double push that can be captured: every convention would name that.
    Dash,
    Unknown,
}

/// Why no last move exists.
pub(crate) enum Obstacle {
    /// Every un-move leaves the side to move in check, if there is one at all.
    NoMove,
    /// These men were giving check before the double push.
    CheckBefore(DoublePush, Bitboard),
    /// Only this double push fits, and the field has a dash.
    NeedsSquare(DoublePush),
    /// Every un-move that fits leads to an impossible position, as this one does.
    Earlier(Unmove, Flaw),
}

/// Why an earlier position is impossible.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flaw {
    Material,
    Pawns,
    StrandedPiece,
    Check,
    NoLastMove,
}

/// Why no move can have led to `position`, whose material is possible and whose side to move gives no check.
pub(crate) fn obstacle(position: &Position, last: Last) -> Option<Obstacle> {
    if !matches!(last, Last::Push(_)) && has_plain_last_move(&position.board, position.turn, position.holders) {
        return None;
    }
    Search { positions: MOST_POSITIONS, captures: Budget::full() }.obstacle(position, last, DEPTH)
}

/// Whether naming the square of `push` is what would make `position` impossible. Any position will do.
pub(super) fn rules_out(position: &Position, push: DoublePush) -> bool {
    let Position { board, turn, .. } = position;
    if push.follows_a_check(board) {
        return true;
    }
    let armies = Army::both(board);
    let can_be_searched = census::is_possible(board, armies) && board.checkers(!*turn) == 0;
    can_be_searched && obstacle(position, Last::Push(push)).is_some() && board_flaw(position, None).is_none()
}

/// What is impossible about the board alone. The order of captures is searched for if there is a `budget` for it.
fn board_flaw(position: &Position, budget: Option<&mut Budget>) -> Option<Flaw> {
    let board = &position.board;
    let armies = Army::both(board);
    if armies.iter().any(|army| army.is_too_large()) {
        return Some(Flaw::Material);
    }
    flaw_of_men(board, armies, position.holders, position.variant, budget)
}

/// The same for a board whose material is possible: why its pieces or pawns cannot have got where they stand.
#[inline(always)]
pub(crate) fn flaw_of_men(
    board: &Board,
    mut armies: [Army; 2],
    holders: Bitboard,
    variant: Variant,
    budget: Option<&mut Budget>,
) -> Option<Flaw> {
    let mut is_stranded = false;
    if variant == Variant::Standard {
        regions::analyse(board, holders, &mut armies, &mut |_| is_stranded = true);
    }
    if is_stranded {
        return Some(Flaw::StrandedPiece);
    }
    let [white, black] = armies;
    let pawns_are_impossible = pawn_origins::analyse(board, Color::White, black.lost()).is_some()
        || pawn_origins::analyse(board, Color::Black, white.lost()).is_some()
        || open_files::analyse(board, armies).is_some()
        || budget.is_some_and(|budget| capture_order::is_impossible(board, armies, budget));
    pawns_are_impossible.then_some(Flaw::Pawns)
}

/// The cheap exit: there is no check, and a piece can step back with both squares off the lines to the other king.
#[inline(always)]
pub(crate) fn has_plain_last_move(board: &Board, turn: Color, holders: Bitboard) -> bool {
    let Some(king) = first(board.men(turn, Role::King)) else { return true };
    let lines = attacks::lines(king);
    let free = |role: Role| board.men(!turn, role) & !holders & !lines;
    let (royals, vacant) = (free(Role::Queen) | free(Role::King), !board.occupied());
    let steps = (straight_step(free(Role::Rook) | royals) | diagonal_step(free(Role::Bishop) | royals)) & !lines;
    let can_step_back = steps & vacant != 0
        || knight_step(free(Role::Knight)) & !attacks::knight(king) & vacant != 0
        || any_step(free(Role::King)) & !attacks::king(king) & vacant != 0;
    can_step_back && board.attackers(king, !turn) == 0
}

/// What is left to spend.
struct Search {
    positions: u32,
    captures: Budget,
}

impl Search {
    fn obstacle(&mut self, position: &Position, last: Last, depth: u32) -> Option<Obstacle> {
        if let Last::Push(push) = last {
            let unmove = retract::double_push(position, push);
            return match unmove.before.board.checkers(position.turn) {
                0 => self.flaw(position, &unmove, depth).map(|flaw| Obstacle::Earlier(unmove, flaw)),
                checkers => Some(Obstacle::CheckBefore(push, checkers)),
            };
        }
        let mut obstacle = Obstacle::NoMove;
        let search = retract::each(position, &mut |unmove| {
            match (self.flaw(position, unmove, depth), unmove.kind, last) {
                (None, Kind::Push(push), Last::Dash) if push.can_be_captured(&position.board) => {
                    obstacle = Obstacle::NeedsSquare(push);
                }
                (None, ..) => return ControlFlow::Break(()),
                // The example to show is the one that takes most to refute.
                (Some(flaw), ..) => match obstacle {
                    Obstacle::NoMove => obstacle = Obstacle::Earlier(*unmove, flaw),
                    Obstacle::Earlier(_, Flaw::Material) if flaw != Flaw::Material => {
                        obstacle = Obstacle::Earlier(*unmove, flaw);
                    }
                    _ => {}
                },
            }
            ControlFlow::Continue(())
        });
        search.is_continue().then_some(obstacle)
    }

    /// What proves that the position before `unmove`, which led to `after`, is impossible.
    fn flaw(&mut self, after: &Position, unmove: &Unmove, depth: u32) -> Option<Flaw> {
        self.positions = self.positions.checked_sub(1)?;
        let before = &unmove.before;
        if unmove.kind != Kind::Quiet {
            // Any other move leaves the order of the pawns, and the captures that were made, as they are.
            let budget = is_capture_or_promotion(before, after).then_some(&mut self.captures);
            if let Some(flaw) = board_flaw(before, budget) {
                return Some(flaw);
            }
        }
        let in_check = before.board.checkers(before.turn) != 0;
        let last = match unmove.answered_push() {
            Some(push) => Last::Push(push),
            None if in_check => Last::Unknown,
            None => return None,
        };
        self.obstacle(before, last, depth.checked_sub(1)?)?;
        Some(if in_check { Flaw::Check } else { Flaw::NoLastMove })
    }
}

fn is_capture_or_promotion(before: &Position, after: &Position) -> bool {
    let mover = before.turn;
    let own_pawns = |position: &Position| position.board.men(mover, Role::Pawn).count_ones();
    before.board.color(!mover) != after.board.color(!mover) || own_pawns(before) != own_pawns(after)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Generator;

    #[test]
    fn where_the_last_move_is_plain_the_generator_offers_a_quiet_one() {
        let (mut generator, mut taken) = (Generator::from_seed(1), 0);
        for _ in 0..5_000 {
            let fen = generator.reachable();
            let holders = fen.castling.holders(&fen.board, Variant::Standard).unwrap();
            // With one piece beside the king, few other un-moves can stand in for the plain one.
            let mut board = fen.board;
            let others = board.color(!fen.side) & !board.role(Role::King) & !board.role(Role::Pawn);
            board.clear(others & others.wrapping_sub(1));
            if has_plain_last_move(&board, fen.side, holders) {
                let position = Position { board, turn: fen.side, holders, variant: Variant::Standard };
                let search = retract::each(&position, &mut |unmove| match unmove.kind {
                    Kind::Quiet => ControlFlow::Break(()),
                    _ => ControlFlow::Continue(()),
                });
                assert!(search.is_break() && board.checkers(fen.side) == 0, "{board} {}", fen.side);
                taken += 1;
            }
        }
        assert!(taken > 2_000, "{taken}");
    }
}
