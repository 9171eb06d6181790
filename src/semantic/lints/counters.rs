//! `fullmove-zero`, `clock-after-double-push` and `clock-exceeds-game`.

use crate::chess::Color;
use crate::fen::{FieldName, earliest_fullmove};
use crate::rules::counters::{ClockAfterDoublePush, ClockExceedsGame, FullmoveZero};
use crate::rules::{Diagnostic, Fault, Note, Rule};
use crate::semantic::locator::Locator;

#[inline]
pub(super) fn check(locator: &Locator<'_>, found: &mut Vec<Diagnostic>) {
    let values = locator.values;
    if values.fullmove == Some(0) {
        let smallest = earliest_fullmove(values.halfmove.unwrap_or(0), values.side.unwrap_or(Color::White));
        found.push(
            locator
                .at_field(Fault::from(FullmoveZero::Zero { smallest }), FieldName::Fullmove)
                .replaced_by(smallest.to_string()),
        );
    }
    let Some(clock) = values.halfmove else { return };
    if let Some(Some(square)) = values.en_passant
        && clock > 0
        && !found.iter().any(|diagnostic| diagnostic.rule() == Rule::ImpossibleEnPassant)
    {
        let diagnostic =
            locator.at_field(Fault::from(ClockAfterDoublePush::ClockAfterPush { clock, square }), FieldName::Halfmove);
        found.push(
            diagnostic.with_label(locator.places.field(FieldName::EnPassant), Note::Text("a pawn has just moved")),
        );
    }
    if let Some(fullmove @ 1..) = values.fullmove {
        // An unknown side is given the benefit of the extra half-move.
        let played = (fullmove - 1).saturating_mul(2).saturating_add(values.side.unwrap_or(Color::Black) as u32);
        if clock > played {
            let diagnostic =
                locator.at_field(Fault::from(ClockExceedsGame::Clock { clock, fullmove, played }), FieldName::Halfmove);
            found.push(diagnostic.with_label(locator.places.field(FieldName::Fullmove), Note::Text("the move number")));
        }
    }
}
