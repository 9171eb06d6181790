//! `impossible-en-passant`.

use crate::chess::{Board, Color, DoublePush, PushFault};
use crate::fen::FieldName;
use crate::rules::position::ImpossibleEnPassant;
use crate::rules::{Diagnostic, Fault};
use crate::semantic::locator::Locator;

/// Gives the double push that the field names, if it is possible.
#[inline]
pub(super) fn check(
    locator: &Locator<'_>,
    board: &Board,
    side: Color,
    found: &mut Vec<Diagnostic>,
) -> Option<DoublePush> {
    let square = locator.values.en_passant??;
    let (fault, cause) = match DoublePush::over(board, side, square) {
        Ok(push) => return Some(push),
        Err(PushFault::WrongRank) => (Fault::from(ImpossibleEnPassant::PushOnWrongRank { square, side }), square),
        Err(PushFault::NoPawn(pawn)) => {
            (Fault::from(ImpossibleEnPassant::PushWithoutPawn { square, color: !side, pawn }), pawn)
        }
        Err(PushFault::Occupied(occupied)) => {
            (Fault::from(ImpossibleEnPassant::PushThroughMan { square, occupied }), occupied)
        }
    };
    let field = locator.places.field(FieldName::EnPassant);
    let diagnostic = Diagnostic::new(fault, field).with_fix(field, "-", false).marking(square.bit());
    found.push(locator.labelling(diagnostic, cause.bit()));
    None
}
