//! One input on several threads, with the output of one.
//!
//! Each thread reads a block, works through it, waits until the earlier blocks are done, and writes its results. So
//! there is one block in memory for each thread, and nothing is queued.

use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use indicatif::ProgressBar;

use super::input::Stream;
use super::printer::{Page, Printer};
use crate::records::{Batch, Block, Error, Layout, Merger, Reader, Settings, Task, scan};

/// All threads together read about this much at a time, and hold four times as much rendered output.
const IN_FLIGHT: usize = 2 << 20;

pub(super) struct Pipeline<'a> {
    pub(super) task: Task,
    pub(super) name: &'a str,
    pub(super) settings: &'a Settings,
    pub(super) printer: &'a Printer,
    pub(super) progress: &'a ProgressBar,
    pub(super) threads: usize,
}

/// Where results go, in order.
pub(super) struct Sink<'a> {
    pub(super) merger: &'a mut Merger,
    pub(super) data: &'a mut (dyn Write + Send),
    pub(super) reports: &'a mut (dyn Write + Send),
}

struct Shared<'a> {
    layout: Layout,
    /// The reader, until it fails or the run does, and the number of the next block.
    source: Mutex<(Option<Reader<Stream>>, u64)>,
    /// The sink, and the number of the block whose turn it is, or what went wrong.
    sink: Mutex<(Sink<'a>, Result<u64, Error>)>,
    turn_changed: Condvar,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Pipeline<'_> {
    pub(super) fn run(&self, mut reader: Reader<Stream>, sink: Sink<'_>) -> Result<(), Error> {
        let helpers = if reader.is_drained() { 0 } else { self.threads - 1 };
        reader.limit_blocks(IN_FLIGHT / self.threads);
        let layout = reader.layout().clone();
        let shared = Shared {
            layout,
            source: Mutex::new((Some(reader), 0)),
            sink: Mutex::new((sink, Ok(0))),
            turn_changed: Condvar::new(),
        };
        thread::scope(|scope| {
            for _ in 0..helpers {
                // A thread that cannot be started only leaves more work for the others.
                _ = thread::Builder::new().spawn_scoped(scope, || self.work(&shared));
            }
            self.work(&shared);
        });
        shared.sink.into_inner().unwrap_or_else(PoisonError::into_inner).1.map(drop)
    }

    fn work(&self, shared: &Shared<'_>) {
        let (mut block, mut batch, mut page) = (Block::default(), Batch::default(), Page::default());
        let fullest = 4 * IN_FLIGHT / self.threads;
        while let Some(number) = shared.read(&mut block) {
            let deliver = |batch: &mut Batch, page: &mut Page, last: bool| {
                shared
                    .in_turn(number, last, |sink| self.deliver(sink, &block, batch, page, last).map_err(Error::Write));
                page.text.clear();
            };
            let skipped = scan(&block, &shared.layout, &self.settings.options, |record| {
                self.task.visit(record, self.settings, &shared.layout, &mut batch);
                self.printer.render(self.name, record, &mut page);
                if page.text.len() > fullest {
                    deliver(&mut batch, &mut page, false);
                }
            });
            batch.summary.skipped_lines += skipped;
            deliver(&mut batch, &mut page, true);
        }
    }

    fn deliver(
        &self,
        sink: &mut Sink<'_>,
        block: &Block,
        batch: &mut Batch,
        page: &mut Page,
        last: bool,
    ) -> io::Result<()> {
        sink.merger.merge(block, batch, last, sink.data)?;
        if page.is_empty() { Ok(()) } else { self.progress.suspend(|| self.printer.print(page, sink.reports)) }
    }
}

impl Shared<'_> {
    /// Fills `block` and gives its number. An error takes a block's turn, so that all before it is still written.
    fn read(&self, block: &mut Block) -> Option<u64> {
        let mut source = lock(&self.source);
        let (read, number) = (source.0.as_mut()?.next(block), source.1);
        source.1 += 1;
        match read {
            Ok(more) => more.then_some(number),
            Err(error) => {
                source.0 = None;
                drop(source);
                self.in_turn(number, true, |_| Err(error));
                None
            }
        }
    }

    /// Waits for the turn of block `number` and acts, unless the run has failed. `last` passes the turn on.
    fn in_turn(&self, number: u64, last: bool, act: impl FnOnce(&mut Sink<'_>) -> Result<(), Error>) {
        let waiting = |(_, turn): &mut (Sink<'_>, Result<u64, Error>)| turn.as_ref().is_ok_and(|&turn| turn != number);
        let mut guard = self.turn_changed.wait_while(lock(&self.sink), waiting).unwrap_or_else(PoisonError::into_inner);
        let (sink, turn) = &mut *guard;
        if turn.is_ok() {
            *turn = act(sink).map(|()| number + u64::from(last));
        }
        let failed = turn.is_err();
        drop(guard);
        self.turn_changed.notify_all();
        if failed {
            lock(&self.source).0 = None;
        }
    }
}
