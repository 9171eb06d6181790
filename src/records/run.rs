use std::io::{self, Read};

use super::batch::{Batch, Plan};
use super::blocks::Blocks;
use super::merge::Merger;
use super::read::Block;
use super::{Duplicate, Error, Failure, Outputs, Record, Settings, Summary, Task};

/// Something that a [`Run`] meets.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A record, once the task is done with it.
    Record(&'a Record<'a>),
    /// What [`Task::Duplicates`] found.
    Duplicate(&'a Duplicate<'a>),
}

/// One task over any number of inputs. Duplicates are found across them.
///
/// ```
/// use fenlint::records::{Event, Outputs, Run, Settings, Task};
///
/// let settings = Settings::new();
/// let (mut run, mut found) = (Run::new(Task::Duplicates, &settings), Vec::new());
/// for (name, book) in [("a", "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1"), ("b", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1")] {
///     run.read(name, book.as_bytes(), Outputs::new(&mut std::io::sink()), |event| {
///         if let Event::Duplicate(it) = event {
///             found.push(format!("{name}:{} repeats {}:{}", it.line, it.first_source, it.first_line));
///         }
///     })?;
/// }
/// assert_eq!(found, ["b:1 repeats a:1"]);
/// assert_eq!(run.total().hidden_duplicates, 1);
/// # Ok::<(), fenlint::records::Error>(())
/// ```
pub struct Run<'a> {
    pub(crate) task: Task<'a>,
    pub(crate) settings: &'a Settings,
    pub(super) merger: Merger,
    total: Summary,
}

impl<'a> Run<'a> {
    /// A run that has read nothing yet. Each input's output has that input's encoding and header.
    pub fn new(task: Task<'a>, settings: &'a Settings) -> Run<'a> {
        Run { task, settings, merger: Merger::new(task, settings), total: Summary::default() }
    }

    /// Makes one stream of the outputs of all inputs: it is UTF-8, and a header is written only where it changes.
    /// A line that is not UTF-8 is taken for Windows-1252.
    pub fn join_outputs(&mut self) {
        self.merger.data.join(self.settings.recoder());
    }

    /// The same, for the rows that a filter does not keep.
    pub fn join_rejects(&mut self) {
        self.merger.rejects.join(self.settings.recoder());
    }

    /// Forgets the records so far, so that none in a later input is a duplicate of them.
    pub fn forget_records(&mut self) {
        self.merger.forget_records(self.task, self.settings);
    }

    /// Works through `input`. Its `name` stands in diffs and duplicates, and its extension may help to tell its shape.
    pub fn read(
        &mut self,
        name: &str,
        input: impl Read,
        outputs: Outputs<'_>,
        each: impl FnMut(Event<'_>),
    ) -> Result<Summary, Error> {
        Ok(self.try_read(name, input, outputs, each)?)
    }

    /// [`read`](Self::read), with the facts of a failure.
    pub(crate) fn try_read(
        &mut self,
        name: &str,
        input: impl Read,
        outputs: Outputs<'_>,
        each: impl FnMut(Event<'_>),
    ) -> Result<Summary, Failure> {
        self.merger.summary = Summary::default();
        self.read_in_order(name, Blocks::open(name, input, &self.task.settled(self.settings))?, outputs, each)
    }

    /// The same for an input that is open already, and a task that writes nothing.
    pub(crate) fn read_blocks(
        &mut self,
        name: &str,
        blocks: Blocks<impl Read>,
        mut each: impl FnMut(&Record<'_>),
    ) -> Result<Summary, Failure> {
        self.read_in_order(name, blocks, Outputs::new(&mut io::sink()), |event| {
            if let Event::Record(record) = event {
                each(record);
            }
        })
    }

    fn read_in_order(
        &mut self,
        name: &str,
        mut blocks: Blocks<impl Read>,
        mut outputs: Outputs<'_>,
        mut each: impl FnMut(Event<'_>),
    ) -> Result<Summary, Failure> {
        let plan = self.begin(name, &mut blocks, self.settings, outputs.rejects.is_some())?;
        let (mut block, mut batch) = (Block::default(), Batch::default());
        let mut read_all = || {
            while self.read_block(&plan, &mut blocks, (&mut block, &mut batch), &mut outputs, &mut each)? {}
            Ok(())
        };
        let read = read_all();
        self.end(&plan, read, &mut outputs)
    }

    /// Works through the next block, and says whether there was one.
    pub(super) fn read_block(
        &mut self,
        plan: &Plan<'_>,
        blocks: &mut Blocks<impl Read>,
        (block, batch): (&mut Block, &mut Batch),
        outputs: &mut Outputs<'_>,
        each: &mut impl FnMut(Event<'_>),
    ) -> Result<bool, Failure> {
        let has_more = blocks.next(block)?;
        if has_more {
            batch.fill(block, plan, &mut |record| each(Event::Record(record)));
            self.merger.merge(plan, block, batch, outputs, &mut |duplicate| each(Event::Duplicate(duplicate)))?;
        }
        Ok(has_more)
    }

    /// The counts of the last input, as far as it was read.
    pub fn last(&self) -> &Summary {
        &self.merger.summary
    }

    /// The counts of all inputs together, as far as each was read.
    pub fn total(&self) -> &Summary {
        &self.total
    }

    pub(super) fn begin<R: Read>(
        &mut self,
        name: &str,
        blocks: &mut Blocks<R>,
        settings: &Settings,
        has_rejects: bool,
    ) -> Result<Plan<'a>, Failure> {
        if matches!(self.task, Task::Fix) {
            blocks.layout.hold_objects_whole();
        }
        let mut layout = blocks.layout().clone();
        if !self.task.reads_every_column() {
            layout.keep_main_column();
        }
        let mut settings = self.task.settled(settings);
        // A document has no rows to hold against each other, and its repeats can still be shown.
        settings.whole &= !(matches!(self.task, Task::Duplicates) && layout.is_json_document());
        layout.choose_moves(&settings);
        let plan = Plan { task: self.task, settings, layout };
        self.merger.begin(name, &plan, has_rejects)?;
        Ok(plan)
    }

    pub(super) fn end(
        &mut self,
        plan: &Plan<'_>,
        read: Result<(), Failure>,
        outputs: &mut Outputs<'_>,
    ) -> Result<Summary, Failure> {
        self.total.absorb(&self.merger.summary);
        let ended = self.merger.end(outputs);
        read.and(ended)?;
        self.merger.outcome(plan)
    }
}
