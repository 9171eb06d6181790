//! What stands between the fields, and around them.

use super::findings::Findings;
use crate::fen::FieldName;
use crate::grammar::form::Form;
use crate::grammar::parsed::Parsed;
use crate::grammar::tree::{Counter, Node, Record, Separator, Tail};
use crate::rules::Diagnostic;
use crate::rules::spelling::ExtraWhitespace;
use crate::rules::syntax::InvalidSeparator;
use crate::text::Span;

/// Reports each run of whitespace and each lost space, and all other separators as one mistake.
///
/// Where the mistake leaves the counters in doubt, its fix is unsafe and `parsed` loses their values.
pub(super) fn between_fields(record: &Record, parsed: &mut Parsed, findings: &mut Findings<'_>) {
    let text = findings.text;
    let mut others = Vec::new();
    let mut others_are_doubtful = false;
    // How the last of the first four fields is joined to the one before.
    let mut usual: &[u8] = b" ";
    for (name, field) in record.fields() {
        let Some(Node { span, value }) = field.separator else { continue };
        let written = text.at(span);
        if name < FieldName::Halfmove {
            usual = written;
        }
        match value {
            Separator::Space => {}
            Separator::Whitespace => {
                let may_start_a_column = written.contains(&b'\t') && !usual.contains(&b'\t');
                parsed.counters_may_be_a_column |= may_start_a_column;
                let diagnostic = Diagnostic::new(ExtraWhitespace::WhitespaceBetween {}, span);
                findings.report(diagnostic.with_fix(span, " ", !may_start_a_column));
            }
            Separator::Absent => {
                let is_doubtful = name == FieldName::Halfmove && !clock_is_zero(record);
                if is_doubtful {
                    (parsed.values.en_passant, parsed.values.halfmove) = (None, None);
                }
                let diagnostic = Diagnostic::new(InvalidSeparator::NoSeparator { before: name }, span);
                findings.report(diagnostic.with_fix(span, " ", !is_doubtful));
            }
            Separator::Other => {
                others_are_doubtful |= written != usual && may_not_separate_counters(written, name);
                others.push(span);
            }
        }
    }
    if others_are_doubtful {
        (parsed.values.halfmove, parsed.values.fullmove) = (None, None);
    }
    other_separators(&others, !others_are_doubtful, findings);
}

/// Any other digits glued to the en-passant field may be a mistake within it, or a negative clock, as in `w - -1 12`.
fn clock_is_zero(record: &Record) -> bool {
    record.halfmove.as_ref().is_some_and(|clock| clock.value == Counter::Number(0))
}

/// `1,25` and `1_000` may be one number, `4+5` a sum, and `-,35,0` further cells of a table.
fn may_not_separate_counters(separator: &[u8], before: FieldName) -> bool {
    separator.iter().any(|&byte| matches!(byte, b',' | b'+') || byte == b'_' && before == FieldName::Fullmove)
}

/// One report at the first of `gaps`, with a fix for them all.
fn other_separators(gaps: &[Span], is_safe: bool, findings: &mut Findings<'_>) {
    let (Some(&first), Some(&last)) = (gaps.first(), gaps.last()) else { return };
    let text = findings.text;
    let mut respaced = String::from(" ");
    for pair in gaps.windows(2) {
        respaced += &text.original(Span::new(pair[0].end, pair[1].start));
        respaced += " ";
    }
    let indent = first.len() - text.at(first).trim_ascii_start().len();
    let span = Span::sized(first.start + indent, text.at(first).trim_ascii().len());
    let diagnostic = Diagnostic::new(InvalidSeparator::WrongSeparator { found: text.quote(span) }, span);
    findings.report(diagnostic.with_fix(Span::new(first.start, last.end), respaced, is_safe));
}

/// Reports whitespace at either edge, unless it is part of an allowed tail.
pub(super) fn around_record(record: &Record, form: Form, findings: &mut Findings<'_>) {
    let last = if record.tail.value == Tail::Nothing { record.end } else { record.tail.span.end };
    let is_in_tail = form.bounds.allows_any_tail() || form.bounds.allows_four_fields() && last > record.end;
    let padding = Span::new(last, if is_in_tail { last } else { findings.text.bytes().len() });
    for edge in [record.indent, padding].into_iter().filter(|edge| !edge.is_empty()) {
        findings.report(Diagnostic::new(ExtraWhitespace::WhitespaceAround {}, edge).replaced_by(""));
    }
}
