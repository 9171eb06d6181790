//! `impossible-en-passant`.

use crate::chess::{Board, Color, DoublePush, PushFault};
use crate::diagnostic::{Diagnostic, Fault};
use crate::fen::FieldName;
use crate::semantic::locator::Locator;

/// Gives the double push that the field names, if it is possible.
#[inline]
pub(super) fn check(
    locator: &Locator<'_>,
    board: &Board,
    side: Color,
    found: &mut Vec<Diagnostic>,
) -> Option<DoublePush> {
    let square = locator.parsed.en_passant??;
    let (fault, cause) = match DoublePush::over(board, side, square) {
        Ok(push) => return Some(push),
        Err(PushFault::WrongRank) => (Fault::PushOnWrongRank { square, side }, square),
        Err(PushFault::NoPawn(pawn)) => (Fault::PushWithoutPawn { square, color: !side, pawn }, pawn),
        Err(PushFault::Occupied(occupied)) => (Fault::PushThroughMan { square, occupied }, occupied),
    };
    let field = locator.parsed.field(FieldName::EnPassant);
    let diagnostic = Diagnostic::new(fault, field).with_fix(field, "-", false).marking(square.bit());
    found.push(locator.labelling(diagnostic, cause.bit()));
    None
}
