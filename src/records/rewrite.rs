//! What `fix` does to one record.

use super::edits::Edits;
use super::{Record, Settings, Summary, Target};
use crate::check::Report;
use crate::fen::{Castling, Convention, Fen, FieldName};
use crate::grammar::{self, Escapes, epd};
use crate::rules::{Diagnostic, Fix};
use crate::text::Span;

/// Each pass makes at least one fix, and a record of the greatest length holds no more faults than this many passes fix.
const MOST_PASSES: usize = 64;

/// Adds the record's edits, as spans of its block, and leaves it with the diagnostics that were not fixed.
#[inline]
pub(super) fn rewrite(record: &mut Record<'_>, settings: &Settings, edits: &mut Edits, summary: &mut Summary) {
    let before = edits.len();
    let fixable = record.report.diagnostics().iter().any(|diagnostic| usable(diagnostic, settings).is_some());
    if fixable && (settings.unsafe_fixes || record.report.parsed.is_certain()) {
        repair(record, settings, edits, summary);
    } else if record.report.is_valid() {
        respell(&record.report, record.offset, settings, edits, summary);
    }
    summary.changed += u64::from(edits.len() > before);
    summary.unreadable += u64::from(!record.report.is_valid());
}

fn usable<'a>(diagnostic: &'a Diagnostic, settings: &Settings) -> Option<&'a Fix> {
    diagnostic.fix().filter(|fix| fix.is_safe() || settings.unsafe_fixes)
}

/// Makes fixes until none is left. A record that is still broken then stays as it was.
#[cold]
fn repair(record: &mut Record<'_>, settings: &Settings, edits: &mut Edits, summary: &mut Summary) {
    let form = record.report.parsed.form;
    let own = Span::new(record.report.parsed.span.start, record.report.parsed.end);
    let mut text = fixed_once(&record.report, own, settings).unwrap_or_default();
    for _ in 0..MOST_PASSES {
        let all = Span::new(0, text.len());
        let mut report = Report::blank();
        report.read(&text, all, form, &settings.options);
        if let Some(next) = fixed_once(&report, all, settings) {
            text = next;
            continue;
        } else if !report.is_valid() {
            return;
        }
        let mut respelling = Edits::default();
        respell(&report, 0, settings, &mut respelling, summary);
        edits.put(own.shifted(record.offset), &respelling.applied_to(&text));
        summary.repaired += 1;
        record.report.keep_unrepaired(|old| {
            usable(old, settings).is_none() && report.diagnostics().iter().any(|new| new.rule() == old.rule())
        });
        return;
    }
}

/// `within` of the report's source, with each usable fix that touches no earlier one.
fn fixed_once(report: &Report<'_>, within: Span, settings: &Settings) -> Option<Vec<u8>> {
    let mut fixes: Vec<&Fix> =
        report.diagnostics().iter().filter_map(|diagnostic| usable(diagnostic, settings)).collect();
    fixes.sort_by_key(|fix| fix.span.start);
    let (mut edits, mut free) = (Edits::default(), within.start);
    for fix in fixes {
        if fix.span.start >= free {
            edits.write(Span::sized(fix.span.start - within.start, fix.span.len()), &fix.replacement);
            free = fix.span.end;
        }
    }
    (edits.len() > 0).then(|| edits.applied_to(within.of(report.source)))
}

#[inline]
fn respell(report: &Report<'_>, offset: usize, settings: &Settings, edits: &mut Edits, summary: &mut Summary) {
    let parsed = &report.parsed;
    let settled = settings
        .en_passant
        .is_none_or(|convention| convention == Convention::Legal && parsed.values.en_passant == Some(None));
    if settled && settings.castling.is_none() && settings.target.is_none() {
        return;
    }
    let Some(fen) = report.fen() else { return };
    if let Some(notation) = settings.castling {
        let holders = fen.castling.holders(&fen.board, report.variant());
        summary.left_castling += u64::from(holders.is_none());
        let spelled = holders.map(|_| Castling::spell(&fen.board, fen.castling_rooks(), notation));
        if let Some(spelled) = spelled.filter(|&spelled| spelled != fen.castling) {
            edits.write(parsed.field(FieldName::Castling).shifted(offset), spelled);
        }
    }
    match settings.en_passant.map(|convention| fen.spelling(convention)) {
        Some(Some(spelled)) if spelled.en_passant != fen.en_passant => {
            edits.put(parsed.field(FieldName::EnPassant).shifted(offset), b"-");
        }
        Some(None) => summary.left_open += 1,
        _ => {}
    }
    if let Some(target) = settings.target {
        move_counters(report, &fen, target, settings.ignore_counters, offset, edits);
    }
}

/// Rewrites what follows the fourth field: the counters in their new place, and then the tail as it was.
fn move_counters(report: &Report<'_>, fen: &Fen, target: Target, drop: bool, offset: usize, edits: &mut Edits) {
    let (source, parsed) = (report.source, &report.parsed);
    let old = Span::new(parsed.field(FieldName::EnPassant).end, parsed.end);
    let six_fields = parsed.has(FieldName::Fullmove) && parsed.field(FieldName::Fullmove).end <= parsed.span.end;
    let Fen { halfmove, fullmove, .. } = fen;
    let space = parsed.form.escapes.space(parsed.span.of(source));
    let mut new = match (target, six_fields, drop) {
        (Target::Fen, false, _) => format!("{space}{halfmove}{space}{fullmove}"),
        (Target::Epd, _, true) => String::new(),
        // A web address has no room for operations.
        (Target::Epd, true, false) if parsed.form.escapes != Escapes::Url => {
            format!(" hmvc {halfmove}; fmvn {fullmove};")
        }
        _ => return,
    }
    .into_bytes();

    let tail = Span::new(parsed.span.end, parsed.end);
    let mut removals = Edits::default();
    for operation in epd::counter_operations(source, tail, parsed.form.escapes) {
        removals.put(Span::sized(operation.span.start - tail.start, operation.span.len()), b"");
    }
    let rest = removals.applied_to(tail.of(source));
    if new.is_empty() && rest.trim_ascii_start().first().is_some_and(|&byte| grammar::begins_counters(byte)) {
        new.push(b';');
    } else if rest.first().is_some_and(|byte| !b" \t;".contains(byte)) {
        new.push(b' ');
    }
    new.extend(rest);
    if new != old.of(source) {
        edits.put(old.shifted(offset), &new);
    }
}
