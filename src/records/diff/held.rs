//! The records of a block, kept until their partners have been read.

use crate::check::{Options, Report};
use crate::fen::Fen;
use crate::grammar::Form;
use crate::records::Record;
use crate::records::read::Slot;
use crate::records::record::Role;
use crate::rules::{Diagnostic, Group};
use crate::semantic::By;
use crate::text::{Ruler, Span};

#[derive(Default)]
pub(super) struct HeldRecords {
    pub(super) records: Vec<HeldRecord>,
    /// Their texts, one after another.
    pub(super) texts: Vec<u8>,
    pub(super) options: Options,
}

/// A report is large, and few pairs differ. So this holds what it takes to compare, and to make the report again.
#[derive(Debug)]
pub(super) struct HeldRecord {
    pub(super) line: u64,
    pub(super) text: Span,
    pub(super) form: Form,
    pub(super) slot: Slot,
    /// What is compared of it and by how much, unless that is not certain.
    pub(super) compared: Option<(Fen, By)>,
    /// Otherwise, why not.
    pub(super) mistake: Option<Box<Mistake>>,
}

#[derive(Debug)]
pub(super) struct Mistake {
    pub(super) diagnostic: Diagnostic,
    pub(super) column: usize,
    /// Whether the record is a board that lacks only other fields.
    pub(super) is_too_short: bool,
}

impl HeldRecords {
    /// Its memory, to be filled again.
    pub(super) fn emptied(mut self) -> HeldRecords {
        self.records.clear();
        self.texts.clear();
        self
    }

    #[inline]
    pub(super) fn hold(&mut self, record: &Record<'_>, by: By) {
        let (report, start) = (&record.report, self.texts.len());
        if record.role == Role::Start && report.fen().is_some() {
            return;
        }
        let compared = report.compared(by);
        match &compared {
            // `position startpos` has a position, and no text of it.
            Some((fen, _)) if report.fields().next().is_none() => fen.write_to(&mut self.texts),
            _ => self.texts.extend_from_slice(&report.source[report.parsed.span.start..report.parsed.end]),
        }
        self.options.clone_from(&report.options);
        self.records.push(HeldRecord {
            line: record.line(),
            text: Span::new(start, self.texts.len()),
            form: report.parsed.form,
            slot: record.slot,
            mistake: if compared.is_none() { Mistake::of(report, record.column()) } else { None },
            compared,
        });
    }
}

impl Mistake {
    /// The first error that no safe fix mends, in a record that starts at `column`.
    #[cold]
    fn of(report: &Report<'_>, column: usize) -> Option<Box<Mistake>> {
        let errors =
            || report.diagnostics().iter().filter(|found| matches!(found.rule().group(), Group::Syntax | Group::Moves));
        let found = errors().find(|found| !found.fix().is_some_and(|fix| fix.is_safe())).or(errors().next())?;
        let ruler = Ruler { text: report.source, anchor: report.span().start, anchor_column: column };
        let (column, is_too_short) = (ruler.column(found.span().start), report.is_too_short());
        Some(Box::new(Mistake { diagnostic: found.clone(), column, is_too_short }))
    }
}
