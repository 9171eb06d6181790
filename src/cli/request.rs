//! What was asked of a command that works through records.

use std::path::Path;

use super::choice::RecordFormat;
use super::console::Console;
use super::flags::{Destination, Shared};
use super::input::{Input, Reach, Walk};
use super::problem::Usage;
use crate::records::{Settings, Task};

pub(super) struct Request<'a> {
    pub(super) task: Task<'a>,
    /// What the flags say alone.
    pub(super) settings: Settings,
    pub(super) destination: Destination,
    /// Whether each record is explained in full.
    pub(super) explain: bool,
    /// Whether only the records with a finding are listed.
    pub(super) findings: bool,
    /// Whether duplicates are looked for in each input on its own.
    pub(super) each: bool,
    /// Where a filter's other rows go.
    pub(super) rejects: Option<&'a Path>,
    pub(super) threads: usize,
    pub(super) shared: &'a Shared,
    pub(super) console: &'a Console,
}

impl<'a> Request<'a> {
    pub(super) fn new(task: Task<'a>, settings: Settings, shared: &'a Shared, console: &'a Console) -> Request<'a> {
        let settings = settings.count_hints(matches!(task, Task::Check) && !shared.quiet);
        let destination = Destination::default();
        Request {
            task,
            settings,
            destination,
            explain: false,
            findings: false,
            each: false,
            rejects: None,
            threads: shared.threads(),
            shared,
            console,
        }
    }

    pub(super) fn to(self, destination: Destination) -> Request<'a> {
        Request { destination, settings: self.settings.diff(destination.diff), ..self }
    }

    /// Explains each record in full, which includes playing its moves.
    pub(super) fn explaining(self) -> Request<'a> {
        let options = self.settings.options.clone().play_moves(true).check_moves(true);
        Request { explain: true, settings: self.settings.options(options).count_hints(false), ..self }
    }

    pub(super) fn settings_of(&self, input: &Input) -> Result<Settings, Usage> {
        Ok(self.task.settled(&self.shared.setup.settings_of(input, &self.settings)?))
    }

    pub(super) fn walk(&self, inputs: Vec<Input>) -> Walk {
        let reach = if self.shared.no_ignore { Reach::AllFiles } else { Reach::Visible };
        Walk::of(inputs, reach, &self.shared.setup.project.exclude)
    }

    pub(super) fn is_pretty(&self) -> bool {
        self.shared.format == RecordFormat::Pretty
    }
}
