//! What becomes of a file that the user did not name. A run, a reference and `--show-files` all judge it here.

use super::handle::{Handle, Opened};
use crate::cli::problem::Problem;
use crate::cli::progress;
use crate::records::{Damage, Failure, FileFormat, Run, Settings, Shape, Task, has_board};

/// The extensions that say that a file holds positions.
const BOOKS: [&str; 3] = ["fen", "epd", "pgn"];
/// Those of the Office files that are no spreadsheets.
const PROSE_AND_SLIDES: [&str; 6] = ["doc", "docx", "odt", "ppt", "pptx", "odp"];

pub(in crate::cli) enum InputOutcome {
    /// It has records, in this shape.
    Readable(Shape),
    PassedOver(LeftOut),
    /// It may hold positions that nobody can check.
    Unread(Problem),
    Failed(Problem),
}

/// The rules by which a file is passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::cli) enum LeftOut {
    NoFen,
    /// It lacks the column that was asked for.
    NoColumn,
    OnlyMoves,
    Binary,
    /// A symbolic link, a pipe or a device.
    Linked,
    /// It is hidden, or an ignore file names it.
    Ignored,
    /// The settings file says so.
    Excluded,
    /// It is an output or a reference of this run.
    InUse,
    CannotRewrite,
}

/// Reads as much of `handle` as it takes to say whether it has records.
pub(in crate::cli) fn survey(handle: &mut Handle<'_>, settings: &Settings) -> InputOutcome {
    let name = handle.name.clone();
    let Opened { blocks, .. } = match handle.open(settings, &progress::bar(false)) {
        Ok(opened) => opened,
        Err(problem) => return InputOutcome::of(problem, &name),
    };
    let layout = blocks.layout();
    let (shape, declares_fens, is_blank) = (layout.shape(), layout.declares_fens(), layout.is_blank);
    if layout.shows_records(settings) {
        return InputOutcome::Readable(shape);
    }
    // Under a shape that the user chose, every line of a README is a record too.
    let (mut run, mut has_records) = (Run::new(Task::Check, settings), false);
    let read = run.read_blocks(&name, blocks, |record| has_records |= declares_fens || has_board(record.report()));
    let first_unread = run.last().account.unread().filter_map(|(_, tally)| tally.first_line()).min();
    match (read, first_unread) {
        _ if has_records => InputOutcome::Readable(shape),
        (_, Some(line)) => InputOutcome::Unread(Problem::OnlyUnreadText(line)),
        (Ok(_) | Err(Failure::NoRecords { .. } | Failure::NothingToPlay(_)), _) if is_blank => {
            InputOutcome::PassedOver(LeftOut::NoFen)
        }
        (read, None) => InputOutcome::of(read.err().unwrap_or(Failure::NoRecords { shape, games: None }).into(), &name),
    }
}

impl InputOutcome {
    /// Of the file called `name`, of which no record could be read.
    pub(in crate::cli) fn of(problem: Problem, name: &str) -> InputOutcome {
        let Problem::File(failure) = &problem else { return InputOutcome::Failed(problem) };
        let why = match failure {
            Failure::NoRecords { shape: Shape::Pgn, .. } | Failure::NoRecords { games: Some(_), .. } => {
                return InputOutcome::PassedOver(LeftOut::OnlyMoves);
            }
            Failure::NoColumn(Some(_)) => return InputOutcome::PassedOver(LeftOut::NoColumn),
            Failure::NotText(FileFormat::Office) if has_extension(name, &PROSE_AND_SLIDES) => LeftOut::Binary,
            Failure::NotText(format) if format.may_hold_positions() => return InputOutcome::Unread(problem),
            // Binary data can start like UTF-16.
            Failure::NotText(_) | Failure::Damaged(Damage::Utf16) => LeftOut::Binary,
            Failure::NoRecords { .. } | Failure::NothingToPlay(_) | Failure::NoColumn(None) => LeftOut::NoFen,
            _ => return InputOutcome::Failed(problem),
        };
        if has_extension(name, &BOOKS) { InputOutcome::Unread(problem) } else { InputOutcome::PassedOver(why) }
    }
}

/// Whether one of the extensions of `name` is among `known`, as `epd` is one of `book.epd.br`.
fn has_extension(name: &str, known: &[&str]) -> bool {
    let file_name = name.rsplit(['/', '\\', '!']).next().unwrap_or(name);
    file_name.split('.').skip(1).any(|extension| known.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}
