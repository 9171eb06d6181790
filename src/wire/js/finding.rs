//! What a file's records give one by one.

use super::diagnostic::Diagnostic;
use super::place::Shown;
use crate::check::Report;
use crate::grammar::Parsed;
use crate::records::{self, Record, Side};
use crate::rules;
use crate::text::{self, Span};
use crate::words::{Audience, FrontEnd, Language};

documents! {
    /// A finding in a file.
    pub struct Finding {
        /// The line of the text at fault, from 1.
        line: u64,
        /// Its column, in characters from 1.
        column: usize,
        /// The record, up to 1,024 characters. The places of the diagnostic index this.
        text: String,
        diagnostic: Diagnostic,
    }

    /// A record that repeats an earlier one.
    pub struct Duplicate {
        line: u64,
        /// The fields that were compared, as they are spelled there.
        fen: String,
        /// The line of the first of its kind.
        first_line: u64,
        /// That one, as it is spelled there.
        first_fen: String,
        /// Whether each is the other's colour mirror.
        is_mirror: bool,
    }
}

impl Finding {
    /// `found` is one of the diagnostics of `record`.
    pub fn new(record: &Record<'_>, found: &rules::Diagnostic) -> Finding {
        Finding::at(locate(record, found.span.start), record.report(), found)
    }

    /// Why `side` cannot be read, if it cannot.
    pub(super) fn of_side(side: &Side<'_>) -> Option<Finding> {
        let (mistake, column) = side.mistake()?;
        // The mistake's own places are those of the file, and this report's are those of the record.
        let report = side.report();
        let found = report.diagnostics().iter().find(|found| found.rule() == mistake.rule())?;
        Some(Finding::at((side.line(), column), &report, found))
    }

    fn at((line, column): (u64, usize), report: &Report<'_>, found: &rules::Diagnostic) -> Finding {
        let shown = excerpt(report.source, Span::new(report.parsed.span.start, report.parsed.end), found.span);
        let audience = Audience::new(Language::English, FrontEnd::JavaScriptFiles);
        let text = text::decode(shown.span.of(report.source));
        Finding { line, column, text, diagnostic: Diagnostic::new(found, shown, audience) }
    }
}

/// The record and the text at fault. Where that is too long, it starts with the text at fault.
fn excerpt(source: &[u8], record: Span, fault: Span) -> Shown<'_> {
    let is_near = fault.start.abs_diff(record.start) < Parsed::LONGEST;
    let start = if is_near { record.start.min(fault.start) } else { fault.start };
    let length = text::first_chars(&source[start..record.end.max(fault.end)], Parsed::LONGEST).len();
    Shown { source, span: Span::sized(start, length) }
}

/// The line and column of `offset`. They are counted from the record's own, since its line may be very long.
fn locate(record: &Record<'_>, offset: usize) -> (u64, usize) {
    let (source, anchor) = (record.line_bytes(), record.span().start);
    let between = &source[anchor.min(offset)..anchor.max(offset)];
    let line_ends = memchr::memchr_iter(b'\n', between).count() as u64;
    let line = if offset < anchor { record.line().saturating_sub(line_ends) } else { record.line() + line_ends };
    let column = if line_ends > 0 {
        let line_start = memchr::memrchr(b'\n', &source[..offset]).map_or(0, |end| end + 1);
        1 + text::columns(&source[line_start..offset])
    } else if offset < anchor {
        record.column().saturating_sub(text::columns(between))
    } else {
        record.column() + text::columns(between)
    };
    (line, column)
}

impl Duplicate {
    /// A duplicate within one input.
    pub fn new(found: &records::Duplicate<'_>) -> Duplicate {
        let [fen, first_fen] = found.texts();
        Duplicate { line: found.line, fen, first_line: found.first_line, first_fen, is_mirror: found.is_mirror }
    }
}
