//! `castling-without-king`, `castling-without-rook` and `castling-conflict`.

use crate::chess::{Bitboard, Board, Color, Role, Square, Variant, Wing};
use crate::fen::{Castling, FieldName, Right, RightFault};
use crate::rules::position::{CastlingConflict, CastlingWithoutKing, CastlingWithoutRook};
use crate::rules::{Diagnostic, Fault, Note};
use crate::semantic::locator::Locator;
use crate::text::Span;

/// Gives the kings and rooks that hold a right.
#[inline]
pub(super) fn check(
    locator: &Locator<'_>,
    board: &Board,
    castling: Castling,
    variant: Variant,
    found: &mut Vec<Diagnostic>,
) -> Bitboard {
    castling.holders(board, variant).unwrap_or_else(|| {
        Color::ALL.into_iter().for_each(|color| explain(locator, board, castling, color, variant, found));
        0
    })
}

#[cold]
fn explain(
    locator: &Locator<'_>,
    board: &Board,
    castling: Castling,
    color: Color,
    variant: Variant,
    found: &mut Vec<Diagnostic>,
) {
    let rights: Vec<Right> = castling.rights().filter(|right| right.color() == color).collect();
    let letters = || rights.iter().map(|right| char::from(right.0)).collect::<String>();
    let span = |rights: &[Right]| {
        let spans = rights.iter().map(|right| locator.places.castling_letter(right.0));
        spans.reduce(|a, b| Span::new(a.start.min(b.start), a.end.max(b.end))).unwrap_or_default()
    };
    let stale = |fault: Fault, dropped: &[Right], squares: Bitboard| {
        let kept =
            Castling::from_letters(castling.rights().filter(|right| !dropped.contains(right)).map(|right| right.0));
        let field = locator.places.field(FieldName::Castling);
        let diagnostic = locator.labelling(Diagnostic::new(fault, span(dropped)), squares);
        // With no side written before it, a remaining `b` would be taken for the side.
        if !locator.places.field(FieldName::Side).is_empty() {
            diagnostic.with_fix(field, kept.to_string(), false)
        } else {
            diagnostic
        }
    };
    let mut held = Vec::new();
    for &right in &rights {
        match right.holders(board, variant) {
            Ok(holders) => held.push(holders),
            Err(RightFault::NoKing(square)) => {
                let squares = square.map_or(0, Square::bit) | board.men(color, Role::King);
                return found.push(stale(
                    Fault::from(CastlingWithoutKing::RightWithoutKing { color, letters: letters(), square }),
                    &rights,
                    squares,
                ));
            }
            Err(RightFault::NoRook(square)) => {
                let fault = Fault::from(CastlingWithoutRook::RightWithoutRook { color, letter: right.0, square });
                found.push(stale(fault, &[right], square.map_or(board.men(color, Role::King), Square::bit)));
            }
        }
    }
    if let [(king, a), (_, b)] = held[..]
        && Wing::of(king, a) == Wing::of(king, b)
    {
        let letters = letters();
        let fault = if a == b {
            Fault::from(CastlingConflict::RightsForOneRook { letters, square: a })
        } else {
            Fault::from(CastlingConflict::RightsOnOneSide { color, letters })
        };
        let diagnostic =
            Diagnostic::new(fault, span(&rights[..1])).with_label(span(&rights[1..]), Note::Text("the other right"));
        found.push(locator.labelling(diagnostic, a.bit() | b.bit()));
    }
}
