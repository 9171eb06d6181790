//! What stands between the fields, and around them.

use super::findings::Findings;
use crate::chess::Color;
use crate::fen::{FieldName, earliest_fullmove};
use crate::grammar::form::{Bounds, Form};
use crate::grammar::parsed::Parsed;
use crate::grammar::productions::glued::counter_cuts;
use crate::grammar::tree::{Counter, Node, Record, Separator, Tail};
use crate::rules::Diagnostic;
use crate::rules::spelling::ExtraWhitespace;
use crate::rules::syntax::InvalidSeparator;
use crate::text::Span;

/// Reports each run of whitespace, all lost spaces as one mistake, and all other separators as one.
///
/// Where the mistake leaves the counters in doubt, its fix is unsafe and `parsed` loses their values.
pub(super) fn between_fields(record: &Record, parsed: &mut Parsed, findings: &mut Findings<'_>) {
    let text = findings.text;
    let (mut lost, mut others) = (Vec::new(), Vec::new());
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
            Separator::Absent => lost.push((name, span)),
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
    lost_spaces(record, &lost, parsed, findings);
}

/// One report at the first of `lost`, each of which is a field and the place before it, with a fix for them all.
fn lost_spaces(record: &Record, lost: &[(FieldName, Span)], parsed: &mut Parsed, findings: &mut Findings<'_>) {
    let Some(&(before, first)) = lost.first() else { return };
    let is_lost = |name: FieldName| lost.iter().any(|(field, _)| *field == name);
    // In running text, one long word may be the name of a file.
    let may_be_a_name = lost.len() > 1 && parsed.form.bounds == Bounds::Open;
    let is_doubtful = may_be_a_name || is_lost(FieldName::Halfmove) && !clock_is_zero(record);
    if is_doubtful {
        (parsed.values.en_passant, parsed.values.halfmove) = (None, None);
    }
    if lost.len() == 1 {
        let diagnostic = Diagnostic::new(InvalidSeparator::NoSeparator { before }, first);
        return findings.report(diagnostic.with_fix(first, " ", !is_doubtful));
    }
    let diagnostic = Diagnostic::new(InvalidSeparator::NoSeparators {}, first);
    if is_lost(FieldName::Fullmove) && !one_cut_fits(record, parsed.values.side, findings) {
        parsed.values.fullmove = None;
        return findings.report(diagnostic);
    }
    let text = findings.text;
    let fields = record.fields().filter(|(name, _)| *name > FieldName::Placement);
    let respaced: String = fields.flat_map(|(_, field)| [" ".to_owned(), text.original(field.span)]).collect();
    let board_end = record.placement.as_ref().map_or(first.start, |board| board.span.end);
    findings.report(diagnostic.with_fix(Span::new(board_end, record.end), respaced, !is_doubtful));
}

/// Whether the counters' digits can be cut in only one way, or in only one that gives a clock which fits the game.
fn one_cut_fits(record: &Record, side: Option<Color>, findings: &Findings<'_>) -> bool {
    let Some(clock) = &record.halfmove else { return false };
    let digits = findings.text.at(Span::new(clock.span.start, record.end));
    let fits = |(_, clock, number)| number >= earliest_fullmove(clock, side.unwrap_or(Color::Black));
    // The tree has the first cut, which fits if any does.
    !counter_cuts(digits).skip(1).any(fits)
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
