//! Files that must not be inputs too, because the run writes to them or must leave them unchanged.

use std::fs;
use std::path::Path;

use same_file::Handle;

use super::source::Input;
use crate::cli::status::Stop;

#[derive(Default)]
pub(in crate::cli) struct Reserved {
    /// Each with why it cannot be an input.
    files: Vec<(Handle, &'static str)>,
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
        let out =
            redirected(Handle::stdout()).map(|it| (it, "standard output goes to this file too; write to another"));
        let err = redirected(Handle::stderr()).map(|it| (it, "standard error goes to this file too; write to another"));
        Reserved { files: out.into_iter().chain(err).collect() }
    }

    pub(in crate::cli) fn add(&mut self, path: &Path, why: &'static str) {
        self.files.extend(ordinary(path).map(|handle| (handle, why)));
    }

    fn clash(&self, input: &Input) -> Option<&'static str> {
        let handle = match input {
            _ if self.files.is_empty() => None,
            Input::Stdin => redirected(Handle::stdin()),
            _ => input.path().and_then(ordinary),
        }?;
        self.files.iter().find(|(reserved, _)| *reserved == handle).map(|&(_, why)| why)
    }

    /// Refuses a reserved file that was named, and takes out one that was found in a directory. Gives how many those were.
    pub(in crate::cli) fn keep_out(&self, inputs: &mut Vec<Input>) -> Result<u64, Stop> {
        let before = inputs.len();
        inputs.retain(|input| !matches!(input, Input::Found(_)) || self.clash(input).is_none());
        let mut named = inputs.iter().filter(|input| !matches!(input, Input::Found(_)));
        match named.find_map(|input| Some((input.name(), self.clash(input)?))) {
            Some((name, why)) => Err(Stop::Failed(format!("{name}: {why}"))),
            None => Ok((before - inputs.len()) as u64),
        }
    }
}
