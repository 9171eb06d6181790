//! Making a record's fixes until none is left.

use super::Edits;
use crate::check::{Options, Report};
use crate::rules::{Diagnostic, Fix, Group};
use crate::text::Span;

/// Each pass makes up to 32 fixes, so this many mend every character of the longest record twice over.
const MOST_PASSES: usize = 64;

/// A record's text after its fixes.
pub(super) struct Repair {
    pub(super) text: Vec<u8>,
    pub(super) dropped_rights: usize,
    /// Whether a `position` or `history` rule fires on it.
    is_impossible: bool,
}

/// Which of a record's fixes to make.
type Choice<'a> = &'a dyn Fn(&Diagnostic) -> Option<&Fix>;

pub(super) fn usable(diagnostic: &Diagnostic, unsafe_fixes: bool) -> Option<&Fix> {
    diagnostic.fix().filter(|fix| fix.is_safe() || unsafe_fixes)
}

/// The record with its tail, which is all that a fix may touch.
pub(super) fn own_span(report: &Report<'_>) -> Span {
    Span::new(report.parsed.span.start, report.parsed.end)
}

/// Checks `text` as a stand-in for the record of `original`.
pub(super) fn recheck<'a>(text: &'a [u8], original: &Report<'_>, options: &Options) -> Report<'a> {
    let mut report = Report::empty();
    report.read(text, Span::new(0, text.len()), original.parsed.form, options);
    report
}

/// `None` if there is nothing to fix, or if the record is still broken afterwards.
pub(super) fn repair(original: &Report<'_>, options: &Options, unsafe_fixes: bool) -> Option<Repair> {
    // Safe fixes could turn a doubtful record into a valid one that nobody meant.
    if !unsafe_fixes && !original.parsed.is_certain() {
        return None;
    }
    let repaired = with_fixes(original, options, &|found| usable(found, unsafe_fixes))?;
    if repaired.dropped_rights == 0 || !repaired.is_impossible || options.variant.is_some() {
        return Some(repaired);
    }
    // Dropping the rights did not mend the position, so those that fit Chess960 were likely meant.
    with_fixes(original, options, &|found| usable(found, unsafe_fixes).filter(|_| !found.fine_in_chess960))
}

fn with_fixes(original: &Report<'_>, options: &Options, choice: Choice<'_>) -> Option<Repair> {
    let rights = |report: &Report<'_>| report.parsed.values.castling.map(|castling| castling.letters().count());
    let mut text = fixed_once(original, own_span(original), choice)?;
    let mut rights_before = rights(original);
    for _ in 0..MOST_PASSES {
        let report = recheck(&text, original, options);
        rights_before = rights_before.or(rights(&report));
        match fixed_once(&report, Span::new(0, text.len()), choice) {
            Some(next) => text = next,
            None if report.is_valid() => {
                let dropped_rights = rights_before.unwrap_or(0).saturating_sub(rights(&report).unwrap_or(0));
                let mut groups = report.diagnostics().iter().map(|found| found.rule().group());
                let is_impossible = groups.any(|group| matches!(group, Group::Position | Group::History));
                return Some(Repair { text, dropped_rights, is_impossible });
            }
            None => break,
        }
    }
    None
}

/// `within` of the report's source, with each chosen fix that touches no earlier one.
fn fixed_once(report: &Report<'_>, within: Span, choice: Choice<'_>) -> Option<Vec<u8>> {
    let mut fixes: Vec<&Fix> = report.diagnostics().iter().filter_map(choice).collect();
    fixes.sort_by_key(|fix| fix.span.start);
    let (mut edits, mut done) = (Edits::default(), within.start);
    for fix in fixes {
        if fix.span.start >= done && fix.span.end <= within.end {
            edits.put(Span::sized(fix.span.start - within.start, fix.span.len()), fix.replacement.as_bytes());
            done = fix.span.end;
        }
    }
    (edits.len() > 0).then(|| edits.applied_to(within.of(report.source)))
}
