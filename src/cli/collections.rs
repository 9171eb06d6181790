//! What `dedupe`, `duplicates`, `find` and `filter` need before they can start.

use std::path::{Path, PathBuf};

use super::advice::with_flag;
use super::console::Console;
use super::flags::{Destination, Identity, Replaying, Shared};
use super::input::{Archive, Handle, Input, Reserved, Walk, has_directory};
use super::request::Request;
use super::single::Single;
use super::status::{Status, Stop};
use super::{progress, work};
use crate::records::{Error, Filter, PositionSet, Settings, Task};

/// `task` is [`Task::Dedupe`] or [`Task::Duplicates`].
pub(super) fn dedupe(
    task: Task<'_>,
    identity: Identity,
    destination: Destination,
    inputs: Vec<Input>,
    shared: &Shared,
    console: &Console,
) -> Result<Status, Stop> {
    if destination.in_place && has_directory(&inputs) && !identity.each && !identity.across {
        return Err(Stop::failed(
            "`dedupe --in-place` on a directory needs `--each`, which treats every file on its own, or `--across`, which \
             also drops a row that an earlier file has",
        ));
    }
    let settings =
        identity.replaying.apply(shared.settings()?).ignore_counters(identity.ignore_counters).whole(identity.whole);
    let request = Request { each: identity.each, ..Request::new(task, settings, shared, console).to(destination) };
    work::run(&request, inputs, Reserved::outputs())
}

/// The first of `inputs` is the FEN to look for.
pub(super) fn find(
    replaying: Replaying,
    mut inputs: Vec<Input>,
    shared: &Shared,
    console: &Console,
) -> Result<Status, Stop> {
    if !matches!(inputs.first(), Some(Input::Text(_))) {
        return Err(Stop::failed("`find` needs the FEN to look for first, and then the inputs"));
    }
    // The counters do not matter here, so they may be left out.
    let lenient = Settings::new().options(shared.options()?.min_fields(4).play_moves(true));
    let sought = Single::read(&inputs.remove(0), 1, &lenient, console.err)?;
    let Some(fen) = sought.position.clone() else {
        console.note(if shared.quiet { "" } else { &sought.reports });
        return Err(Stop::failed("the FEN to look for cannot be read with certainty"));
    };
    if inputs.is_empty() {
        inputs = super::input::standard_input()?;
    }
    work::run(
        &Request::new(Task::Find(&fen), replaying.apply(shared.settings()?), shared, console),
        inputs,
        Reserved::outputs(),
    )
}

pub(super) struct FilterFiles {
    pub(super) only_in: Vec<PathBuf>,
    pub(super) not_in: Vec<PathBuf>,
    pub(super) rejects: Option<PathBuf>,
}

pub(super) fn filter(
    files: FilterFiles,
    replaying: Replaying,
    destination: Destination,
    inputs: Vec<Input>,
    shared: &Shared,
    console: &Console,
) -> Result<Status, Stop> {
    let mut outputs = Reserved::outputs();
    if let Some(path) = &files.rejects {
        if !is_stream(path) {
            outputs.keep_out(&mut vec![Input::Named(path.clone())])?;
            admit_rejects(path, destination)?;
        }
        outputs.add(path, "`--rejects` would overwrite this reference; name another file");
    }
    // `--from` and `--column` describe the inputs, and a reference is often of another shape.
    let settings = replaying.apply(Settings::new().options(shared.options()?));
    let mut references =
        References { outputs, reserved: Reserved::outputs(), in_place: destination.in_place, settings };
    let (only_in, not_in) = (references.read(&files.only_in)?, references.read(&files.not_in)?);
    let filter = only_in.iter().fold(Filter::new(), Filter::only_in);
    let filter = not_in.iter().fold(filter, Filter::not_in);
    let request =
        Request::new(Task::Filter(filter), replaying.apply(shared.settings()?), shared, console).to(destination);
    work::run(&Request { rejects: files.rejects.as_deref(), ..request }, inputs, references.reserved)
}

fn admit_rejects(path: &Path, destination: Destination) -> Result<(), Stop> {
    let is_full = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    let refusal = if path.extension().is_some_and(|extension| extension == "gz" || extension == "zst") {
        "`--rejects` is not compressed; give it another name"
    } else if destination.in_place && is_full {
        "this may be the only copy of rows that an earlier `--in-place` dropped; move it away, or name another file"
    } else {
        return Ok(());
    };
    Err(Stop::Failed(format!("{}: {refusal}", path.display())))
}

/// Whether `path` is a name such as `/dev/stderr`, by which a stream is asked for on purpose.
fn is_stream(path: &Path) -> bool {
    path.starts_with("/dev")
}

/// Reads the files of `--in` and `--not-in`.
struct References {
    /// What a reference may not be.
    outputs: Reserved,
    /// What an input may not be.
    reserved: Reserved,
    in_place: bool,
    settings: Settings,
}

impl References {
    /// All positions of `paths`, if there are any paths.
    fn read(&mut self, paths: &[PathBuf]) -> Result<Option<PositionSet>, Stop> {
        let named =
            paths.iter().map(|path| if path == Path::new("-") { Input::Stdin } else { Input::Named(path.clone()) });
        let Walk { mut inputs, failures, .. } = Walk::of(named.collect());
        if let Some(why) = failures.into_iter().next() {
            return Err(Stop::Failed(why));
        }
        self.outputs.keep_out(&mut inputs)?;
        let mut set = PositionSet::new();
        for input in &inputs {
            if let Some(path) = input.path().filter(|_| self.in_place) {
                self.reserved.add(path, "this is a reference too, and a reference is never changed");
            }
            add_input(&mut set, input, &self.settings)?;
        }
        if set.is_empty() && !paths.is_empty() {
            return Err(Stop::failed("no FEN found in the reference, so nothing was filtered"));
        }
        Ok((!paths.is_empty()).then_some(set))
    }
}

fn add_input(set: &mut PositionSet, input: &Input, settings: &Settings) -> Result<(), Stop> {
    let Some(path) = input.path().filter(|path| Archive::is_at(path)) else {
        return add(set, Handle::Whole { input, number: 1 }, settings);
    };
    let mut archive = Archive::open(path).map_err(|error| stop(&input.name(), &error))?;
    for (index, member) in std::mem::take(&mut archive.members) {
        add(
            set,
            Handle::Member { archive: &mut archive, index, name: format!("{}!{member}", input.name()) },
            settings,
        )?;
    }
    Ok(())
}

fn add(set: &mut PositionSet, mut handle: Handle<'_>, settings: &Settings) -> Result<(), Stop> {
    let (name, is_named) = (handle.name(), handle.is_named());
    match handle.open(settings, &progress::bar(false)).and_then(|opened| set.read_blocks(opened.blocks, settings)) {
        Err(Error::NotText(_) | Error::NoRecords(_)) if !is_named => Ok(()),
        other => other.map(drop).map_err(|error| stop(&name, &error)),
    }
}

fn stop(name: &str, error: &Error) -> Stop {
    Stop::Failed(format!("{name}: {}; a reference must be read whole, so nothing was filtered", with_flag(error)))
}
