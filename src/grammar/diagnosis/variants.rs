//! Positions of other games. Each gets one report and no value, since the rules of chess prove nothing about it.

use crate::chess::Role;
use crate::fen::Values;
use crate::grammar::parsed::Parsed;
use crate::grammar::tree::{Node, Placement, Record, Symbol};
use crate::rules::Diagnostic;
use crate::rules::syntax::UnsupportedVariant;
use crate::text::Span;

/// The report for something in the record that only crazyhouse or three-check writes.
pub(super) fn sign_of_a_variant(record: &Record) -> Option<Diagnostic> {
    let placement = record.placement.as_ref().map(|field| &field.value);
    if let Some(pocket) = placement.and_then(|placement| placement.pocket) {
        return Some(Diagnostic::new(UnsupportedVariant::Crazyhouse {}, pocket));
    }
    if let Some(mark) = placement.and_then(promotion_mark) {
        return Some(Diagnostic::new(UnsupportedVariant::PromotionMark {}, mark));
    }
    record.check_counts.map(|counts| Diagnostic::new(UnsupportedVariant::ThreeCheck {}, counts))
}

/// The `~` after a promoted piece. In a rank that is a square short, it is more likely a slip for that square.
fn promotion_mark(placement: &Placement) -> Option<Span> {
    let is_marked_piece = |pair: &&[Node<Symbol>]| match (pair[0].value, pair[1].value) {
        (Symbol::Piece(piece), Symbol::Stray(b'~')) => !matches!(piece.role, Role::Pawn | Role::King),
        _ => false,
    };
    let ranks = placement.ranks.iter().map(|rank| &rank.value).filter(|rank| rank.strays > 0 && rank.squares == 8);
    ranks.flat_map(|rank| rank.symbols.windows(2)).find(is_marked_piece).map(|pair| pair[1].span)
}

/// Puts one report in place of all that was read, for a record that its surroundings give to another game.
pub(super) fn name_the_game(parsed: &mut Parsed, game: &str) {
    let span = if parsed.span.len() > Parsed::LONGEST { Span::point(parsed.span.start) } else { parsed.span };
    parsed.diagnostics = vec![Diagnostic::new(UnsupportedVariant::OtherGame { game: game.to_owned() }, span)];
    parsed.values = Values::default();
}
