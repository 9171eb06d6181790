//! Check, checkmate and stalemate.

use super::Playable;
use crate::chess::bitboard::first;
use crate::chess::{Color, Role, Variant, attacks};
use crate::fen::Fen;

/// The plight of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum State {
    /// In check, with a legal move.
    Check,
    /// In check, with no legal move.
    Checkmate,
    /// Not in check, with no legal move.
    Stalemate,
}

impl State {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            State::Check => "check",
            State::Checkmate => "checkmate",
            State::Stalemate => "stalemate",
        }
    }
}

/// `None` for an ordinary position, and where the question has no answer: a side has no king or several, or the side
/// that has just moved is in check.
pub(crate) fn state(fen: &Fen, variant: Variant) -> Option<State> {
    let one_king_each = Color::ALL.into_iter().all(|color| fen.board.men(color, Role::King).count_ones() == 1);
    if !one_king_each || fen.board.checkers(!fen.side) != 0 {
        return None;
    }
    let in_check = fen.board.checkers(fen.side) != 0;
    if !in_check && can_push_a_free_pawn(fen) {
        return None;
    }
    let can_move = Playable::new(fen, variant).legal_moves().next().is_some();
    match (in_check, can_move) {
        (true, true) => Some(State::Check),
        (true, false) => Some(State::Checkmate),
        (false, false) => Some(State::Stalemate),
        (false, true) => None,
    }
}

/// The cheap exit, when there is no check: a pawn that is on no line to its king cannot be pinned.
fn can_push_a_free_pawn(&Fen { ref board, side, .. }: &Fen) -> bool {
    let may_be_pinned = first(board.men(side, Role::King)).map_or(0, attacks::lines);
    side.forward(board.men(side, Role::Pawn) & !may_be_pinned) & !board.occupied() != 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Generator;

    #[test]
    fn where_a_free_pawn_can_be_pushed_the_move_generator_finds_a_move() {
        let (mut generator, mut taken) = (Generator::from_seed(1), 0);
        for _ in 0..5_000 {
            // With one pawn, no other can stand in for it.
            let mut fen = generator.reachable();
            let pawn = first(fen.board.men(fen.side, Role::Pawn)).map_or(0, |pawn| pawn.bit());
            fen.board.clear(fen.board.color(fen.side) & !fen.board.role(Role::King) & !pawn);
            if fen.board.checkers(fen.side) == 0 && can_push_a_free_pawn(&fen) {
                let position = Playable::new(&fen, Variant::Standard);
                assert!(position.legal_moves().any(|legal| legal.role == Role::Pawn), "{fen}");
                taken += 1;
            }
        }
        assert!(taken > 1_000, "{taken}");
    }
}
