//! Taking the batches in order: holding their records against earlier ones, and writing the outputs.

mod duplicates;
mod spellings;

use std::io::{self, Write};

pub use duplicates::Duplicate;
pub use spellings::BothSpellings;

use self::duplicates::Duplicates;
use self::spellings::Spellings;
use super::batch::{Batch, Plan};
use super::layout::Container;
use super::read::Block;
use super::write::Writer;
use super::{Error, Settings, Summary, Task};
use crate::fix::Edits;

/// Where a [`Run`](super::Run) writes.
pub struct Outputs<'a> {
    pub(super) data: &'a mut dyn Write,
    pub(super) rejects: Option<&'a mut dyn Write>,
}

impl<'a> Outputs<'a> {
    /// Only the task's own output.
    pub fn new(data: &'a mut dyn Write) -> Outputs<'a> {
        Outputs { data, rejects: None }
    }

    /// Also the rows that a filter does not keep, under their header.
    #[must_use]
    pub fn rejects(self, rejects: &'a mut dyn Write) -> Outputs<'a> {
        Outputs { rejects: Some(rejects), ..self }
    }
}

pub(super) struct Merger {
    /// Of the current input.
    pub(super) summary: Summary,
    duplicates: Duplicates,
    spellings: Spellings,
    pub(super) data: Writer,
    pub(super) rejects: Writer,
    /// The line from which on no row of the current input may be dropped.
    uncertain_from: Option<u64>,
}

impl Merger {
    pub(super) fn new(task: Task<'_>, settings: &Settings) -> Merger {
        Merger {
            summary: Summary::default(),
            duplicates: Duplicates::new(settings.ignore_counters, matches!(task, Task::Duplicates)),
            spellings: Spellings::default(),
            data: Writer::default(),
            rejects: Writer::default(),
            uncertain_from: None,
        }
    }

    pub(super) fn forget_records(&mut self, task: Task<'_>, settings: &Settings) {
        self.duplicates = Merger::new(task, settings).duplicates;
    }

    pub(super) fn begin(
        &mut self,
        name: &str,
        Plan { task, settings, layout }: &Plan<'_>,
        has_rejects: bool,
    ) -> Result<(), Error> {
        self.summary = Summary::of(layout);
        task.admits(layout, settings)?;
        let copied = Some(layout).filter(|_| !task.lists_fens(layout.shape(), settings));
        if task.writes() {
            self.data.begin(copied, settings.diff.then_some(name))?;
        }
        if has_rejects {
            self.rejects.begin(copied, None)?;
        }
        self.duplicates.begin(name);
        self.spellings = Spellings::default();
        self.uncertain_from = if let Container::Table(table) = &layout.container { table.swallows_rows } else { None };
        Ok(())
    }

    pub(super) fn merge(
        &mut self,
        plan: &Plan<'_>,
        block: &Block,
        batch: &mut Batch,
        outputs: &mut Outputs<'_>,
        show: &mut dyn FnMut(&Duplicate<'_>),
    ) -> io::Result<()> {
        self.summary.absorb(&batch.summary);
        self.uncertain_from = self.uncertain_from.or(batch.summary.swallowing_cells.first_line());
        match plan.task {
            Task::Convention => self.spellings.take(&batch.entries, &mut self.summary.both_spellings),
            Task::Dedupe | Task::Duplicates if self.uncertain_from.is_none() => {
                self.duplicates.take(&batch.entries, &mut self.summary, |row| batch.edits.put(row, b""), show);
            }
            Task::Filter(_) => self.reject(plan, block, batch, outputs)?,
            _ => {}
        }
        if !plan.task.writes() {
            return Ok(());
        }
        let lists_fens = plan.task.lists_fens(plan.layout.shape(), &plan.settings);
        self.data.write(if lists_fens { &batch.listing } else { &block.bytes }, &batch.edits, outputs.data)
    }

    fn reject(
        &mut self,
        plan: &Plan<'_>,
        block: &Block,
        batch: &mut Batch,
        outputs: &mut Outputs<'_>,
    ) -> io::Result<()> {
        if self.uncertain_from.is_some() {
            self.summary.kept_rows += batch.rejected.drain(..).count() as u64;
        }
        self.summary.rejected_rows += batch.rejected.len() as u64;
        batch.rejected.iter().for_each(|&row| batch.edits.put(row, b""));
        let Some(rejects) = &mut outputs.rejects else { return Ok(()) };
        let mut rows = block.bytes[..if block.first { plan.layout.preamble } else { 0 }].to_vec();
        batch.rejected.iter().for_each(|row| rows.extend_from_slice(row.of(&block.bytes)));
        self.rejects.write(&rows, &Edits::default(), *rejects)
    }

    /// Ends an input, whether or not it was read to its end.
    pub(super) fn end(&mut self, outputs: &mut Outputs<'_>) -> io::Result<()> {
        self.data.end(outputs.data)?;
        outputs.rejects.as_mut().map_or(Ok(()), |rejects| self.rejects.end(*rejects))
    }

    /// The counts of an input that was read to its end, unless the task could not be done on it.
    pub(super) fn outcome(&self, task: Task<'_>) -> Result<Summary, Error> {
        match self.uncertain_from {
            Some(line) if task.drops_rows() || matches!(task, Task::Duplicates) => Err(Error::SwallowedRows(line)),
            _ if self.summary.records == 0 => Err(Error::NoRecords(self.summary.shape)),
            _ => Ok(self.summary.clone()),
        }
    }
}
