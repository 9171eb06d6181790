//! Rendering records on any thread, and printing them in order.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};

use super::args::Format;
use crate::records::Record;
use crate::report::{self, Place, Style};
use crate::rules::Rule;

/// Pretty reports stop after this many of each rule.
pub(super) const SHOWN_PER_RULE: u64 = 5;

pub(super) struct Printer {
    /// `None` prints nothing.
    pub(super) format: Option<Format>,
    pub(super) explain: bool,
    /// Whether each explanation starts with its place, as when there may be several.
    pub(super) titled: bool,
    /// Whether JSON is wanted for clean records too.
    pub(super) clean_too: bool,
    pub(super) style: Style,
    /// How many pretty reports of each rule have been printed. Only the thread whose turn it is adds to it.
    pub(super) shown: [AtomicU64; Rule::ALL.len()],
}

/// Rendered records that wait for their turn.
#[derive(Default)]
pub(super) struct Page {
    pub(super) text: Vec<u8>,
    /// Pretty reports, which may yet be over the limit.
    reports: Vec<(Rule, String)>,
}

impl Printer {
    #[inline]
    pub(super) fn render(&self, name: &str, record: &Record<'_>, page: &mut Page) {
        let wanted = self.explain
            || self.clean_too && self.format == Some(Format::Json)
            || !record.report.diagnostics().is_empty();
        if let Some(format) = self.format.filter(|_| wanted) {
            self.render_as(format, &Place::new(name, record.line, record.column, &record.report), record, page);
        }
    }

    fn render_as(&self, format: Format, place: &Place<'_>, Record { report, .. }: &Record<'_>, page: &mut Page) {
        match format {
            Format::Json => report::write_record(place, report, &mut page.text),
            Format::Short => {
                for found in report.diagnostics() {
                    let kind =
                        self.style.alarm(found.severity(), format!("{}[{}]", found.severity().name(), found.rule()));
                    let (name, message) = (self.style.safe(place.name), self.style.safe(&found.message()));
                    page.text.extend(
                        format!("{name}:{}:{}: {kind}: {message}\n", place.line, place.column(found.span.start))
                            .bytes(),
                    );
                }
            }
            Format::Pretty if self.explain => {
                let title = self.style.bold(format!("\n{}:{}\n", self.style.safe(place.name), place.line));
                page.text.extend(title.bytes().filter(|_| self.titled));
                page.text.extend(report::explain_at(place, report, self.style).bytes());
            }
            Format::Pretty => {
                for found in report.diagnostics() {
                    let shown = self.shown[found.rule() as usize].load(Ordering::Relaxed);
                    if shown < SHOWN_PER_RULE && page.waiting(found.rule()) < SHOWN_PER_RULE {
                        page.reports.push((found.rule(), report::annotate_at(place, found, self.style)));
                    }
                }
            }
        }
    }

    /// Prints the page, and empties it.
    pub(super) fn print(&self, page: &mut Page, out: &mut dyn Write) -> io::Result<()> {
        for (rule, report) in page.reports.drain(..) {
            if self.shown[rule as usize].fetch_add(1, Ordering::Relaxed) < SHOWN_PER_RULE {
                page.text.extend(report.bytes().chain(*b"\n"));
            }
        }
        let written = out.write_all(&page.text).and_then(|()| out.flush());
        page.text.clear();
        written
    }
}

impl Page {
    pub(super) fn is_empty(&self) -> bool {
        self.text.is_empty() && self.reports.is_empty()
    }

    fn waiting(&self, rule: Rule) -> u64 {
        self.reports.iter().filter(|(other, _)| *other == rule).count() as u64
    }
}
