//! The slips of a placement's slashes, and a wrong number of ranks that none of them explains.

use super::findings::Findings;
use super::rank::slash_for_a_character;
use crate::grammar::recovery::placement::{Placement, SlashSlip};
use crate::rules::Diagnostic;
use crate::rules::syntax::{InvalidPiece, RankCount, RankLength};
use crate::text::Span;

/// All lost slashes are one mistake, and so are all spare ones.
pub(super) fn report(placement: &Placement<'_>, findings: &mut Findings<'_>) {
    let ranks = placement.written_ranks as u32;
    let edits = placement.slips.iter().filter_map(|slip| match *slip {
        SlashSlip::Lost(gap) => Some((gap, "/".to_owned())),
        SlashSlip::Spare(slash) => Some((slash, String::new())),
        SlashSlip::ForACharacter(_) | SlashSlip::Moved(_) => None,
    });
    let (all, mended) = findings.edit(edits);
    match placement.slips.first().copied() {
        None => {}
        Some(SlashSlip::Lost(gap)) => {
            let diagnostic = match findings.text.at(gap).trim_ascii() {
                [] => Diagnostic::new(RankCount::MissingSlash { ranks }, gap),
                _ => Diagnostic::new(InvalidPiece::ForASlash { found: findings.quote(gap) }, gap),
            };
            findings.report(diagnostic.with_fix(all, mended, placement.ranks.len() == 8));
        }
        Some(SlashSlip::Spare(slash)) => {
            let diagnostic = Diagnostic::new(RankCount::ExtraSlash { ranks }, slash);
            // Between two digits, as in `4/4`, the `/` is no more likely to be the slip than they are.
            let around = [findings.text.bytes()[..slash.start].last(), findings.text.bytes().get(slash.end)];
            let joins_digits = around.iter().all(|it| it.is_some_and(u8::is_ascii_digit));
            findings.report(diagnostic.with_fix(all, mended, !joins_digits));
        }
        Some(SlashSlip::ForACharacter(slash)) => {
            for rank in placement.ranks.iter().filter(|rank| rank.span.overlaps(slash)) {
                slash_for_a_character(Diagnostic::new(RankCount::ExtraSlash { ranks }, slash), rank, findings);
            }
        }
        Some(SlashSlip::Moved(pair)) => {
            let diagnostic = Diagnostic::new(RankLength::MovedSlash {}, pair);
            findings.report(diagnostic.with_fix(pair, findings.transposed(pair), false));
        }
    }
    if placement.ranks.len() != 8 {
        let fault = RankCount::Count { ranks: placement.ranks.len() as u32 };
        findings.report(Diagnostic::new(fault, surplus(placement)));
    }
}

/// All that follows the eighth rank, or the whole field if it has fewer.
fn surplus(placement: &Placement<'_>) -> Span {
    placement.ranks.get(7).map_or(placement.span, |eighth| Span::new(eighth.span.end, placement.span.end))
}
