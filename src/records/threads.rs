//! One input on several threads, with the output of one.
//!
//! Each thread reads a block, works through it, waits until the earlier blocks are done, and writes its results. So
//! there is one block in memory for each thread, and nothing is queued.

use std::io::{self, Read, Write};
use std::sync::Mutex;
use std::thread;

use super::batch::{Batch, Plan};
use super::blocks::Blocks;
use super::merge::Merger;
use super::read::Block;
use super::turns::{Turns, lock};
use super::write::Join;
use super::{Duplicate, Failure, Outputs, Record, Run, Settings, Summary};

/// All threads together read about this much at a time.
const READ_IN_FLIGHT: usize = 2 << 20;
/// And they hold at most this much rendered text.
const RENDERED_IN_FLIGHT: usize = 8 << 20;

/// Renders what a run meets on any thread, and prints it in order.
pub(crate) trait Observer: Sync {
    /// Text that waits for its turn.
    type Rendered: Default;

    /// How many bytes are printed at a time by a thread on its own, which never waits for its turn.
    const BEST_AT_ONCE: usize;

    /// Renders a record, and gives how many bytes wait now.
    fn record(&self, record: &Record<'_>, rendered: &mut Self::Rendered) -> usize;

    fn duplicate(&self, duplicate: &Duplicate<'_>, rendered: &mut Self::Rendered);

    /// Prints the text, and empties it.
    fn print(&self, rendered: &mut Self::Rendered) -> io::Result<()>;
}

/// [`Outputs`] that any thread may write to.
pub(crate) struct SharedOutputs<'a> {
    pub(crate) data: &'a mut (dyn Write + Send),
    pub(crate) rejects: Option<&'a mut (dyn Write + Send)>,
}

impl SharedOutputs<'_> {
    fn borrow(&mut self) -> Outputs<'_> {
        Outputs { data: self.data, rejects: self.rejects.as_mut().map(|rejects| &mut **rejects as &mut dyn Write) }
    }
}

struct Team<'a, R, O> {
    plan: &'a Plan<'a>,
    observer: &'a O,
    threads: usize,
    /// The blocks, until reading fails, and the number of the next one.
    blocks: Mutex<(Option<Blocks<R>>, u64)>,
    turns: Turns<(&'a mut Merger, SharedOutputs<'a>)>,
}

impl Run<'_> {
    /// How the joined rejects end, which [`rewind_rejects`](Self::rewind_rejects) goes back to.
    pub(crate) fn end_of_rejects(&self) -> Option<Join> {
        self.merger.rejects.join.clone()
    }

    /// Says that the rejects since `end` were thrown away, so that a header among them is written again.
    pub(crate) fn rewind_rejects(&mut self, end: Option<Join>) {
        self.merger.rejects.join = end;
    }

    /// [`Run::read`], on `threads` threads. `settings` are this input's own, and agree with the run's on what is the same.
    pub(crate) fn read_on_threads<R: Read + Send>(
        &mut self,
        name: &str,
        mut blocks: Blocks<R>,
        settings: &Settings,
        mut outputs: SharedOutputs<'_>,
        observer: &impl Observer,
        threads: usize,
    ) -> Result<Summary, Failure> {
        let plan = self.begin(name, &mut blocks, settings, outputs.rejects.is_some())?;
        let helpers = if blocks.is_drained() { 0 } else { threads - 1 };
        blocks.limit(READ_IN_FLIGHT / threads);
        let rejects = outputs.rejects.as_mut().map(|rejects| &mut **rejects as &mut (dyn Write + Send));
        let turns = Turns::new((&mut self.merger, SharedOutputs { data: outputs.data, rejects }));
        let team = Team { plan: &plan, observer, threads, blocks: Mutex::new((Some(blocks), 0)), turns };
        thread::scope(|scope| {
            for _ in 0..helpers {
                // A thread that cannot be started only leaves more work for the others.
                _ = thread::Builder::new().spawn_scoped(scope, || team.work());
            }
            team.work();
        });
        let (_, read) = team.turns.into_inner();
        self.end(&plan, read, &mut outputs.borrow())
    }
}

impl<R: Read, O: Observer> Team<'_, R, O> {
    fn work(&self) {
        let _guard = self.turns.guard();
        let (mut block, mut batch, mut rendered) = (Block::default(), Batch::default(), O::Rendered::default());
        let most_rendered = if self.threads == 1 { O::BEST_AT_ONCE } else { RENDERED_IN_FLIGHT / self.threads };
        while let Some(number) = self.next_block(&mut block) {
            let mut goes_on = true;
            batch.fill(&block, self.plan, &mut |record| {
                if goes_on && self.observer.record(record, &mut rendered) > most_rendered {
                    goes_on = self.turns.during(number, |_| self.observer.print(&mut rendered).map_err(Failure::Write));
                }
            });
            let deliver = |(merger, outputs): &mut (&mut Merger, SharedOutputs<'_>)| {
                let show = &mut |duplicate: &Duplicate<'_>| self.observer.duplicate(duplicate, &mut rendered);
                merger.merge(self.plan, &block, &mut batch, &mut outputs.borrow(), show)?;
                self.observer.print(&mut rendered).map_err(Failure::Write)
            };
            if !self.turns.finish(number, deliver) {
                return;
            }
        }
    }

    /// Fills `block` and gives its number. An error takes a block's turn, so that all before it is still written.
    fn next_block(&self, block: &mut Block) -> Option<u64> {
        let mut guard = lock(&self.blocks);
        let (blocks, next_number) = &mut *guard;
        let (read, number) = (blocks.as_mut()?.next(block), *next_number);
        *next_number += 1;
        match read {
            Ok(more) => more.then_some(number),
            Err(error) => {
                *blocks = None;
                drop(guard);
                self.turns.finish(number, |_| Err(error));
                None
            }
        }
    }
}
