//! What stands between the fields, and around them.

use super::findings::Findings;
use super::words::forget;
use crate::fen::FieldName;
use crate::grammar::characters::normalized::FOREIGN_COMMA;
use crate::grammar::extent::{blanks_from, trimmed};
use crate::grammar::form::{Bounds, Form};
use crate::grammar::parsed::Parsed;
use crate::grammar::recovery::reading::Reading;
use crate::grammar::recovery::slip::SlipKind;
use crate::rules::Diagnostic;
use crate::rules::spelling::ExtraWhitespace;
use crate::rules::syntax::InvalidSeparator;
use crate::text::Span;

/// Reports each run of whitespace and each moved space, all lost spaces as one mistake, and all other separators as one.
///
/// Where the mistake leaves a field in doubt, its fix is unsafe and `parsed` loses that field's value.
pub(super) fn between_fields(reading: &Reading, parsed: &mut Parsed, findings: &mut Findings<'_>) {
    let (mut lost, mut others) = (Vec::new(), Vec::new());
    let usual = usual_separator(reading, findings.text.bytes());
    for (kind, span) in reading.slips().iter().map(|slip| (slip.kind, slip.span())) {
        match kind {
            SlipKind::Whitespace(before) => {
                let has_tab = |text: &[u8]| text.contains(&b'\t');
                let may_start_a_column =
                    before >= FieldName::Halfmove && has_tab(findings.text.at(span)) && !has_tab(usual);
                parsed.counters_may_be_a_column |= may_start_a_column;
                let diagnostic = Diagnostic::new(ExtraWhitespace::WhitespaceBetween {}, span);
                findings.report(diagnostic.with_fix(span, " ", !may_start_a_column));
            }
            SlipKind::MovedSpace => {
                findings
                    .report(Diagnostic::new(InvalidSeparator::Moved {}, span).replaced_by(findings.transposed(span)));
            }
            SlipKind::LostSpace(before) => lost.push((before, span)),
            SlipKind::ForeignSeparator(before) | SlipKind::StraySeparator(before) => others.push((before, span)),
            _ => {}
        }
    }
    other_separators(&others, usual, parsed, findings);
    lost_spaces(&lost, parsed, findings);
}

/// How the last of the first four fields is joined to the one before.
fn usual_separator<'a>(reading: &Reading, text: &'a [u8]) -> &'a [u8] {
    let mut fields = reading.fields().rev().filter(|&(name, _)| name < FieldName::Halfmove).map(|(_, span)| span);
    match (fields.next(), fields.next()) {
        (Some(last), Some(before)) if before.end <= last.start => &text[before.end..last.start],
        _ => b" ",
    }
}

/// One report at the first of `lost`, each of which is a field and the place before it, with a fix for them all.
fn lost_spaces(lost: &[(FieldName, Span)], parsed: &mut Parsed, findings: &mut Findings<'_>) {
    let Some(&(before, first)) = lost.first() else { return };
    // In running text, one long word may be the name of a file.
    let may_be_a_name = lost.len() > 1 && parsed.form.bounds == Bounds::Open;
    // Any digits but `0` glued to the en-passant field may be a slip within it, or a negative clock, as in `w - -1 12`.
    let clock_is_glued = lost.iter().any(|&(field, _)| field == FieldName::Halfmove);
    let is_doubtful = may_be_a_name || clock_is_glued && parsed.values.halfmove != Some(0);
    if is_doubtful {
        (parsed.values.en_passant, parsed.values.halfmove) = (None, None);
    }
    let fault =
        if lost.len() == 1 { InvalidSeparator::NoSeparator { before } } else { InvalidSeparator::NoSeparators {} };
    let (all, respaced) = findings.edit(lost.iter().map(|&(_, place)| (place, " ".to_owned())));
    findings.report(Diagnostic::new(fault, first).with_fix(all, respaced, !is_doubtful));
}

/// One report at the first of `gaps`, each of which is a field and what stands before it, with a fix for them all.
fn other_separators(gaps: &[(FieldName, Span)], usual: &[u8], parsed: &mut Parsed, findings: &mut Findings<'_>) {
    let Some(&(_, first)) = gaps.first() else { return };
    let text = findings.text;
    let mut is_safe = true;
    for &(before, gap) in gaps {
        let is_habit = gaps.len() > 1 && text.at(gap) == usual;
        if !is_habit && may_be_no_separator(text.at(gap), before, parsed.form) {
            is_safe = false;
            forget(&mut parsed.values, before);
            if before >= FieldName::Halfmove {
                (parsed.values.halfmove, parsed.values.fullmove) = (None, None);
            }
        }
    }
    let marks = trimmed(&text.bytes()[..first.end], first.start);
    let diagnostic = Diagnostic::new(InvalidSeparator::WrongSeparator { found: text.quote(marks) }, marks);
    let (all, respaced) = findings.edit(gaps.iter().map(|&(_, gap)| (gap, " ".to_owned())));
    findings.report(diagnostic.with_fix(all, respaced, is_safe));
}

/// Whether `gap`, which stands before the field `before`, may be something other than a slip for a space.
fn may_be_no_separator(gap: &[u8], before: FieldName, form: Form) -> bool {
    match (gap.trim_ascii(), before) {
        // It may belong to a field.
        ([one], _) if one.is_ascii_alphanumeric() || *one == b'-' => true,
        (_, FieldName::Placement | FieldName::Side | FieldName::Castling | FieldName::EnPassant) => false,
        // `-,35,0` may be further cells of a table, `1,25` and `1_000` one number, `4+5` a sum, and `1/2` a draw.
        ([b'/'], _) => form.bounds.allows_four_fields(),
        (marks, _) if marks.iter().any(|&mark| matches!(mark, b',' | b'+' | FOREIGN_COMMA)) => true,
        ([b'_', ..], _) => before == FieldName::Fullmove,
        (marks, _) => marks.len() == 1,
    }
}

/// Reports whitespace at either edge, unless it is part of an allowed tail.
pub(super) fn around_record(reading: &Reading, form: Form, findings: &mut Findings<'_>) {
    let text = findings.record;
    let tail = trimmed(text, reading.end);
    let last = if tail.is_empty() { reading.end } else { tail.end };
    let is_in_tail = form.bounds.allows_any_tail() || form.bounds.allows_four_fields() && !tail.is_empty();
    let padding = Span::new(last, if is_in_tail { last } else { text.len() });
    for edge in [blanks_from(text, 0), padding].into_iter().filter(|edge| !edge.is_empty()) {
        findings.report(Diagnostic::new(ExtraWhitespace::WhitespaceAround {}, edge).replaced_by(""));
    }
}
