//! An input that must hold exactly one record, as those of `same` and the FEN of `find` do.

use indicatif::ProgressBar;

use super::input::{Handle, Input};
use super::problem::Problem;
use super::status::Stop;
use crate::check::{Options, Report};
use crate::fen::Fen;
use crate::grammar::Form;
use crate::records::{Record, Run, Settings, Task};
use crate::report::{Place, Style, annotate_at};
use crate::rules::Rule;
use crate::text::Span;

pub(super) struct Single {
    /// Its own text, with its tail.
    text: Vec<u8>,
    form: Form,
    options: Options,
    /// Its position, if that is certain. Where its moves were played, the one after them.
    pub(super) position: Option<Fen>,
    /// Its diagnostics, drawn.
    pub(super) reports: String,
}

impl Single {
    pub(super) fn read(input: &Input, settings: &Settings, style: Style) -> Result<Single, Stop> {
        let (name, mut handle, mut first) = (input.name(), Handle::whole(input), None);
        let failed = |problem: Problem| Stop::Because(problem.about(&name));
        let opened = handle.open(settings, &ProgressBar::hidden()).map_err(failed)?;
        let summary = Run::new(Task::Check, settings).read_blocks(&name, opened.blocks, |record| {
            first.get_or_insert_with(|| Single::of(&name, record, settings, style));
        });
        let summary = summary.map_err(|failure| failed(failure.into()))?;
        let is_alone = summary.records == 1 && (input.is_text() || !summary.is_partial());
        first.filter(|_| is_alone).ok_or_else(|| failed(Problem::SeveralFensForOne))
    }

    fn of(name: &str, record: &Record<'_>, settings: &Settings, style: Style) -> Single {
        let (report, parsed) = (&record.report, &record.report.parsed);
        let place = Place::new(name, record.line(), record.column(), report);
        let has_bad_move = report.diagnostics().iter().any(|found| found.rule() == Rule::IllegalMove);
        // `position startpos` has a position, and no text of it.
        let implied = report.fen().filter(|_| report.fields().next().is_none()).map(|fen| fen.to_string().into_bytes());
        Single {
            text: implied.unwrap_or_else(|| report.source[parsed.span.start..parsed.end].to_vec()),
            position: report.after_moves().map(|after| after.fen().clone()).or(report.fen()).filter(|_| !has_bad_move),
            form: parsed.form,
            options: settings.options.clone(),
            reports: report.diagnostics().iter().map(|found| annotate_at(&place, found, style) + "\n").collect(),
        }
    }

    pub(super) fn report(&self) -> Report<'_> {
        let mut report = Report::empty();
        report.read(&self.text, Span::new(0, self.text.len()), self.form, &self.options);
        report
    }
}
