//! Finding the FENs in a file, and checking, fixing or deduplicating them as they stream past.
//!
//! The [`Shape`] comes from the content. UTF-8, UTF-16 and one-byte encodings are read, and written back as they were.
//! Compressed input is the caller's to open.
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

// A `Reader` cuts the input into blocks of whole rows. Any thread may `scan` a block and have the task `visit` each
// record, which fills a `Batch`. A `Merger` takes the batches in order and writes the output.
mod csv;
mod detect;
mod encoding;
mod error;
mod lines;
mod merge;
#[path = "../packaging/pgn.rs"]
#[allow(dead_code)]
mod pgn;
mod reader;
mod rewrite;
mod scan;
mod seen;
mod settings;
mod summary;
mod task;
mod text;

use std::io::{self, Read, Write};

pub use error::Error;
pub(crate) use merge::{Merger, Pair};
pub(crate) use reader::{Block, Reader};
pub use scan::Record;
pub(crate) use scan::{Layout, scan};
pub(crate) use settings::Target;
pub use settings::{Settings, Shape};
pub use summary::{FileVerdict, Summary, Witness};
pub(crate) use task::{Batch, Task};

/// Checks every record of `input`, and shows each to `each`.
pub fn check(input: impl Read, settings: &Settings, each: impl FnMut(&Record<'_>)) -> Result<Summary, Error> {
    run(Task::Check, input, io::sink(), settings, each)
}

/// Copies `input` to `output` with its FENs fixed and respelled. No other byte changes, and a record that cannot be
/// fixed passes through. `each` sees every record with the diagnostics that remain.
pub fn fix(
    input: impl Read,
    output: impl Write,
    settings: &Settings,
    each: impl FnMut(&Record<'_>),
) -> Result<Summary, Error> {
    run(Task::Fix, input, output, settings, each)
}

/// Copies `input` to `output` without the rows that repeat an earlier record. From PGN and text it writes the distinct
/// FENs, one a line. A record that cannot be read passes through.
pub fn dedupe(
    input: impl Read,
    output: impl Write,
    settings: &Settings,
    each: impl FnMut(&Record<'_>),
) -> Result<Summary, Error> {
    run(Task::Dedupe, input, output, settings, each)
}

fn run(
    task: Task,
    input: impl Read,
    mut output: impl Write,
    settings: &Settings,
    mut each: impl FnMut(&Record<'_>),
) -> Result<Summary, Error> {
    let mut reader = Reader::new(input, settings)?;
    let layout = reader.layout().clone();
    let (mut merger, mut block, mut batch) = (Merger::new(task, false), Block::default(), Batch::default());
    merger.begin(&layout, settings)?;
    while reader.next(&mut block)? {
        let skipped = scan(&block, &layout, &settings.options, |record| {
            task.visit(record, settings, &layout, &mut batch);
            each(record);
        });
        batch.summary.skipped_lines += skipped;
        merger.merge(&block, &mut batch, true, &mut output).map_err(Error::Write)?;
    }
    output.flush().map_err(Error::Write)?;
    merger.end()
}
