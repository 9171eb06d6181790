//! `fullmove-zero`, `clock-after-double-push` and `clock-exceeds-game`.

use crate::chess::Color;
use crate::diagnostic::{Diagnostic, Fault, Note, Rule};
use crate::fen::{FieldName, earliest_fullmove};
use crate::semantic::locator::Locator;

#[inline]
pub(super) fn check(locator: &Locator<'_>, found: &mut Vec<Diagnostic>) {
    let parsed = locator.parsed;
    if parsed.fullmove == Some(0) {
        let smallest = earliest_fullmove(parsed.halfmove.unwrap_or(0), parsed.side.unwrap_or(Color::White));
        found.push(
            locator.at_field(Fault::FullmoveZero { smallest }, FieldName::Fullmove).replaced_by(smallest.to_string()),
        );
    }
    let Some(clock) = parsed.halfmove else { return };
    if let Some(Some(square)) = parsed.en_passant
        && clock > 0
        && !found.iter().any(|diagnostic| diagnostic.rule() == Rule::ImpossibleEnPassant)
    {
        let diagnostic = locator.at_field(Fault::ClockAfterPush { clock, square }, FieldName::Halfmove);
        found.push(diagnostic.with_label(parsed.field(FieldName::EnPassant), Note::Text("a pawn has just moved")));
    }
    if let Some(fullmove @ 1..) = parsed.fullmove {
        // An unknown side is given the benefit of the extra half-move.
        let played = (fullmove - 1).saturating_mul(2).saturating_add(parsed.side.unwrap_or(Color::Black) as u32);
        if clock > played {
            let diagnostic = locator.at_field(Fault::ClockExceedsGame { clock, fullmove, played }, FieldName::Halfmove);
            found.push(diagnostic.with_label(parsed.field(FieldName::Fullmove), Note::Text("the move number")));
        }
    }
}
