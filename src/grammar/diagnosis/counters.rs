//! The half-move clock and the move number.

use super::findings::Findings;
use crate::chess::Color;
use crate::fen::{FieldName, earliest_fullmove};
use crate::grammar::tree::{Counter, Field, Record, Tail};
use crate::rules::Diagnostic;
use crate::rules::spelling::LeadingZero;
use crate::rules::syntax::InvalidCounter;
use crate::text::Span;

/// The clock and the move number. An absent clock is 0, and an absent move number the smallest that fits the clock.
pub(super) fn both(record: &Record, side: Option<Color>, findings: &mut Findings<'_>) -> (Option<u32>, Option<u32>) {
    match (&record.halfmove, &record.fullmove) {
        (Some(clock), Some(number)) if [clock.value, number.value] == [Counter::Dash; 2] => {
            return two_dashes(record, Span::new(clock.span.start, number.span.end), findings);
        }
        (Some(clock), None) if may_be_two_counters(clock, findings) => {
            findings.doubtful_word = Some(clock.span);
            return (None, None);
        }
        _ => {}
    }
    let mut read = |field: &Field<Counter>, name| match field.value {
        Counter::BeforeFullStop(number, at) if name == FieldName::Fullmove && record.tail.value == Tail::Nothing => {
            let marks = Span::new(at, field.span.end);
            findings.report(
                Diagnostic::new(InvalidCounter::FullStop { found: findings.quote(marks) }, marks).replaced_by(""),
            );
            Some(number)
        }
        token => counter(token, field.span, name, findings),
    };
    let halfmove = record.halfmove.as_ref().map_or(Some(0), |field| read(field, FieldName::Halfmove));
    let fullmove = match &record.fullmove {
        Some(field) => read(field, FieldName::Fullmove),
        None => halfmove.map(|clock| earliest_fullmove(clock, side.unwrap_or(Color::White))),
    };
    (halfmove, fullmove)
}

pub(super) fn counter(token: Counter, span: Span, field: FieldName, findings: &mut Findings<'_>) -> Option<u32> {
    let fault = match token {
        Counter::Number(value) => return Some(value),
        Counter::LeadingZero(value) => {
            findings.report(Diagnostic::new(LeadingZero::Zero { field, value }, span).replaced_by(value.to_string()));
            return Some(value);
        }
        Counter::TooLarge => InvalidCounter::CounterTooLarge { field, found: findings.quote(span) },
        Counter::BeforeFullStop(..) | Counter::Dash | Counter::Unknown => {
            InvalidCounter::NotANumber { field, found: findings.quote(span) }
        }
    };
    findings.report(Diagnostic::new(fault, span));
    None
}

/// Whether a lone counter may be both, with the space lost: `025`, or `12` and `40` with an invisible character between.
fn may_be_two_counters(clock: &Field<Counter>, findings: &Findings<'_>) -> bool {
    match clock.value {
        Counter::LeadingZero(_) => true,
        Counter::Number(_) => findings.text.hides_a_character(clock.span),
        Counter::BeforeFullStop(..) | Counter::TooLarge | Counter::Dash | Counter::Unknown => false,
    }
}

/// `- -` says that the counters are unknown, which FEN writes as `0 1`.
fn two_dashes(record: &Record, span: Span, findings: &mut Findings<'_>) -> (Option<u32>, Option<u32>) {
    let diagnostic = Diagnostic::new(InvalidCounter::Dashes {}, span);
    if tail_may_hold_a_counter(record, findings) {
        findings.report(diagnostic);
        return (None, None);
    }
    findings.report(diagnostic.replaced_by("0 1"));
    (Some(0), Some(1))
}

/// Whether the text after the fields starts with a number, or holds `hmvc` or `fmvn`.
pub(super) fn tail_may_hold_a_counter(record: &Record, findings: &Findings<'_>) -> bool {
    let tail = findings.text.at(record.tail.span);
    let first_letter_or_digit = tail.iter().find(|byte| byte.is_ascii_alphanumeric());
    first_letter_or_digit.is_some_and(u8::is_ascii_digit)
        || tail.windows(4).any(|word| matches!(word, b"hmvc" | b"fmvn"))
}
