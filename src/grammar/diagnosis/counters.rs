//! The half-move clock and the move number.

use super::findings::Findings;
use crate::chess::Color;
use crate::fen::{FieldName, earliest_fullmove};
use crate::grammar::extent::trimmed;
use crate::grammar::recovery::fields::Counter;
use crate::grammar::recovery::reading::{Reading, without_blanks};
use crate::rules::Diagnostic;
use crate::rules::spelling::LeadingZero;
use crate::rules::syntax::InvalidCounter;
use crate::text::Span;

/// The clock and the move number. An absent clock is 0, and an absent move number the smallest that fits the clock.
pub(super) fn both(reading: &Reading, side: Option<Color>, findings: &mut Findings<'_>) -> (Option<u32>, Option<u32>) {
    let text = findings.text;
    let written = |name| reading.field(name).map(|span| (Counter::of(&without_blanks(text.at(span))), span));
    let (clock, number) = (written(FieldName::Halfmove), written(FieldName::Fullmove));
    match (clock, number) {
        (Some((Counter::Dash, first)), Some((Counter::Dash, second))) => {
            return two_dashes(reading, Span::new(first.start, second.end), findings);
        }
        (Some((clock, span)), None) if hides_a_lost_space(clock, span, findings) => {
            findings.doubtful_word = Some(span);
            return (None, None);
        }
        _ => {}
    }
    let halfmove = clock.map_or(Some(0), |(clock, span)| counter(clock, span, FieldName::Halfmove, findings));
    let fullmove = match number {
        Some((Counter::BeforeFullStop { number, marks }, span)) if trimmed(findings.record, span.end).is_empty() => {
            let marks = Span::new(span.end - marks, span.end);
            findings
                .report(Diagnostic::new(InvalidCounter::FullStop { found: text.quote(marks) }, marks).replaced_by(""));
            Some(number)
        }
        Some((number, span)) => counter(number, span, FieldName::Fullmove, findings),
        None => halfmove.map(|clock| earliest_fullmove(clock, side.unwrap_or(Color::White))),
    };
    (halfmove, fullmove)
}

pub(super) fn counter(written: Counter, span: Span, field: FieldName, findings: &mut Findings<'_>) -> Option<u32> {
    let fault = match written {
        Counter::Number(value) => return Some(value),
        Counter::LeadingZero(value) => {
            findings.report(Diagnostic::new(LeadingZero::Zero { field, value }, span).replaced_by(value.to_string()));
            return Some(value);
        }
        Counter::TooLarge => InvalidCounter::CounterTooLarge { field, found: findings.quote(span) },
        Counter::BeforeFullStop { .. } | Counter::Dash | Counter::Unknown => {
            InvalidCounter::NotANumber { field, found: findings.quote(span) }
        }
    };
    findings.report(Diagnostic::new(fault, span));
    None
}

/// Whether a lone counter shows signs of being both: `025`, or `12` and `40` with an invisible character between.
fn hides_a_lost_space(clock: Counter, span: Span, findings: &Findings<'_>) -> bool {
    match clock {
        Counter::LeadingZero(_) => true,
        Counter::Number(_) => findings.text.hides_a_character(span),
        Counter::BeforeFullStop { .. } | Counter::TooLarge | Counter::Dash | Counter::Unknown => false,
    }
}

/// `- -` says that the counters are unknown, which FEN writes as `0 1`.
fn two_dashes(reading: &Reading, span: Span, findings: &mut Findings<'_>) -> (Option<u32>, Option<u32>) {
    let diagnostic = Diagnostic::new(InvalidCounter::Dashes {}, span);
    if tail_may_hold_a_counter(reading, findings) {
        findings.report(diagnostic);
        return (None, None);
    }
    findings.report(diagnostic.replaced_by("0 1"));
    (Some(0), Some(1))
}

/// Whether the text after the fields starts with a number, or holds `hmvc` or `fmvn`.
pub(super) fn tail_may_hold_a_counter(reading: &Reading, findings: &Findings<'_>) -> bool {
    let tail = &findings.record[reading.end..];
    let first_letter_or_digit = tail.iter().find(|byte| byte.is_ascii_alphanumeric());
    first_letter_or_digit.is_some_and(u8::is_ascii_digit)
        || tail.windows(4).any(|word| matches!(word, b"hmvc" | b"fmvn"))
}
