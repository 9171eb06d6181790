//! How far a run has come, and whether its time is up.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::cli::console::Console;
use crate::conformance::{Note, Stage};

/// A run shows its progress on a terminal once it has taken this long, and redraws it this often.
const ON_A_TERMINAL: Duration = Duration::from_secs(1);
/// In a log each is a new line.
const IN_A_LOG: Duration = Duration::from_secs(5);

pub(super) struct Progress {
    deadline: Instant,
    /// The stage, and the answers that have come in it.
    reached: Mutex<(Stage, usize)>,
}

impl Progress {
    pub(super) fn new(time_limit: Duration) -> Progress {
        Progress { deadline: Instant::now() + time_limit, reached: Mutex::new((Stage::Starting, 0)) }
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        Instant::now() >= self.deadline
    }

    pub(super) fn begin(&self, stage: Stage) {
        *self.reached() = (stage, 0);
    }

    pub(super) fn count_answer(&self) {
        self.reached().1 += 1;
    }

    /// Does `work`, and meanwhile says on standard error how far it has come.
    pub(super) fn shown_during<T>(&self, work: impl FnOnce() -> T, console: &Console) -> T {
        thread::scope(|scope| {
            let (_working, until_done) = mpsc::channel::<()>();
            // Without the thread there is only no progress to see.
            _ = thread::Builder::new().spawn_scoped(scope, move || self.show(&until_done, console));
            work()
        })
    }

    fn show(&self, until_done: &Receiver<()>, console: &Console) {
        let bar = io::stderr().is_terminal().then(line_that_is_redrawn);
        let interval = if bar.is_some() { ON_A_TERMINAL } else { IN_A_LOG };
        while until_done.recv_timeout(interval) == Err(RecvTimeoutError::Timeout) {
            let (stage, answers) = *self.reached();
            let line = console.err.say(&Note::Progress { stage, answers });
            match &bar {
                Some(bar) => bar.set_message(line),
                None => console.note(&format!("{line}\n")),
            }
        }
    }

    fn reached(&self) -> MutexGuard<'_, (Stage, usize)> {
        self.reached.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn line_that_is_redrawn() -> ProgressBar {
    let style = ProgressStyle::with_template("{msg}").unwrap_or_else(|_| ProgressStyle::default_spinner());
    ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
}
