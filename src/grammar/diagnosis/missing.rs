//! Too few fields, and too much text after them.

use super::counters::tail_may_hold_a_counter;
use super::findings::Findings;
use crate::fen::{FieldName, Values};
use crate::grammar::form::{Bounds, Form};
use crate::grammar::tree::{Record, Tail};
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
    record: &Record,
    form: Form,
    leftover: Leftover,
    values: &mut Values,
    findings: &mut Findings<'_>,
) {
    let missing = missing_fields(record, form);
    if leftover == Leftover::Unwanted && (missing.is_empty() || record.fullmove.is_some()) {
        trailing_text(record, form, findings);
    }
    if record.fullmove.is_none() && counters_may_follow(record, form, leftover, findings) {
        values.fullmove = None;
        values.halfmove = None;
    }

    let next_field = |after: FieldName| record.fields().find(|(name, _)| *name > after).map(|(_, field)| field.span);
    let diagnostic = match (missing.first().copied(), findings.doubtful_word) {
        (None | Some(FieldName::Fullmove), Some(word)) => {
            Diagnostic::new(MissingField::OneCounterOrTwo { found: findings.quote(word) }, Span::point(word.end))
        }
        (None, None) => return,
        (Some(first), _) => match next_field(first) {
            Some(next) => two_dashes_as_one(record, &missing, values, findings)
                .unwrap_or_else(|| missing_within(missing, Span::point(next.start), values)),
            None => missing_at_end(missing, record, leftover, values),
        },
    };
    findings.report(diagnostic);
}

fn missing_fields(record: &Record, form: Form) -> Vec<FieldName> {
    let written = record.outline().map(|field| field.is_some());
    let through_last_written = written.iter().rposition(|&is_written| is_written).map_or(0, |last| last + 1);
    let mut required = usize::from(form.min_fields);
    if form.bounds.allows_four_fields() && through_last_written <= 4 {
        required = required.min(4);
    }
    let needed = FieldName::ALL.into_iter().take(required.max(through_last_written));
    needed.filter(|&name| !written[name as usize]).collect()
}

/// Whether what is absent of the counters may stand in the text after the fields, so that it has no default.
fn counters_may_follow(record: &Record, form: Form, leftover: Leftover, findings: &Findings<'_>) -> bool {
    match leftover {
        Leftover::Nothing => false,
        Leftover::Unwanted => true,
        Leftover::Allowed if record.halfmove.is_none() => false,
        // In open text the move number may lie past a `{n}`, a `" +` or the end of the line.
        Leftover::Allowed => {
            form.bounds == Bounds::Open
                || record.tail.value == Tail::Column
                || tail_may_hold_a_counter(record, findings)
        }
    }
}

fn trailing_text(record: &Record, form: Form, findings: &mut Findings<'_>) {
    let span = record.tail.span;
    let found = findings.quote(span);
    let is_meant_as_epd = matches!(record.tail.value, Tail::Operations) || found.starts_with(';');
    let fault = if is_meant_as_epd && form.bounds == Bounds::Enclosed {
        TrailingText::BrokenOperation { found }
    } else {
        TrailingText::Text { found }
    };
    findings.report(Diagnostic::new(fault, span));
}

/// An em dash for both the castling rights and the en-passant square, which is what autocorrect makes of `--`.
fn two_dashes_as_one(
    record: &Record,
    missing: &[FieldName],
    values: &mut Values,
    findings: &mut Findings<'_>,
) -> Option<Diagnostic> {
    let is_lone_dash = missing == [FieldName::EnPassant] && values.castling.is_some_and(|rights| rights.is_empty());
    let span = record.castling.as_ref().filter(|_| is_lone_dash)?.span;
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

fn missing_at_end(fields: Vec<FieldName>, record: &Record, leftover: Leftover, values: &Values) -> Diagnostic {
    use FieldName::{Fullmove, Halfmove};
    let place = Span::point(record.end);
    let completion = match (&fields[..], values.fullmove) {
        ([Halfmove, ..], _) if leftover == Leftover::Unwanted && record.tail.value == Tail::Column => {
            return Diagnostic::new(MissingField::ColumnForCounters {}, place);
        }
        ([Halfmove, ..], _) if leftover == Leftover::Unwanted => {
            return Diagnostic::new(MissingField::OperationsForCounters {}, place);
        }
        ([Halfmove, ..], Some(_)) => Some(" 0 1".to_owned()),
        ([Fullmove], Some(fullmove)) => Some(format!(" {fullmove}")),
        _ => None,
    };
    let diagnostic = Diagnostic::new(MissingField::MissingFields { fields }, place);
    match completion {
        Some(counters) => diagnostic.replaced_by(counters),
        None => diagnostic,
    }
}
