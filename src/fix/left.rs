//! The findings that a repair leaves, which must be true of what it wrote.

use crate::check::Report;
use crate::fen::FieldName;
use crate::rules::Diagnostic;
use crate::text::Span;

/// Gives `original` the findings of `repaired`, which is its record after the fixes.
///
/// A fix can bring a finding to light: the `history` rules run only once the `position` rules are content.
pub(super) fn keep_what_is_left(original: &mut Report<'_>, repaired: &Report<'_>) {
    let is_in = |report: &Report<'_>, found: &Diagnostic| {
        report.diagnostics().iter().any(|it| it.rule() == found.rule() && it.message() == found.message())
    };
    let revealed = repaired.diagnostics().iter().filter(|found| !is_in(original, found)).map(|found| {
        let mut moved = found.clone();
        moved.fix = None;
        moved.move_spans(|span| place_before_repair(span, original, repaired));
        moved
    });
    let revealed: Vec<Diagnostic> = revealed.collect();
    original.parsed.diagnostics.extend(revealed);
    original.parsed.diagnostics.retain(|found| found.is_about_packaging() || is_in(repaired, found));
    original.parsed.sort_diagnostics();
}

/// The same characters where their field is unchanged, and otherwise all of that field.
fn place_before_repair(span: Span, original: &Report<'_>, repaired: &Report<'_>) -> Span {
    let fields = FieldName::ALL.map(|name| (original.parsed.field(name), repaired.parsed.field(name)));
    match fields.into_iter().find(|(old, new)| !old.is_empty() && new.start <= span.start && span.end <= new.end) {
        Some((old, new)) if old.of(original.source) == new.of(repaired.source) => {
            Span::sized(old.start + (span.start - new.start), span.len())
        }
        Some((old, _)) => old,
        None => original.parsed.span,
    }
}
