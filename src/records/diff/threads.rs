//! Reading the inputs on threads of their own, a little ahead of the pairing.

use std::io::{self, Read};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, Scope, ScopedJoinHandle};
use std::{mem, panic};

use super::held::HeldRecords;
use super::pairing::Pairing;
use super::stream::{DiffInput, Supply};
use super::{DiffError, DiffSummary, Show, diff_inputs};
use crate::records::turns::lock;
use crate::records::{Duplicate, Failure, Observer, Record, Run, SharedOutputs, Summary, Task};
use crate::semantic::By;

/// How many blocks of an input may wait for the pairing.
const BLOCKS_AHEAD: usize = 4;

/// The blocks that the pairing is done with, on their way back to the reader.
type Spent = Arc<Mutex<Vec<HeldRecords>>>;

/// Pairs two inputs in order, or one by its columns, on about `threads` threads.
pub(crate) fn diff_on_threads<R: Read + Send>(
    inputs: Vec<DiffInput<'_, R>>,
    threads: usize,
    show: &mut Show<'_>,
) -> Result<DiffSummary, DiffError> {
    if threads == 1 {
        return diff_inputs(inputs, show);
    }
    let (pairing, each) = (Pairing::new(inputs[0].settings.sameness(By::Record), show), threads / inputs.len());
    thread::scope(|scope| {
        let start = |(index, input)| {
            ReadAhead::start(scope, input, each)
                .map_err(|error| DiffError { input: index, failure: Failure::Read(error) })
        };
        pairing.run(inputs.into_iter().enumerate().map(start).collect::<Result<_, _>>()?)
    })
}

struct ReadAhead<'scope> {
    blocks: Receiver<HeldRecords>,
    spent: Spent,
    reader: ScopedJoinHandle<'scope, Result<Summary, Failure>>,
}

impl<'scope> ReadAhead<'scope> {
    fn start<'a: 'scope, R: Read + Send + 'scope>(
        scope: &'scope Scope<'scope, '_>,
        DiffInput { name, blocks, settings }: DiffInput<'a, R>,
        threads: usize,
    ) -> io::Result<ReadAhead<'scope>> {
        let (sender, receiver) = sync_channel(BLOCKS_AHEAD);
        let holder = Holder { sender, spent: Spent::default(), by: settings.by.unwrap_or_default() };
        let spent = Arc::clone(&holder.spent);
        let reader = thread::Builder::new().spawn_scoped(scope, move || {
            let outputs = SharedOutputs { data: &mut io::sink(), rejects: None };
            Run::new(Task::Check, settings).read_on_threads(name, blocks, settings, outputs, &holder, threads)
        })?;
        Ok(ReadAhead { blocks: receiver, spent, reader })
    }
}

impl Supply for ReadAhead<'_> {
    fn next(&mut self, spent: HeldRecords) -> Option<HeldRecords> {
        lock(&self.spent).push(spent);
        self.blocks.recv().ok()
    }

    fn finish(self) -> Result<Summary, Failure> {
        // A reader that is not at its end stops when nobody listens.
        drop(self.blocks);
        self.reader.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    }
}

struct Holder {
    sender: SyncSender<HeldRecords>,
    spent: Spent,
    by: By,
}

impl Observer for Holder {
    type Rendered = HeldRecords;

    /// A whole block of FENs, since each piece wakes the pairing.
    const BEST_AT_ONCE: usize = 1 << 20;

    #[inline]
    fn record(&self, record: &Record<'_>, held: &mut HeldRecords) -> usize {
        held.hold(record, self.by);
        size_of_val(&held.records[..]) + held.texts.len()
    }

    fn duplicate(&self, _: &Duplicate<'_>, _: &mut HeldRecords) {}

    fn print(&self, held: &mut HeldRecords) -> io::Result<()> {
        let spare = lock(&self.spent).pop().unwrap_or_default();
        self.sender.send(mem::replace(held, spare.emptied())).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }
}
