//! What each input and the whole run came to, for standard error.

mod input;
mod run;

pub(super) use input::{Fate, Mention, of_input};
pub(super) use run::{FileCounts, of_run, verdicts};
