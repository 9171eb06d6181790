//! Files that must not be inputs too, because the run writes to them or must leave them unchanged.

use std::fs;
use std::path::Path;

use same_file::Handle;

use super::outcome::LeftOut;
use super::source::Input;
use super::walk::Walk;
use crate::cli::problem::{Problem, Use};
use crate::cli::status::Stop;

#[derive(Default)]
pub(in crate::cli) struct Reserved {
    /// Each with why it cannot be an input.
    files: Vec<(Handle, Use)>,
}

/// Only an ordinary file can be harmed, and opening a pipe to ask would disturb it.
fn ordinary(path: &Path) -> Option<Handle> {
    fs::metadata(path).ok().filter(fs::Metadata::is_file).and_then(|_| Handle::from_path(path).ok())
}

fn redirected(stream: std::io::Result<Handle>) -> Option<Handle> {
    stream.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file()))
}

impl Reserved {
    /// The files that standard output and standard error go to.
    pub(in crate::cli) fn outputs() -> Reserved {
        let out = redirected(Handle::stdout()).map(|it| (it, Use::StandardOutput));
        let err = redirected(Handle::stderr()).map(|it| (it, Use::StandardError));
        Reserved { files: out.into_iter().chain(err).collect() }
    }

    pub(in crate::cli) fn add(&mut self, path: &Path, why: Use) {
        self.files.extend(ordinary(path).map(|handle| (handle, why)));
    }

    fn clash(&self, input: &Input) -> Option<Use> {
        let handle = match input {
            _ if self.files.is_empty() => None,
            Input::Stdin(_) => redirected(Handle::stdin()),
            _ => input.path().and_then(ordinary),
        }?;
        self.files.iter().find(|(reserved, _)| *reserved == handle).map(|&(_, why)| why)
    }

    /// Refuses a reserved file that was named.
    pub(in crate::cli) fn admit(&self, input: &Input) -> Result<(), Stop> {
        self.clash(input).map_or(Ok(()), |other_use| Err(Stop::Because(Problem::InUse(other_use).about(&input.name()))))
    }

    /// The same for all inputs of `walk`, which leaves out a reserved file that it found in a directory.
    pub(in crate::cli) fn keep_out(&self, walk: &mut Walk) -> Result<(), Stop> {
        let in_use = walk.inputs.extract_if(.., |input| !input.is_named() && self.clash(input).is_some());
        walk.left_out.extend(in_use.map(|input| (input.name(), LeftOut::InUse)));
        walk.inputs.iter().filter(|input| input.is_named()).try_for_each(|input| self.admit(input))
    }
}
