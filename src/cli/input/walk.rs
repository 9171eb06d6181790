//! The files of a directory, in a fixed order, and those that are left out.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

use super::outcome::LeftOut;
use super::source::Input;
use crate::cli::project::Patterns;

/// Which files of a directory are read. Git's own folder never is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::cli) enum Reach {
    /// Those that are not hidden, and that no ignore file names.
    Visible,
    AllFiles,
    /// Also what symbolic links lead to.
    AllFilesAndLinks,
}

/// The inputs, with the files of each directory in its place.
#[derive(Default)]
pub(in crate::cli) struct Walk {
    pub(in crate::cli) inputs: Vec<Input>,
    /// A directory that is ignored or excluded stands for all that it holds.
    pub(in crate::cli) left_out: Vec<(String, LeftOut)>,
    /// Why a part of a directory could not be listed.
    pub(in crate::cli) failures: Vec<ignore::Error>,
}

pub(in crate::cli) fn has_directory(inputs: &[Input]) -> bool {
    inputs.iter().any(|input| input.path().is_some_and(Path::is_dir))
}

impl Walk {
    /// `exclude` holds for the inputs that are named too.
    pub(in crate::cli) fn of(inputs: Vec<Input>, reach: Reach, exclude: &Patterns) -> Walk {
        let mut walk = Walk::default();
        for input in inputs {
            match input {
                _ if input.is_among(exclude) => walk.left_out.push((input.name(), LeftOut::Excluded)),
                Input::Named(path) if path.is_dir() => walk.add_directory(&path, reach, exclude),
                other => walk.inputs.push(other),
            }
        }
        walk
    }

    fn add_directory(&mut self, directory: &Path, reach: Reach, exclude: &Patterns) {
        let mut builder = WalkBuilder::new(directory);
        builder.standard_filters(reach == Reach::Visible).follow_links(reach == Reach::AllFilesAndLinks);
        // The user's global ignore file is left out, so that a run gives the same on every machine.
        builder.require_git(false).git_global(false).sort_by_file_name(Ord::cmp);
        // The walker says nothing of what it ignores. That is what its directories hold and it never comes to.
        let mut not_met = BTreeSet::new();
        let excluded = exclude.clone();
        builder.filter_entry(move |entry| {
            let is_folder = entry.file_type().is_some_and(|kind| kind.is_dir());
            !is_gits_own(entry.file_name()) && !excluded.cover(entry.path(), is_folder)
        });
        for entry in builder.build() {
            let Ok(entry) = entry.map_err(|failure| self.failures.push(failure)) else { continue };
            not_met.remove(entry.path());
            match entry.file_type() {
                Some(kind) if kind.is_file() => self.inputs.push(Input::Found(shortened(entry.path()))),
                kind if entry.depth() == 0 || kind.is_some_and(|kind| kind.is_dir()) => {
                    not_met.extend(children(entry.path()))
                }
                _ => self.leave_out(entry.path(), LeftOut::Linked),
            }
        }
        for path in not_met {
            if exclude.cover(&path, path.is_dir()) {
                self.leave_out(&path, LeftOut::Excluded);
            } else if reach == Reach::Visible {
                self.leave_out(&path, LeftOut::Ignored);
            }
        }
    }

    fn leave_out(&mut self, path: &Path, why: LeftOut) {
        self.left_out.push((shortened(path).display().to_string(), why));
    }
}

fn is_gits_own(name: &OsStr) -> bool {
    name == ".git"
}

/// If they cannot be listed, the walker says so.
fn children(directory: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(directory).into_iter().flatten().flatten();
    entries.filter(|entry| !is_gits_own(&entry.file_name())).map(|entry| entry.path())
}

fn shortened(path: &Path) -> PathBuf {
    path.strip_prefix(".").unwrap_or(path).to_owned()
}
