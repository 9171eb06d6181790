//! `fenlint conformance` finds planted bugs, and survives any program.

mod planted;
#[cfg(unix)]
mod programs;
