//! One of the two texts of a comparison.

use super::place::{Place, Shown};
use crate::check::{Options, Report, check_with};
use crate::fen::{Fen, FieldName};
use crate::grammar::{Bounds, Form};
use crate::rules::{Diagnostic, Rule};
use crate::semantic::By;
use crate::text::Span;

/// A text that stands for one position.
pub(super) struct Given<'a> {
    report: Report<'a>,
    /// The FEN of that position, if the text does not write it: `position startpos`, or where moves lead.
    implied: Option<String>,
}

impl<'a> Given<'a> {
    /// Takes the first reading that gives what `by` compares: as a cell, as a pasted FEN or game, or as a line of EPD with any
    /// tail. `None` if none does, if the text holds several positions, or if a move cannot be played.
    pub(super) fn read(text: &'a str, options: &Options, by: By) -> Option<Given<'a>> {
        let is_obstacle =
            |found: &Diagnostic| found.rule() == Rule::TrailingText && matches!(found.case(), "several" | "games");
        let options = options.clone().enough_for(by).play_moves(true);
        for bounds in [Bounds::Enclosed, Bounds::Fen, Bounds::EpdLine] {
            let mut report = Report::empty();
            report.read_packaged(text.as_bytes(), Span::new(0, text.len()), Form::new(bounds), &options);
            report.play_own_moves();
            if report.diagnostics().iter().any(is_obstacle) || report.fen().is_some() && report.reached().is_none() {
                return None;
            }
            let start = report.fen();
            // A board is not enough to play moves from.
            if start.is_some() || (report.compared(by).is_some() && report.parsed.moves.is_none()) {
                let unwritten_start = start.as_ref().filter(|_| report.fields().next().is_none());
                let implied = report.after_moves().map(|after| after.fen()).or(unwritten_start).map(Fen::to_string);
                return Some(Given { report, implied });
            }
        }
        None
    }

    pub(super) fn compared(&self) -> Compared<'_> {
        let options = Options::new().variant(self.report.variant());
        let report = self.implied.as_deref().map_or_else(|| self.report.clone(), |fen| check_with(fen, &options));
        Compared { report, is_written: self.implied.is_none() }
    }
}

/// The record that is compared.
pub(super) struct Compared<'a> {
    pub(super) report: Report<'a>,
    /// Whether the report is of the text that was given.
    is_written: bool,
}

impl Compared<'_> {
    /// What follows the fields.
    pub(super) fn tail(&self) -> Span {
        Span::new(self.report.parsed.span.end, self.report.parsed.end)
    }

    /// Where the value of `field` is, as a field or in an operation. Empty at the FEN's end if it is not written.
    pub(super) fn span(&self, field: FieldName) -> Span {
        let parsed = &self.report.parsed;
        if parsed.has(field) { parsed.field(field) } else { Span::new(parsed.span.end, parsed.span.end) }
    }

    pub(super) fn text(&self, span: Span) -> &[u8] {
        span.of(self.report.source)
    }

    /// Where `span` is in the text that was given. For a FEN that is not written there, that is an empty place.
    pub(super) fn place(&self, span: Span) -> Place {
        Shown::all_of(self.report.source).place(if self.is_written { span } else { Span::default() })
    }
}
