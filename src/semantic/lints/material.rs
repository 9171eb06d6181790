//! `missing-king`, `extra-king`, `back-rank-pawn` and `too-much-material`.

use crate::chess::bitboard::{BACK_RANKS, several, squares};
use crate::chess::{Board, Color, Role};
use crate::fen::FieldName;
use crate::rules::position::{BackRankPawn, ExtraKing, MissingKing, TooMuchMaterial};
use crate::rules::{Diagnostic, Fault};
use crate::semantic::census::{Army, surplus};
use crate::semantic::locator::Locator;

#[inline]
pub(super) fn check(locator: &Locator<'_>, board: &Board, armies: [Army; 2], found: &mut Vec<Diagnostic>) {
    let one_king = |color: Color| board.men(color, Role::King).is_power_of_two();
    let sound = one_king(Color::White) && one_king(Color::Black) && board.role(Role::Pawn) & BACK_RANKS == 0;
    if !sound || armies.iter().any(|army| army.is_too_large()) {
        explain(locator, board, armies, found);
    }
}

#[cold]
fn explain(locator: &Locator<'_>, board: &Board, armies: [Army; 2], found: &mut Vec<Diagnostic>) {
    for (color, army) in Color::ALL.into_iter().zip(armies) {
        let (kings, pawns) = (board.men(color, Role::King), board.men(color, Role::Pawn));
        if kings == 0 {
            found.push(locator.at_field(Fault::from(MissingKing::None { color }), FieldName::Placement));
        } else if several(kings) {
            found.push(locator.at_men(Fault::from(ExtraKing::Several { color, kings: kings.count_ones() }), kings));
        }
        for square in squares(pawns & BACK_RANKS) {
            found.push(locator.at_men(Fault::from(BackRankPawn::Pawn { color, square }), square.bit()));
        }
        if army.is_too_large() {
            let men = surplus(board, color) | if army.pawns > 8 { pawns } else { 0 };
            let fault = Fault::from(TooMuchMaterial::Count { color, pawns: army.pawns, promoted: army.promoted });
            found.push(locator.at_men(fault, men));
        }
    }
}
