//! What `dedupe`, `duplicates`, `find` and `filter` need before they can start.

use std::path::PathBuf;

use super::console::Console;
use super::flags::{Comparing, Destination, Identity, Playing, Replaying, Shared};
use super::input::{Input, Reserved, has_directory};
use super::output::Rejects;
use super::problem::{Problem, Usage, Use};
use super::reference::References;
use super::request::Request;
use super::single::Single;
use super::status::{Status, Stop};
use super::work;
use crate::records::{Filter, Settings, Task};
use crate::semantic::By;

/// `task` is [`Task::Dedupe`] or [`Task::Duplicates`].
pub(super) fn dedupe(
    task: Task<'_>,
    identity: &Identity,
    destination: Destination,
    inputs: Vec<Input>,
    shared: &Shared,
    console: &Console,
) -> Result<Status, Stop> {
    if destination.in_place && has_directory(&inputs) && !identity.each && !identity.across {
        return Err(Stop::because(Usage::EachOrAcross));
    }
    let settings = identity.comparing.apply(identity.replaying.apply(shared.settings()?)).whole(identity.whole);
    let request = Request { each: identity.each, ..Request::new(task, settings, shared, console).to(destination) };
    work::run(&request, inputs, Reserved::outputs())
}

/// The first of `inputs` is the FEN to look for.
pub(super) fn find(
    comparing: Comparing,
    replaying: &Replaying,
    mut inputs: Vec<Input>,
    shared: &Shared,
    console: &Console,
) -> Result<Status, Stop> {
    if !inputs.first().is_some_and(Input::is_text) {
        return Err(Stop::because(Usage::FindWithoutFen));
    }
    let settings = comparing.apply(replaying.apply(shared.settings()?));
    // The counters may be left out.
    let options = shared.setup.compared(&inputs[0], &settings)?.options;
    let options = options.clone().min_fields(options.min_fields.min(4)).play_moves(true);
    let sought = Single::read(&inputs.remove(0), &Settings::new().options(options).for_comparing(), console.err)?;
    let Some((fen, by)) = sought.position(settings.sameness(By::Position).by) else {
        console.note(if shared.quiet { "" } else { &sought.reports });
        return Err(Stop::because(Problem::UnreadableFenToFind));
    };
    if inputs.is_empty() {
        inputs = super::input::standard_input(shared.stdin_filename.as_deref())?;
    }
    work::run(&Request::new(Task::Find(&fen), settings.by(by), shared, console), inputs, Reserved::outputs())
}

pub(super) struct FilterFiles {
    pub(super) only_in: Vec<PathBuf>,
    pub(super) not_in: Vec<PathBuf>,
    pub(super) rejects: Option<PathBuf>,
}

pub(super) fn filter(
    files: FilterFiles,
    comparing: Comparing,
    playing: &Playing,
    destination: Destination,
    inputs: Vec<Input>,
    shared: &Shared,
    console: &Console,
) -> Result<Status, Stop> {
    let mut outputs = Reserved::outputs();
    if let Some(path) = &files.rejects {
        if !Rejects::is_stream(path) {
            outputs.admit(&Input::Named(path.clone()))?;
        }
        outputs.add(path, Use::Rejects);
    }
    let mut settings = comparing.apply(playing.replaying.apply(shared.settings()?));
    (settings.shape, settings.column, settings.moves_column) = (None, None, None);
    let mut references = References {
        outputs,
        reserved: Reserved::outputs(),
        in_place: destination.in_place,
        setup: shared.setup.of_references(),
        settings,
        said: String::new(),
        style: console.err,
    };
    let (only_in, not_in) = (references.read(&files.only_in)?, references.read(&files.not_in)?);
    console.note(if shared.quiet { "" } else { &references.said });
    let filter = only_in.iter().fold(Filter::new(), Filter::only_in);
    let filter = not_in.iter().fold(filter, Filter::not_in);
    let request =
        Request::new(Task::Filter(filter), comparing.apply(playing.apply(shared.settings()?)), shared, console)
            .to(destination);
    work::run(&Request { rejects: files.rejects.as_deref(), ..request }, inputs, references.reserved)
}
