//! Whether an input suits the work, asked before anything of it is reported or written.

use std::io::ErrorKind;

use super::input::{Handle, Opened};
use super::progress;
use crate::records::{Error, LISTING_IS_NO_COPY, Run, Settings, Shape, Task, has_board};

pub(super) const ZIP_IS_READ_ONLY: &str = "a zip archive is never written; unzip it first";
pub(super) const TEXT_IS_NO_ROWS: &str =
    "this is prose, a log or source code, which dropping lines could break; write to a new file";

pub(super) fn refuse_in_place(task: Task<'_>, shape: Shape, settings: &Settings) -> Result<(), Error> {
    match task {
        Task::Dedupe | Task::Filter(_) if shape == Shape::Text => Err(Error::Refused(TEXT_IS_NO_ROWS)),
        _ if task.lists_fens(shape, settings) => Err(Error::Refused(LISTING_IS_NO_COPY)),
        _ => Ok(()),
    }
}

/// Fails unless the input holds a board somewhere.
pub(super) fn ensure_any_board(name: &str, handle: &mut Handle<'_>, settings: &Settings) -> Result<(), Error> {
    let Opened { blocks, .. } = handle.open(settings, &progress::bar(false))?;
    let (shape, mut found) = (blocks.layout().shape(), blocks.layout().shows_board);
    if found {
        return Ok(());
    }
    match Run::new(Task::Check, settings).read_blocks(name, blocks, |record| found |= has_board(record.report())) {
        _ if found => Ok(()),
        // Binary data can start like UTF-16.
        Err(Error::Read(error)) if error.kind() == ErrorKind::InvalidData => Err(Error::NotText("this is binary data")),
        Ok(summary) if summary.unread_lines.count() > 0 => Ok(()),
        other => other.and(Err(Error::NoRecords(shape))),
    }
}

/// Whether one of the extensions of `name` says that it holds positions, as in `book.epd.xz`.
pub(super) fn is_named_as_a_book(name: &str) -> bool {
    let file_name = name.rsplit(['/', '\\', '!']).next().unwrap_or(name);
    file_name
        .split('.')
        .skip(1)
        .any(|extension| ["fen", "epd"].iter().any(|known| extension.eq_ignore_ascii_case(known)))
}
