//! `--in-place`: whether a file may be replaced. A write needs more certainty than a report.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::rejects::Rejects;
use super::replacement::Replacement;
use crate::cli::input::Compression;
use crate::cli::problem::{InPlaceProblem, Problem};
use crate::records::{Failure, Refusal, Settings, Shape, Summary, Task};

/// What `--in-place` did with a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::cli) enum Rewriting {
    NothingToChange,
    Replaced,
    /// So many of its records cannot be read.
    Withheld(u64),
}

pub(in crate::cli) struct InPlace<'a> {
    task: Task<'a>,
    settings: &'a Settings,
    done: HashSet<PathBuf>,
}

impl<'a> InPlace<'a> {
    pub(in crate::cli) fn new(task: Task<'a>, settings: &'a Settings) -> InPlace<'a> {
        InPlace { task, settings, done: HashSet::new() }
    }

    /// The file that will be replaced for `path`, if that can be done without surprise.
    pub(in crate::cli) fn target(&mut self, path: &Path, has_failed_before: bool) -> Result<PathBuf, Problem> {
        let target = fs::canonicalize(path).map_err(Failure::Read)?;
        let metadata = fs::metadata(&target).map_err(Failure::Read)?;
        #[cfg(unix)]
        let is_linked = std::os::unix::fs::MetadataExt::nlink(&metadata) > 1;
        #[cfg(not(unix))]
        let is_linked = false;
        let problem = match self.task {
            // The rows that a later file would lose as duplicates may be only in the one that failed.
            Task::Dedupe if has_failed_before => InPlaceProblem::EarlierInputFailed,
            _ if !metadata.is_file() => InPlaceProblem::NotAnOrdinaryFile,
            _ if is_linked => InPlaceProblem::HardLinks,
            _ if !self.done.insert(target.clone()) => InPlaceProblem::GivenTwice,
            _ => return Ok(target),
        };
        Err(problem.into())
    }

    pub(in crate::cli) fn begin(
        &self,
        target: PathBuf,
        shape: Shape,
        compression: Compression,
    ) -> Result<Replacement, Problem> {
        if self.task.drops_rows() && shape == Shape::Text {
            Err(InPlaceProblem::TextIsNoRows.into())
        } else if self.task.lists_fens(shape, self.settings) {
            Err(Failure::Refused(Refusal::ListingIsNoCopy).into())
        } else {
            Ok(Replacement::new(target, compression).map_err(Failure::Write)?)
        }
    }

    /// Replaces the file that `summary` is about, unless that shows it to be misread.
    pub(in crate::cli) fn end(
        &self,
        replacement: Replacement,
        summary: &Summary,
        rejects: Option<&mut Rejects>,
    ) -> Result<Rewriting, Problem> {
        if summary.unreadable > 0 {
            return Ok(Rewriting::Withheld(summary.unreadable));
        } else if matches!(self.task, Task::Filter(_)) && summary.invalid > 0 && summary.invalid == summary.records {
            return Err(InPlaceProblem::NoValidRecord.into());
        }
        rejects.map_or(Ok(()), Rejects::keep_input).map_err(Failure::Write)?;
        if summary.has_changes() {
            replacement.commit().map(|()| Rewriting::Replaced)
        } else {
            Ok(Rewriting::NothingToChange)
        }
    }
}
