//! A record with one counter where two are wanted.

use super::findings::Findings;
use crate::chess::Color;
use crate::fen::{FieldName, Values, earliest_fullmove};
use crate::grammar::productions::counter::counter;
use crate::grammar::productions::terminal::whole;
use crate::rules::Diagnostic;
use crate::rules::syntax::MissingField;
use crate::text::Span;

/// Few games have a clock of three digits, so such a number is more likely both counters.
const LONGEST_LIKELY_CLOCK: usize = 2;

/// The report for the counter at `span`, which ends the record. Where its fix is unsafe, `values` loses the counters.
pub(super) fn report(span: Span, values: &mut Values, findings: &Findings<'_>) -> Diagnostic {
    let (digits, end) = (findings.text.at(span), Span::point(span.end));
    let missing = |field, place| Diagnostic::new(MissingField::MissingFields { fields: vec![field] }, place);
    let cuts = cuts_that_fit(digits, values);
    let is_move_number = matches!((values.en_passant, values.halfmove), (Some(Some(_)), Some(1..)));
    let may_be_both = findings.doubtful_word.is_some() || !cuts.is_empty() && digits.len() > LONGEST_LIKELY_CLOCK;
    // Two blanks may be all that is left of the clock.
    let follows_a_gap = findings.text.at(Span::new(span.start.saturating_sub(2), span.start)) == b"  ";

    let (diagnostic, guess) = match values.fullmove {
        _ if may_be_both => {
            let diagnostic = Diagnostic::new(MissingField::OneCounterOrTwo { found: findings.quote(span) }, end);
            let has_hidden_cut = findings.text.hides_a_character(span);
            let only_cut = cuts.first().filter(|_| cuts.len() == 1 && !has_hidden_cut);
            (diagnostic, only_cut.map(|cut| (Span::point(span.start + cut), " ".to_owned())))
        }
        None => return missing(FieldName::Fullmove, end),
        // After a pawn's move the clock is 0, so any other number is not the clock.
        Some(_) if is_move_number => {
            let start = Span::point(span.start);
            (missing(FieldName::Halfmove, start), Some((start, "0 ".to_owned())))
        }
        Some(fullmove) if cuts.is_empty() && !follows_a_gap => {
            return missing(FieldName::Fullmove, end).replaced_by(format!(" {fullmove}"));
        }
        Some(fullmove) => (missing(FieldName::Fullmove, end), Some((end, format!(" {fullmove}")))),
    };
    (values.halfmove, values.fullmove) = (None, None);
    match guess {
        Some((place, text)) => diagnostic.with_fix(place, text, false),
        None => diagnostic,
    }
}

/// Each length of the clock for which `digits` are two counters that fit the position and each other.
fn cuts_that_fit(digits: &[u8], values: &Values) -> Vec<usize> {
    let has_square = matches!(values.en_passant, Some(Some(_)));
    let fits = |&cut: &usize| match (whole(counter, &digits[..cut]), whole(counter, &digits[cut..])) {
        (Some(1..), _) if has_square => false,
        (Some(clock), Some(number)) => number >= earliest_fullmove(clock, values.side.unwrap_or(Color::Black)),
        _ => false,
    };
    (1..digits.len()).take("4294967295".len()).filter(fits).collect()
}
