//! The counters of a four-field record, from the `hmvc` and `fmvn` operations of its tail.

use super::counters::counter;
use super::findings::Findings;
use crate::fen::{FieldName, earliest_fullmove};
use crate::grammar::characters::normalized::NormalizedText;
use crate::grammar::epd::{Operation, counter_operations};
use crate::grammar::parsed::Parsed;
use crate::grammar::recovery::fields::Counter;
use crate::rules::syntax::{MissingField, RecordTooLong};
use crate::rules::{Diagnostic, Fault};
use crate::text::Span;

/// Gives `parsed` the counters of its `tail`. An absent move number is the smallest that fits the clock.
pub(in crate::grammar) fn read_counter_operations(source: &[u8], tail: Span, parsed: &mut Parsed) {
    for operation in counter_operations(source, tail, parsed.form.escapes).take(Parsed::MOST_DIAGNOSTICS) {
        let value = operand_value(source, operation, parsed);
        parsed.fields[operation.field as usize] = operation.operand;
        match operation.field {
            FieldName::Halfmove => parsed.values.halfmove = value,
            _ => parsed.values.fullmove = value,
        }
    }
    let is_defaulted = !parsed.has(FieldName::Fullmove) && parsed.values.fullmove.is_some();
    if let (true, Some(clock), Some(side)) = (is_defaulted, parsed.values.halfmove, parsed.values.side) {
        parsed.values.fullmove = Some(earliest_fullmove(clock, side));
    }
}

fn operand_value(source: &[u8], Operation { field, operand, .. }: Operation, parsed: &mut Parsed) -> Option<u32> {
    if operand.len() > Parsed::LONGEST {
        let fault = RecordTooLong::TooLong { limit: Parsed::LONGEST as u32 };
        parsed.diagnostics.push(Diagnostic::new(fault, Span::point(operand.start)));
        return None;
    }
    let text = NormalizedText::new(source, operand, parsed.form.escapes);
    let mut findings = Findings::new(&text);
    let written = Counter::of(text.bytes().strip_prefix(b"+").unwrap_or(text.bytes()));
    let value = counter(written, Span::new(0, text.bytes().len()), field, &mut findings);
    if !findings.diagnostics.is_empty() || !text.odd_characters.is_empty() {
        parsed.diagnostics.append(&mut findings.into_source_diagnostics(operand.end));
    }
    value
}

/// EPD where a FEN is wanted keeps its one error, and gains its counters and a fix that writes them in place of `tail`.
pub(super) fn read_pasted_epd(source: &[u8], tail: Span, parsed: &mut Parsed) {
    let mut as_epd = Parsed { values: parsed.values, ..Parsed::unread(parsed.span, parsed.form) };
    (as_epd.values.halfmove, as_epd.values.fullmove) = (Some(0), Some(1));
    read_counter_operations(source, tail, &mut as_epd);
    let (Some(halfmove), Some(fullmove)) = (as_epd.values.halfmove, as_epd.values.fullmove) else { return };
    parsed.values = as_epd.values;
    for name in [FieldName::Halfmove, FieldName::Fullmove] {
        parsed.fields[name as usize] = as_epd.field(name);
    }
    let is_about_epd = |found: &&mut Diagnostic| found.fault == Fault::from(MissingField::OperationsForCounters {});
    if let Some(diagnostic) = parsed.diagnostics.iter_mut().find(is_about_epd) {
        // It is unsafe because the other operations are lost.
        *diagnostic = diagnostic.clone().with_fix(tail, format!(" {halfmove} {fullmove}"), false);
    }
}
