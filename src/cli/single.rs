//! An input that must hold exactly one record, as those of `same` and the FEN of `find` do.

use indicatif::ProgressBar;

use super::input::{Handle, Input};
use super::problem::Problem;
use super::status::Stop;
use crate::check::{Report, check_with};
use crate::fen::Fen;
use crate::records::{Record, Run, Settings, Task};
use crate::report::{Place, Style, annotate_at};
use crate::semantic::By;

pub(super) struct Single {
    /// The text that holds it, and the report on that.
    source: Vec<u8>,
    report: Report<'static>,
    /// Its diagnostics, drawn.
    pub(super) reports: String,
}

impl Single {
    pub(super) fn read(input: &Input, settings: &Settings, style: Style) -> Result<Single, Stop> {
        let (name, mut handle, mut first) = (input.name(), Handle::whole(input), None);
        let failed = |problem: Problem| Stop::Because(problem.about(&name));
        let opened = handle.open(settings, &ProgressBar::hidden()).map_err(failed)?;
        let summary = Run::new(Task::Check, settings).read_blocks(&name, opened.blocks, |record| {
            first.get_or_insert_with(|| Single::of(&name, record, style));
        });
        let summary = summary.map_err(|failure| failed(failure.into()))?;
        let is_alone = summary.records == 1 && (input.is_text() || !summary.is_partial());
        first.filter(|_| is_alone).ok_or_else(|| failed(Problem::SeveralFensForOne))
    }

    fn of(name: &str, record: &Record<'_>, style: Style) -> Single {
        let report = &record.report;
        let place = Place::new(name, record.line(), record.column(), report);
        let reports = report.diagnostics().iter().map(|found| annotate_at(&place, found, style) + "\n").collect();
        // `position startpos` has a position, and no text of it.
        let is_implied = report.fields().next().is_none() && !report.options.play_moves;
        let command = report.fen().filter(|_| is_implied).map(|fen| format!("position fen {fen}"));
        let report = command.as_deref().map_or_else(|| report.clone(), |command| check_with(command, &report.options));
        Single { source: report.source.to_vec(), report: report.with_source(&[]), reports }
    }

    pub(super) fn report(&self) -> Report<'_> {
        self.report.with_source(&self.source)
    }

    /// Its position and how much of one it has, if that is certain. Where its moves were played, the one after them.
    pub(super) fn position(&self, by: By) -> Option<(Fen, By)> {
        let after_moves = self.report.after_moves().map(|after| (after.fen().clone(), by));
        after_moves.or(self.report.compared(by)).filter(|_| !self.report.has_bad_main_line())
    }
}
