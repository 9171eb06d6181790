//! An input as a series of held blocks.

use std::io::{self, Read};

use super::held::HeldRecords;
use crate::records::batch::{Batch, Plan};
use crate::records::read::Block;
use crate::records::{Blocks, Event, Failure, Outputs, Run, Settings, Summary, Task};

pub(crate) struct DiffInput<'a, R> {
    pub(crate) name: &'a str,
    pub(crate) blocks: Blocks<R>,
    pub(crate) settings: &'a Settings,
}

/// Where a pairing gets the records of an input.
pub(super) trait Supply {
    /// The next few, until the input ends or fails. `spent` are earlier ones, whose memory can serve again.
    fn next(&mut self, spent: HeldRecords) -> Option<HeldRecords>;

    /// How it was read, or why it failed.
    fn finish(self) -> Result<Summary, Failure>;
}

/// An input that is read when its records are asked for.
pub(super) struct Stream<'a, R> {
    run: Run<'a>,
    blocks: Blocks<R>,
    plan: Result<Plan<'a>, Failure>,
    block: Block,
    batch: Batch,
}

impl<'a, R: Read> Stream<'a, R> {
    pub(super) fn new(DiffInput { name, mut blocks, settings }: DiffInput<'a, R>) -> Stream<'a, R> {
        let mut run = Run::new(Task::Check, settings);
        let plan = run.begin(name, &mut blocks, settings, false);
        Stream { run, blocks, plan, block: Block::default(), batch: Batch::default() }
    }
}

impl<R: Read> Supply for Stream<'_, R> {
    fn next(&mut self, spent: HeldRecords) -> Option<HeldRecords> {
        let Stream { run, blocks, plan, block, batch } = self;
        let (plan, mut held) = (plan.as_ref().ok()?, spent.emptied());
        let mut hold = |event: Event<'_>| {
            if let Event::Record(record) = event {
                held.hold(record, plan.settings.by.unwrap_or_default());
            }
        };
        match run.read_block(plan, blocks, (block, batch), &mut Outputs::new(&mut io::sink()), &mut hold) {
            Ok(more) => more.then_some(held),
            Err(failure) => {
                self.plan = Err(failure);
                None
            }
        }
    }

    fn finish(mut self) -> Result<Summary, Failure> {
        self.run.end(&self.plan?, Ok(()), &mut Outputs::new(&mut io::sink()))
    }
}
