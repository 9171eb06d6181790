//! Finding the FENs in a file, and checking, fixing, deduplicating, filtering or comparing them as they stream past.
//!
//! The [`Shape`] comes from the content. UTF-8, UTF-16 and one-byte encodings are read, and written back as they were.
//! Compressed input is the caller's to open. The functions here take one input, and a [`Run`] takes several.
//!
//! ```
//! use fenlint::records::{self, Settings};
//!
//! let book = "id,fen\n1,4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1\n2,4k3/8/8/8/4P3/8/8/4K3 b - - 0 1\n";
//! let mut kept = Vec::new();
//! let summary = records::dedupe(book.as_bytes(), &mut kept, &Settings::new(), |_| {})?;
//! assert_eq!(kept, b"id,fen\n1,4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1\n");
//! assert_eq!((summary.records, summary.hidden_duplicates), (2, 1));
//! # Ok::<(), records::Error>(())
//! ```

// The words used here:
//   record   one FEN, good or broken
//   row      what is kept or dropped as a whole: a line, a row of a table, a JSON line, a game
//   shape    how a file holds its records, as the user names it
//   layout   the shape, and all else that is learnt from the start of an input
//   block    some whole rows, which any thread can read
//   batch    what the records of one block came to
//   account  what became of the text that is no record
//   task     what is done with the records
//   run      one task over some inputs
// `detect` finds the layout of an input, `blocks` cuts it up, `read` finds the records of a block, `batch` does the task
// on them, and `merge` takes the batches in order and has `write` write the output.
mod account;
mod batch;
mod blocks;
mod detect;
mod diff;
mod failure;
#[cfg(feature = "gzip")]
mod gzip;
mod key_map;
mod layout;
mod merge;
mod note;
mod packed;
mod position_set;
mod read;
mod record;
mod run;
mod settings;
mod shape;
mod stream;
mod summary;
mod task;
#[cfg(feature = "cli")]
mod threads;
#[cfg(feature = "cli")]
mod turns;
mod write;

use std::io::{self, Read, Write};

pub use account::{Account, PassedOver, Tally, Unread};
pub(crate) use blocks::Blocks;
pub(crate) use detect::has_board;
pub(crate) use diff::Gap;
pub use diff::{Confusion, DiffError, DiffSummary, Pair, Side, Totals, diff, diff_columns};
#[cfg(feature = "cli")]
pub(crate) use diff::{DiffInput, diff_on_threads};
pub use failure::Error;
pub(crate) use failure::{Damage, Failure, Refusal};
#[cfg(feature = "gzip")]
pub use gzip::{GZIP_MAGIC, Gunzip};
pub(crate) use layout::MoveColumn;
pub use layout::{Chess960Evidence, Column};
pub use merge::{BothSpellings, Duplicate, Outputs};
pub(crate) use note::{Columns, Note};
pub use position_set::PositionSet;
pub use record::Record;
pub use run::{Event, Run};
pub use settings::{Replay, Settings};
pub use shape::Shape;
pub(crate) use stream::FileFormat;
pub use summary::{FileVerdict, Summary, Witness};
pub(crate) use task::WayToPlay;
pub use task::{Filter, Task};
#[cfg(feature = "cli")]
pub(crate) use threads::{Observer, SharedOutputs};
pub(crate) use write::{Recoder, Seam};

use crate::fen::Fen;

/// The name of an input that has none.
const UNNAMED: &str = "<input>";

/// Checks every record of `input`, and shows each to `each`.
pub fn check(input: impl Read, settings: &Settings, each: impl FnMut(&Record<'_>)) -> Result<Summary, Error> {
    run(Task::Check, input, Outputs::new(&mut io::sink()), settings, each)
}

/// Copies `input` to `output` with its FENs fixed and respelled. No other byte changes, and a record that cannot be
/// fixed passes through. `each` sees every record with the diagnostics that remain.
pub fn fix(
    input: impl Read,
    mut output: impl Write,
    settings: &Settings,
    each: impl FnMut(&Record<'_>),
) -> Result<Summary, Error> {
    run(Task::Fix, input, Outputs::new(&mut output), settings, each)
}

/// Copies `input` to `output` without the rows that repeat an earlier record. From PGN, JSON and text it writes the
/// distinct FENs, one a line, unless [`Settings::whole`] is set. A record with an error passes through.
pub fn dedupe(
    input: impl Read,
    mut output: impl Write,
    settings: &Settings,
    each: impl FnMut(&Record<'_>),
) -> Result<Summary, Error> {
    run(Task::Dedupe, input, Outputs::new(&mut output), settings, each)
}

/// Shows each record that [`dedupe`] would drop to `each`.
pub fn duplicates(
    input: impl Read,
    settings: &Settings,
    mut each: impl FnMut(&Duplicate<'_>),
) -> Result<Summary, Error> {
    Run::new(Task::Duplicates, settings).read(UNNAMED, input, Outputs::new(&mut io::sink()), |event| {
        if let Event::Duplicate(duplicate) = event {
            each(duplicate);
        }
    })
}

/// Shows each record that holds the position of `fen` to `each`, whatever its counters and spelling.
pub fn find(
    input: impl Read,
    fen: &Fen,
    settings: &Settings,
    mut each: impl FnMut(&Record<'_>),
) -> Result<Summary, Error> {
    run(Task::Find(fen), input, Outputs::new(&mut io::sink()), settings, |record| {
        if record.is_match() {
            each(record);
        }
    })
}

/// Copies the rows of `input` that have no error and pass `filter` to `kept`, and the others to `rejects`. Both get
/// the header, and comments go to `kept`.
pub fn filter(
    input: impl Read,
    mut kept: impl Write,
    mut rejects: impl Write,
    filter: Filter<'_>,
    settings: &Settings,
) -> Result<Summary, Error> {
    run(Task::Filter(filter), input, Outputs::new(&mut kept).rejects(&mut rejects), settings, |_| {})
}

/// Writes the position after each main-line move of the PGN games or UCI commands in `input`, a FEN a line. `each` sees
/// what has a finding: an illegal move, or the FEN that a game starts from.
pub fn positions(
    input: impl Read,
    mut output: impl Write,
    settings: &Settings,
    mut each: impl FnMut(&Record<'_>),
) -> Result<Summary, Error> {
    run(Task::Positions, input, Outputs::new(&mut output), settings, |record| {
        if !record.report().diagnostics().is_empty() {
            each(record);
        }
    })
}

fn run(
    task: Task<'_>,
    input: impl Read,
    outputs: Outputs<'_>,
    settings: &Settings,
    mut each: impl FnMut(&Record<'_>),
) -> Result<Summary, Error> {
    Run::new(task, settings).read(UNNAMED, input, outputs, |event| {
        if let Event::Record(record) = event {
            each(record);
        }
    })
}
