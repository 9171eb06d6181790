//! Taking the batches in order: holding their records against earlier ones, and writing the outputs.

mod duplicates;
mod spellings;

use std::io::Write;

pub use duplicates::Duplicate;
pub use spellings::BothSpellings;

use self::duplicates::DuplicateIndex;
use self::spellings::Spellings;
use super::batch::{Batch, Plan};
use super::layout::Reader;
use super::read::Block;
use super::write::Writer;
use super::{Failure, Settings, Summary, Task, Unread};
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
    duplicates: DuplicateIndex,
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
            duplicates: DuplicateIndex::new(task.sameness(settings), matches!(task, Task::Duplicates)),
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
    ) -> Result<(), Failure> {
        self.summary = Summary::of(layout, settings);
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
        self.uncertain_from = if let Reader::Table(table) = &layout.reader { table.swallows_rows } else { None };
        Ok(())
    }

    pub(super) fn merge(
        &mut self,
        plan: &Plan<'_>,
        block: &Block,
        batch: &mut Batch,
        outputs: &mut Outputs<'_>,
        show: &mut dyn FnMut(&Duplicate<'_>),
    ) -> Result<(), Failure> {
        self.summary.absorb(&batch.summary);
        self.uncertain_from =
            self.uncertain_from.or(batch.summary.account.of_unread(Unread::SwallowedRows).first_line());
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
        let source = if plan.lists_fens() { &batch.listing } else { &block.bytes };
        self.summary.guessed_lines += self.data.write(source, &batch.edits, outputs.data)?;
        Ok(())
    }

    fn reject(
        &mut self,
        plan: &Plan<'_>,
        block: &Block,
        batch: &mut Batch,
        outputs: &mut Outputs<'_>,
    ) -> Result<(), Failure> {
        if self.uncertain_from.is_some() {
            self.summary.kept_rows += batch.rejected.drain(..).count() as u64;
        }
        self.summary.rejected_rows += batch.rejected.len() as u64;
        batch.rejected.iter().for_each(|&row| batch.edits.put(row, b""));
        let Some(rejects) = &mut outputs.rejects else { return Ok(()) };
        let mut rows = block.bytes[..block.start(&plan.layout)].to_vec();
        batch.rejected.iter().for_each(|row| rows.extend_from_slice(row.of(&block.bytes)));
        self.summary.guessed_lines += self.rejects.write(&rows, &Edits::default(), *rejects)?;
        Ok(())
    }

    /// Ends an input, whether or not it was read to its end.
    pub(super) fn end(&mut self, outputs: &mut Outputs<'_>) -> Result<(), Failure> {
        let seam_of = |writer: &mut Writer| writer.join.as_mut()?.seam.take();
        self.summary.seam = seam_of(&mut self.data).or(seam_of(&mut self.rejects));
        self.data.end(outputs.data)?;
        outputs.rejects.as_mut().map_or(Ok(()), |rejects| self.rejects.end(*rejects))
    }

    /// The counts of an input that was read to its end, unless the task could not be done on it.
    pub(super) fn outcome(&self, Plan { task, settings, .. }: &Plan<'_>) -> Result<Summary, Failure> {
        let Summary { shape, records, account, .. } = self.summary;
        match self.uncertain_from {
            Some(line) if task.drops_rows() || matches!(task, Task::Duplicates) => Err(Failure::SwallowedRows(line)),
            _ if records > 0 || account.has_marks() => Ok(self.summary.clone()),
            _ if settings.plays_all_moves() => Err(Failure::NothingToPlay(shape)),
            _ => {
                Err(Failure::NoRecords { shape, games: task.way_to_play().filter(|_| account.unplayed().count() > 0) })
            }
        }
    }
}
