//! The files of a directory, in a fixed order. Hidden files and those that an ignore file names are left out.

use std::path::Path;

use ignore::WalkBuilder;

use super::source::Input;

/// The inputs, with the files of each directory in its place.
#[derive(Default)]
pub(in crate::cli) struct Walk {
    pub(in crate::cli) inputs: Vec<Input>,
    /// How many symbolic links, pipes and devices were not followed.
    pub(in crate::cli) links: u64,
    /// Why a part of a directory could not be listed.
    pub(in crate::cli) failures: Vec<String>,
}

pub(in crate::cli) fn has_directory(inputs: &[Input]) -> bool {
    inputs.iter().any(|input| input.path().is_some_and(Path::is_dir))
}

impl Walk {
    pub(in crate::cli) fn of(inputs: Vec<Input>) -> Walk {
        let mut walk = Walk::default();
        for input in inputs {
            match input {
                Input::Named(path) if path.is_dir() => walk.add_directory(&path),
                other => walk.inputs.push(other),
            }
        }
        walk
    }

    fn add_directory(&mut self, directory: &Path) {
        // The user's global ignore file is left out, so that a run gives the same on every machine.
        let entries =
            WalkBuilder::new(directory).require_git(false).git_global(false).sort_by_file_name(Ord::cmp).build();
        for entry in entries {
            match entry {
                Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_file()) => {
                    let path = entry.path();
                    self.inputs.push(Input::Found(path.strip_prefix(".").unwrap_or(path).to_owned()));
                }
                Ok(entry) if entry.depth() == 0 || entry.file_type().is_some_and(|kind| kind.is_dir()) => {}
                Ok(_) => self.links += 1,
                Err(failure) => self.failures.push(failure.to_string()),
            }
        }
    }
}
