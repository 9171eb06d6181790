//! Two records that were paired.

use super::held::{HeldRecord, HeldRecords};
use crate::check::{Options, Report};
use crate::fen::Fen;
use crate::rules::Diagnostic;
use crate::semantic::{By, Comparison, Relation, Sameness};
use crate::text::{self, Span};

/// Two records that are not the same.
#[derive(Clone, Copy, Debug)]
pub struct Pair<'a> {
    /// That of the first input or column.
    pub a: Side<'a>,
    /// That of the second.
    pub b: Side<'a>,
    pub(super) sameness: Sameness,
}

impl Pair<'_> {
    /// How they differ, unless one cannot be read.
    pub fn comparison(&self) -> Option<Comparison> {
        self.a.compared().and(self.b.compared())?;
        self.a.report().compare_by(&self.b.report(), self.sameness)
    }

    /// How alike they are.
    pub fn relation(&self) -> Relation {
        self.comparison().map_or(Relation::Unreadable, |comparison| comparison.relation())
    }
}

/// One record of a [`Pair`].
#[derive(Clone, Copy, Debug)]
pub struct Side<'a> {
    line: u64,
    /// `None` if its row lacks it.
    record: Option<&'a HeldRecord>,
    texts: &'a [u8],
    options: &'a Options,
}

impl<'a> Side<'a> {
    #[inline]
    pub(super) fn new(held: &'a HeldRecords, index: usize) -> Side<'a> {
        let record = &held.records[index];
        Side { line: record.line, record: Some(record), texts: &held.texts, options: &held.options }
    }

    /// The partner that its row does not have.
    pub(super) fn missing_partner(self) -> Side<'a> {
        Side { record: None, ..self }
    }

    /// Its line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Whether its row lacks this column or key.
    pub fn is_missing(&self) -> bool {
        self.record.is_none()
    }

    /// Its text as it is written, with any EPD operations.
    pub fn text(&self) -> String {
        text::decode(self.bytes())
    }

    /// The fields that were compared and any counters, after the safe fixes. `None` if it cannot be read.
    pub fn fields(&self) -> Option<String> {
        self.compared().map(|(fen, by)| by.text(fen))
    }

    /// The report on its [`text`](Self::text), whose [squares](Report::squares) can be drawn even if it is broken.
    pub fn report(&self) -> Report<'a> {
        let (mut report, form) = (Report::empty(), self.record.map(|record| record.form).unwrap_or_default());
        report.read(self.bytes(), Span::new(0, self.bytes().len()), form, self.options);
        report
    }

    /// Why it cannot be read, if it is there and cannot, with the column of that mistake in its line.
    pub fn mistake(&self) -> Option<(&'a Diagnostic, usize)> {
        self.record?.mistake.as_deref().map(|mistake| (&mistake.diagnostic, mistake.column))
    }

    #[inline]
    pub(super) fn compared(&self) -> Option<&'a (Fen, By)> {
        self.record?.compared.as_ref()
    }

    pub(super) fn is_too_short(&self) -> bool {
        self.record.and_then(|record| record.mistake.as_ref()).is_some_and(|mistake| mistake.is_too_short)
    }

    fn bytes(&self) -> &'a [u8] {
        self.record.map_or(&[], |record| record.text.of(self.texts))
    }
}
