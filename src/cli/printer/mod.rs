//! Rendering what a run meets on any thread, and printing it in order.
//!
//! A command's results go to standard output. The reports of `check` are its results, and those of other commands go
//! to standard error.

mod findings;
mod github;
mod results;
mod table;

use std::io::{self, IsTerminal, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicU64, Ordering};

use indicatif::ProgressBar;

pub(super) use self::github::Annotation;
pub(super) use self::results::Repetition;
pub(super) use self::table::name_cell;
use super::choice::RecordFormat;
use super::request::Request;
use crate::records::{Duplicate, Observer, Record, Task};
use crate::report::{self, Place, Style};
use crate::rules::Rule;
use crate::wire;

/// Pretty reports stop after this many of each rule.
pub(super) const SHOWN_PER_RULE: u64 = 5;

/// What lasts from one input to the next.
pub(super) struct Printer<'a> {
    request: &'a Request<'a>,
    /// Whether the input is one FEN among the arguments.
    is_lone_fen: bool,
    on_terminal: bool,
    /// How many pretty reports of each rule have been printed. Only the thread whose turn it is adds to it.
    shown: [AtomicU64; Rule::ALL.len()],
    header: Once,
}

/// The printer, for one input.
pub(super) struct InputPrinter<'a> {
    printer: &'a Printer<'a>,
    name: &'a str,
    name_cell: String,
    progress: &'a ProgressBar,
}

#[derive(Default)]
pub(super) struct Rendered {
    results: Vec<u8>,
    reports: Vec<u8>,
    /// Pretty reports, which may yet be over the limit.
    limited: Vec<(Rule, String)>,
}

impl<'a> Printer<'a> {
    pub(super) fn new(request: &'a Request<'a>, is_lone_fen: bool) -> Printer<'a> {
        let (shown, on_terminal) = (std::array::from_fn(|_| 0.into()), io::stdout().is_terminal());
        Printer { request, is_lone_fen, on_terminal, shown, header: Once::new() }
    }

    pub(super) fn of_input<'b>(&'b self, name: &'b str, progress: &'b ProgressBar) -> InputPrinter<'b> {
        InputPrinter { printer: self, name, name_cell: table::name_cell(name), progress }
    }

    fn reports_are_results(&self) -> bool {
        matches!(self.request.task, Task::Check)
    }

    /// The format of the reports. Where `--format` is that of other results, the reports stay out of their way.
    fn report_format(&self) -> RecordFormat {
        match (self.request.task, self.request.shared.format) {
            (Task::Convention | Task::Find(_) | Task::Duplicates, RecordFormat::Json | RecordFormat::Csv) => {
                RecordFormat::Short
            }
            (_, format) => format,
        }
    }

    fn report_style(&self) -> Style {
        if self.reports_are_results() { self.request.console.out } else { self.request.console.err }
    }

    #[inline]
    fn wants_report(&self, record: &Record<'_>) -> bool {
        let Request { task, explain, findings, shared, .. } = self.request;
        let lists_all = matches!(shared.format, RecordFormat::Json | RecordFormat::Csv) && !findings;
        match task {
            // In a file, the hint of a clean record is only counted, since a few in a thousand real positions get one.
            Task::Check if self.is_lone_fen && shared.format == RecordFormat::Pretty => true,
            Task::Check => {
                *explain || lists_all || !record.report().diagnostics().is_empty() || self.shows_hints_of(record)
            }
            // These are asked about other things, and only an error bears on their answer.
            Task::Find(_) | Task::Duplicates | Task::Filter(_) => record.report().has_errors(),
            _ => !record.report().diagnostics().is_empty(),
        }
    }

    /// A FEN may be the cause of a fault in its moves, which are on another line.
    fn shows_hints_of(&self, record: &Record<'_>) -> bool {
        record.has_findings() && self.request.is_pretty()
    }

    /// Writes the header of `--format csv`, the first time.
    pub(super) fn begin(&self) -> io::Result<()> {
        let (mut written, shared) = (Ok(()), self.request.shared);
        if shared.format == RecordFormat::Csv && !shared.quiet {
            self.header.call_once(|| match self.request.task {
                Task::Check | Task::Find(_) => written = io::stdout().write_all(table::RECORD_HEADER.as_bytes()),
                Task::Duplicates => written = io::stdout().write_all(table::DUPLICATE_HEADER.as_bytes()),
                _ => self.request.console.note(table::RECORD_HEADER),
            });
        }
        written
    }
}

impl InputPrinter<'_> {
    fn place<'r>(&'r self, record: &'r Record<'_>) -> Place<'r> {
        Place::new(self.name, record.line(), record.column(), &record.report)
    }

    fn render_report(&self, record: &Record<'_>, Rendered { reports, limited, .. }: &mut Rendered) {
        let (printer, place, report) = (self.printer, self.place(record), &record.report);
        let style = printer.report_style();
        match printer.report_format() {
            RecordFormat::Json => report::write_record(&place, report, style.audience, reports),
            RecordFormat::Csv => table::record(&self.name_cell, record, reports),
            RecordFormat::Short => findings::short(&place, report, style, reports),
            RecordFormat::Github => findings::annotations(&place, report, style, reports),
            RecordFormat::Pretty if printer.request.explain => {
                if !printer.is_lone_fen {
                    reports.extend(style.bold(format!("\n{}:{}\n", style.safe(self.name), place.line)).bytes());
                }
                reports.extend(report::explain_at(&place, report, style).bytes());
            }
            RecordFormat::Pretty if report.diagnostics().is_empty() => {
                reports.extend(report::hints_at(&place, report, style).bytes())
            }
            RecordFormat::Pretty => {
                for (index, found) in report.diagnostics().iter().enumerate() {
                    let shown = printer.shown[found.rule() as usize].load(Ordering::Relaxed);
                    let waiting = || limited.iter().filter(|(rule, _)| *rule == found.rule()).count() as u64;
                    if shown < SHOWN_PER_RULE && waiting() < SHOWN_PER_RULE {
                        // The hints come with the first report, and so stop when that rule's reports do.
                        let hints = if index == 0 { report::hints_at(&place, report, style) } else { String::new() };
                        limited.push((found.rule(), hints + &report::annotate_at(&place, found, style)));
                    }
                }
            }
        }
    }

    fn render_match(&self, record: &Record<'_>, out: &mut Vec<u8>) {
        let Request { shared, console, .. } = self.printer.request;
        match shared.format {
            RecordFormat::Json => report::write_record(
                &self.place(record),
                &record.report,
                self.printer.request.console.out.audience,
                out,
            ),
            RecordFormat::Csv => table::record(&self.name_cell, record, out),
            RecordFormat::Github => results::match_annotation(self.name, record, out),
            _ => results::matching_row(self.name, record, console.out, self.printer.on_terminal, out),
        }
    }

    fn write(&self, Rendered { results, reports, .. }: &mut Rendered) -> io::Result<()> {
        if self.printer.reports_are_results() {
            std::mem::swap(results, reports);
        }
        // A closed standard error must not cut the data short.
        _ = io::stderr().write_all(reports);
        let written = super::windows::stdout().write_all(results).and_then(|()| io::stdout().flush());
        results.clear();
        reports.clear();
        written
    }
}

impl Observer for InputPrinter<'_> {
    type Rendered = Rendered;

    /// No more than stays in the processor's cache.
    const BEST_AT_ONCE: usize = 128 << 10;

    #[inline]
    fn record(&self, record: &Record<'_>, rendered: &mut Rendered) -> usize {
        if !self.printer.request.shared.quiet {
            if self.printer.wants_report(record) {
                self.render_report(record, rendered);
            }
            if record.is_match() {
                self.render_match(record, &mut rendered.results);
            }
        }
        rendered.results.len() + rendered.reports.len()
    }

    fn duplicate(&self, duplicate: &Duplicate<'_>, Rendered { results: out, .. }: &mut Rendered) {
        let Request { shared, console, .. } = self.printer.request;
        match shared.format {
            _ if shared.quiet => {}
            RecordFormat::Json => out.extend(report::json_line(&wire::Duplicate::new(self.name, duplicate)).bytes()),
            RecordFormat::Csv => table::duplicate(&self.name_cell, duplicate, out),
            RecordFormat::Github => results::duplicate_annotation(self.name, duplicate, console.out, out),
            format => results::duplicate(self.name, duplicate, console.out, format == RecordFormat::Pretty, out),
        }
    }

    fn print(&self, rendered: &mut Rendered) -> io::Result<()> {
        for (rule, report) in rendered.limited.drain(..) {
            if self.printer.shown[rule as usize].fetch_add(1, Ordering::Relaxed) < SHOWN_PER_RULE {
                rendered.reports.extend(report.bytes().chain(*b"\n"));
            }
        }
        let is_empty = rendered.results.is_empty() && rendered.reports.is_empty();
        if is_empty { Ok(()) } else { self.progress.suspend(|| self.write(rendered)) }
    }
}
