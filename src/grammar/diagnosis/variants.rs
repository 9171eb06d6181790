//! Positions of other games. Each gets one report and no value, since the rules of chess prove nothing about it.

use crate::chess::Role;
use crate::fen::Values;
use crate::grammar::parsed::Parsed;
use crate::grammar::recovery::placement::Placement;
use crate::grammar::recovery::rank::Symbol;
use crate::grammar::recovery::reading::Reading;
use crate::grammar::recovery::slip::SlipKind;
use crate::rules::Diagnostic;
use crate::rules::syntax::UnsupportedVariant;
use crate::text::Span;

/// The report for something in the record that only crazyhouse or three-check writes.
pub(super) fn sign_of_a_variant(placement: Option<&Placement<'_>>, reading: &Reading) -> Option<Diagnostic> {
    if let Some(pocket) = placement.and_then(|placement| placement.pocket) {
        return Some(Diagnostic::new(UnsupportedVariant::Crazyhouse {}, pocket));
    }
    if let Some(mark) = placement.and_then(promotion_mark) {
        return Some(Diagnostic::new(UnsupportedVariant::PromotionMark {}, mark));
    }
    let counts = reading.slips().iter().find(|slip| slip.kind == SlipKind::CheckCounts)?;
    Some(Diagnostic::new(UnsupportedVariant::ThreeCheck {}, counts.span()))
}

/// The `~` after a promoted piece. In a rank that is a square short, it is more likely a slip for that square.
fn promotion_mark(placement: &Placement<'_>) -> Option<Span> {
    let ranks = placement.ranks.iter().filter(|rank| rank.strays > 0 && rank.squares == 8);
    ranks.flat_map(|rank| rank.symbols().zip(rank.symbols().skip(1))).find_map(|pair| match pair {
        ((_, Symbol::Piece(piece)), (mark, Symbol::Stray(b'~'))) if !matches!(piece.role, Role::Pawn | Role::King) => {
            Some(mark)
        }
        _ => None,
    })
}

/// Puts one report in place of all that was read, for a record that its surroundings give to another game.
pub(super) fn name_the_game(parsed: &mut Parsed, game: &str) {
    let span = if parsed.span.len() > Parsed::LONGEST { Span::point(parsed.span.start) } else { parsed.span };
    parsed.diagnostics = vec![Diagnostic::new(UnsupportedVariant::OtherGame { game: game.to_owned() }, span)];
    parsed.values = Values::default();
}
