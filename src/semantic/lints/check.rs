//! `opponent-in-check`.

use crate::chess::bitboard::{first, squares};
use crate::chess::{Board, Color, Role};
use crate::rules::position::OpponentInCheck;
use crate::rules::{Diagnostic, Fault, Squares};
use crate::semantic::locator::Locator;

#[inline]
pub(super) fn check(locator: &Locator<'_>, board: &Board, side: Color, found: &mut Vec<Diagnostic>) {
    let color = !side;
    for king in squares(board.men(color, Role::King)) {
        let attackers = board.attackers(king, side);
        let Some(attacker) = first(attackers & board.role(Role::King)).or(first(attackers)) else { continue };
        let fault = match board.piece_at(attacker).map(|piece| piece.role) {
            Some(Role::King) | None => {
                Fault::from(OpponentInCheck::AdjacentKings { kings: Squares(king.bit() | attacker.bit()) })
            }
            Some(role) => Fault::from(OpponentInCheck::Check { color, king, role, attacker }),
        };
        return found.push(locator.labelling(locator.at_men(fault, king.bit()), attackers));
    }
}
