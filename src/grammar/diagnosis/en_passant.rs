use super::findings::Findings;
use crate::chess::{Board, Color, Role, Square};
use crate::grammar::tree::{EnPassant, Field};
use crate::rules::Diagnostic;
use crate::rules::syntax::InvalidEnPassant;

/// The square that is meant, if that is certain. `Some(None)` is a dash.
pub(super) fn square(
    field: &Field<EnPassant>,
    position: Option<(&Board, Color)>,
    findings: &mut Findings<'_>,
) -> Option<Option<Square>> {
    let written = match field.value {
        EnPassant::Dash => return Some(None),
        EnPassant::Square(square) => return Some(Some(square)),
        EnPassant::OtherSquare(square) => Some(square),
        EnPassant::Unknown => None,
    };
    let found = findings.quote(field.span);
    let (fault, meant) = match written.zip(position).and_then(|(pawn, (board, side))| behind(pawn, board, side)) {
        Some(square) => (InvalidEnPassant::PawnsOwnSquare { found, square }, Some(square)),
        // On rank 3 or 6, only the capital is wrong.
        None => (InvalidEnPassant::NotASquare { found }, written.filter(|square| matches!(square.rank() + 1, 3 | 6))),
    };
    let diagnostic = Diagnostic::new(fault, field.span);
    findings.report(match meant {
        Some(square) => diagnostic.replaced_by(square.to_string()).marking(square.bit()),
        None => diagnostic,
    });
    meant.map(Some)
}

/// The square behind `pawn`, if a pawn stands there that may just have moved two squares.
fn behind(pawn: Square, board: &Board, to_move: Color) -> Option<Square> {
    let mover = !to_move;
    let on_fourth_rank = board.men(mover, Role::Pawn) & mover.rank_mask(3);
    (on_fourth_rank & pawn.bit() != 0).then(|| Square::at(pawn.file(), mover.rank(2)))
}
