use super::findings::Findings;
use super::near_miss;
use crate::chess::{Board, Color, Role, Square};
use crate::fen::FieldName;
use crate::grammar::recovery::fields::{EnPassant, is_well_formed};
use crate::grammar::recovery::reading::without_blanks;
use crate::rules::Diagnostic;
use crate::rules::syntax::InvalidEnPassant;
use crate::text::Span;

/// The square that is meant, if that is certain. `Some(None)` is a dash.
pub(super) fn square(
    field: Span,
    position: Option<(&Board, Color)>,
    findings: &mut Findings<'_>,
) -> Option<Option<Square>> {
    let word = without_blanks(findings.text.at(field));
    let written = match EnPassant::of(&word) {
        EnPassant::WellFormed(square) => return Some(square),
        EnPassant::OtherSquare(square) => Some(square),
        EnPassant::Unknown => None,
    };
    let found = findings.quote(field);
    let (fault, meant) = match written.zip(position).and_then(|(pawn, (board, side))| behind(pawn, board, side)) {
        Some(square) => (InvalidEnPassant::PawnsOwnSquare { found, square }, Some(square)),
        // On rank 3 or 6, only the capital is wrong.
        None => (InvalidEnPassant::NotASquare { found }, written.filter(|square| matches!(square.rank() + 1, 3 | 6))),
    };
    let diagnostic = Diagnostic::new(fault, field);
    match meant {
        Some(square) => findings.report(diagnostic.replaced_by(square.to_string()).marking(square.bit())),
        None => {
            let guess = near_miss::of_short_word(&word, |word| is_well_formed(FieldName::EnPassant, word));
            findings.report_with_guess(diagnostic, guess);
        }
    }
    meant.map(Some)
}

/// The square behind `pawn`, if a pawn stands there that may just have moved two squares.
fn behind(pawn: Square, board: &Board, to_move: Color) -> Option<Square> {
    let mover = !to_move;
    let on_fourth_rank = board.men(mover, Role::Pawn) & mover.rank_mask(3);
    (on_fourth_rank & pawn.bit() != 0).then(|| Square::at(pawn.file(), mover.rank(2)))
}
