//! Too few fields, and too much text after them.

use super::counters::tail_may_hold_a_counter;
use super::findings::Findings;
use super::lone_counter;
use crate::fen::{FieldName, Values};
use crate::grammar::extent::{Tail, trimmed};
use crate::grammar::form::{Bounds, Form};
use crate::grammar::recovery::reading::Reading;
use crate::rules::Diagnostic;
use crate::rules::syntax::{LookalikeCharacter, MissingField, TrailingText};
use crate::text::Span;

/// What the bounds make of the text after the fields.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Leftover {
    Nothing,
    Allowed,
    Unwanted,
}

/// Reports the fields that are missing as one mistake, or else the text that should not follow them.
pub(super) fn fields_and_leftover(
    reading: &Reading,
    form: Form,
    leftover: Leftover,
    values: &mut Values,
    findings: &mut Findings<'_>,
) {
    let missing = missing_fields(reading, form);
    let (clock, number) = (reading.field(FieldName::Halfmove), reading.field(FieldName::Fullmove));
    if leftover == Leftover::Unwanted && (missing.is_empty() || number.is_some()) {
        trailing_text(reading, form, findings);
    }
    if number.is_none() && counters_may_follow(reading, form, leftover, findings) {
        (values.halfmove, values.fullmove) = (None, None);
    }

    let next_field = |after: FieldName| reading.fields().find(|&(name, _)| name > after).map(|(_, span)| span);
    let diagnostic = match (missing.first().copied(), clock) {
        (Some(FieldName::Fullmove), Some(lone)) => lone_counter::report(lone, values, findings),
        (None, Some(lone)) if findings.doubtful_word.is_some() => lone_counter::report(lone, values, findings),
        (None, _) => return,
        (Some(first), _) => match next_field(first) {
            Some(next) => two_dashes_as_one(reading, &missing, values, findings)
                .unwrap_or_else(|| missing_within(missing, Span::point(next.start), values)),
            None => missing_at_end(missing, reading, leftover, values, findings),
        },
    };
    findings.report(diagnostic);
}

fn missing_fields(reading: &Reading, form: Form) -> Vec<FieldName> {
    let last_written = reading.fields().next_back().map_or(0, |(name, _)| name as usize + 1);
    let required = FieldName::ALL.into_iter().take(form.fields_required(last_written));
    required.filter(|&name| reading.field(name).is_none()).collect()
}

/// Whether what is absent of the counters may stand in the text after the fields, so that it has no default.
fn counters_may_follow(reading: &Reading, form: Form, leftover: Leftover, findings: &Findings<'_>) -> bool {
    match leftover {
        Leftover::Nothing => false,
        Leftover::Unwanted => true,
        Leftover::Allowed if reading.field(FieldName::Halfmove).is_none() => false,
        // In open text the move number may lie past a `{n}`, a `" +` or the end of the line.
        Leftover::Allowed => {
            form.bounds == Bounds::Open
                || Tail::after(findings.record, reading.end) == Tail::Column
                || tail_may_hold_a_counter(reading, findings)
        }
    }
}

fn trailing_text(reading: &Reading, form: Form, findings: &mut Findings<'_>) {
    let span = trimmed(findings.record, reading.end);
    let found = findings.quote(span);
    let is_meant_as_epd = Tail::after(findings.record, reading.end) == Tail::Operations || found.starts_with(';');
    let fault = if is_meant_as_epd && form.bounds == Bounds::Enclosed {
        TrailingText::BrokenOperation { found }
    } else {
        TrailingText::Text { found }
    };
    findings.report(Diagnostic::new(fault, span));
}

/// An em dash for both the castling rights and the en-passant square, which is what autocorrect makes of `--`.
fn two_dashes_as_one(
    reading: &Reading,
    missing: &[FieldName],
    values: &mut Values,
    findings: &mut Findings<'_>,
) -> Option<Diagnostic> {
    let is_lone_dash = missing == [FieldName::EnPassant] && values.castling.is_some_and(|rights| rights.is_empty());
    let span = reading.field(FieldName::Castling).filter(|_| is_lone_dash)?;
    // A shorter dash is also made of one hyphen, and then a field was really left out.
    findings.text.lookalike_at(span).filter(|&dash| dash == '—')?;
    values.en_passant = Some(None);
    findings.explained_character = Some(span);
    Some(Diagnostic::new(LookalikeCharacter::TwoDashes {}, span).replaced_by("- -"))
}

fn missing_within(fields: Vec<FieldName>, place: Span, values: &mut Values) -> Diagnostic {
    if fields == [FieldName::EnPassant] && values.castling.is_some_and(|rights| rights.is_empty()) {
        // The one `-` may be either field.
        values.castling = None;
        return Diagnostic::new(MissingField::MissingCastlingOrEnPassant {}, place);
    }
    Diagnostic::new(MissingField::MissingFields { fields }, place)
}

fn missing_at_end(
    fields: Vec<FieldName>,
    reading: &Reading,
    leftover: Leftover,
    values: &Values,
    findings: &Findings<'_>,
) -> Diagnostic {
    let place = Span::point(reading.end);
    let lacks_only_counters = fields.first() == Some(&FieldName::Halfmove);
    if lacks_only_counters && leftover == Leftover::Unwanted {
        return match Tail::after(findings.record, reading.end) {
            Tail::Column => Diagnostic::new(MissingField::ColumnForCounters {}, place),
            _ => Diagnostic::new(MissingField::OperationsForCounters {}, place),
        };
    }
    let diagnostic = Diagnostic::new(MissingField::MissingFields { fields }, place);
    if lacks_only_counters && values.fullmove.is_some() { diagnostic.replaced_by(" 0 1") } else { diagnostic }
}
