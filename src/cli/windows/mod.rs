//! What the shell and the terminal do for a program elsewhere, and it must do itself on Windows.
//!
//! The parts compile on every system, so that their tests run on every system.

mod lossy;
mod wildcards;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};

/// The arguments as a Unix shell would have given them.
pub(super) fn arguments(given: &[OsString]) -> Vec<OsString> {
    if cfg!(windows) { given.iter().flat_map(|word| wildcards::expand(word)).collect() } else { given.to_vec() }
}

/// Standard output, for bytes that come from an input. A file or a pipe gets them as they are.
pub(super) fn stdout() -> Box<dyn Write + Send> {
    let stdout = io::stdout();
    if cfg!(windows) && stdout.is_terminal() { Box::new(lossy::Lossy::new(stdout)) } else { Box::new(stdout) }
}
