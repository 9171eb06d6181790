//! Working through the inputs of a [`Request`], one after another.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::advice::{PLAY_THE_MOVES, with_flag};
use super::in_place::{self, Replacement};
use super::input::{Archive, Handle, Input, Opened, Reserved, Walk, has_directory};
use super::printer::Printer;
use super::request::Request;
use super::status::{Status, Stop};
use super::suitability::{TEXT_IS_NO_ROWS, ZIP_IS_READ_ONLY, ensure_any_board, is_named_as_a_book, refuse_in_place};
use super::summary::{self, Fate, FileCounts, Mention};
use super::{convention, progress};
use crate::records::{Error, LISTING_IS_NO_COPY, Run, Shape, SharedOutputs, Summary, Task};

/// `reserved` holds the files that may be no inputs.
pub(super) fn run(request: &Request<'_>, inputs: Vec<Input>, mut reserved: Reserved) -> Result<Status, Stop> {
    if request.destination.in_place && inputs.iter().any(|input| input.path().is_none()) {
        return Err(Stop::failed("`--in-place` needs files, not a FEN or standard input"));
    }
    let is_only_input = inputs.len() == 1 && !has_directory(&inputs);
    let Walk { mut inputs, links, failures } = Walk::of(inputs);
    if let Some(path) = request.rejects {
        reserved.add(path, "`--rejects` would overwrite this input; name another file");
    }
    let reserved = reserved.keep_out(&mut inputs)?;

    let mut work = Work {
        request,
        run: Run::new(request.task, &request.settings),
        printer: Printer::new(request, matches!(inputs[..], [Input::Text(_)])),
        rejects: request.rejects.map(create_rejects).transpose()?,
        files: FileCounts { links, reserved, ..FileCounts::default() },
        is_only_input,
        replaced: HashSet::new(),
        arguments: 0,
    };
    failures.iter().for_each(|why| work.fail(why));
    if inputs.len() > 1 {
        work.join();
    }
    work.printer.begin()?;
    for input in &inputs {
        work.input(input)?;
    }
    work.finish()
}

fn create_rejects(path: &Path) -> Result<File, Stop> {
    File::create(path).map_err(|error| Stop::Failed(format!("{}: cannot write: {error}", path.display())))
}

struct Work<'a> {
    request: &'a Request<'a>,
    run: Run<'a>,
    printer: Printer<'a>,
    rejects: Option<File>,
    files: FileCounts,
    is_only_input: bool,
    replaced: HashSet<PathBuf>,
    /// How many FENs among the arguments have been read.
    arguments: u64,
}

impl Work<'_> {
    fn join(&mut self) {
        self.run.join_rejects();
        if !self.request.destination.in_place {
            self.run.join_outputs();
        }
    }

    fn fail(&mut self, why: &str) {
        self.files.failed += 1;
        self.request.console.fail(why);
    }

    fn input(&mut self, input: &Input) -> Result<(), Stop> {
        if let Some(path) = input.path().filter(|path| Archive::is_at(path)) {
            return self.archive(input, path);
        }
        self.arguments += u64::from(matches!(input, Input::Text(_)));
        self.read(Handle::Whole { input, number: self.arguments })
    }

    fn archive(&mut self, input: &Input, path: &Path) -> Result<(), Stop> {
        let (name, is_named) = (input.name(), matches!(input, Input::Named(_)));
        let opened = match self.request.destination {
            // The diff of a directory shows what `--in-place` would do to it.
            destination if destination.in_place || destination.diff && !is_named => {
                Err(Error::Refused(ZIP_IS_READ_ONLY))
            }
            _ => Archive::open(path),
        };
        let mut archive = match opened {
            Ok(archive) => archive,
            Err(error) => return self.deal_with(&name, is_named, error),
        };
        if archive.members.len() > 1 {
            self.is_only_input = false;
            self.join();
        }
        let done_before = self.files.read + self.files.failed;
        for (index, member) in std::mem::take(&mut archive.members) {
            self.read(Handle::Member { archive: &mut archive, index, name: format!("{name}!{member}") })?;
        }
        if is_named && self.files.read + self.files.failed == done_before && !self.request.shared.allow_no_fen {
            self.fail(&format!("{name}: no FEN found in any file of this archive"));
        }
        Ok(())
    }

    fn read(&mut self, mut handle: Handle<'_>) -> Result<(), Stop> {
        let (name, is_named) = (handle.name(), handle.is_named());
        match self.work_through(&name, &mut handle) {
            Ok((summary, fate)) => self.summarise(&name, &handle, &summary, fate),
            Err(error) => self.deal_with(&name, is_named, error),
        }
    }

    fn may_pass_over(&self, is_named: bool) -> bool {
        !is_named || self.request.shared.allow_no_fen
    }

    fn work_through(&mut self, name: &str, handle: &mut Handle<'_>) -> Result<(Summary, Fate), Error> {
        let Request { task, settings, destination, shared, .. } = self.request;
        let path = if let Handle::Whole { input, .. } = handle { input.path() } else { None };
        let target = path.filter(|path| destination.in_place && path.exists());
        if self.may_pass_over(handle.is_named()) && handle.can_reopen() {
            ensure_any_board(name, handle, settings)?;
        }
        let target = target.map(|path| self.claim_target(path)).transpose()?;

        let data_on_screen = task.writes() && !destination.in_place && io::stdout().is_terminal();
        let progress = progress::bar(!shared.quiet && !data_on_screen && io::stderr().is_terminal());
        let Opened { blocks, compression } = handle.open(settings, &progress)?;
        if destination.in_place {
            refuse_in_place(*task, blocks.layout().shape(), settings)?;
        }
        let replacement = target.map(|target| Replacement::new(target, compression));
        let mut replacement = replacement.transpose().map_err(Error::Write)?;
        if self.request.each {
            self.run.forget_records();
        }

        let mut stdout = io::stdout();
        let data = replacement.as_mut().map_or(&mut stdout as &mut (dyn Write + Send), Replacement::writer);
        let rejects = self.rejects.as_mut().map(|file| file as &mut (dyn Write + Send));
        let (outputs, printer) = (SharedOutputs { data, rejects }, self.printer.of_input(name, &progress));
        let read = self.run.read_on_threads(name, blocks, outputs, &printer, self.request.threads);
        progress.finish_and_clear();
        if read.is_err() && self.run.last().records > 0 && !matches!(read, Err(Error::Write(_))) {
            self.files.read += 1;
            self.note(&summary::of_input(self.request, name, self.run.last(), Fate::NotAsked, Mention::Always));
        }
        let summary = read?;
        let fate = replacement.map_or(Ok(Fate::NotAsked), |replacement| self.commit(replacement, &summary));
        Ok((summary, fate.map_err(Error::Write)?))
    }

    /// The file that `--in-place` will replace for `path`.
    fn claim_target(&mut self, path: &Path) -> Result<PathBuf, Error> {
        // The rows that a later file would lose as duplicates may be only in the one that failed.
        if self.files.failed > 0 && matches!(self.request.task, Task::Dedupe) {
            return Err(Error::Refused("left unchanged, since an earlier input failed"));
        }
        let target = in_place::target(path)?;
        if self.replaced.insert(target.clone()) {
            Ok(target)
        } else {
            Err(Error::Refused("this file was given twice, and is done already"))
        }
    }

    fn commit(&self, replacement: Replacement, summary: &Summary) -> io::Result<Fate> {
        if summary.unreadable > 0 {
            return Ok(Fate::Held);
        } else if !summary.has_changes() {
            return Ok(Fate::NothingToChange);
        }
        // The rejected rows must be on disk before their only other copy goes.
        if let Some(rejects) = self.rejects.as_ref().filter(|file| file.metadata().is_ok_and(|it| it.is_file())) {
            rejects.sync_all()?;
        }
        replacement.commit().map(|()| Fate::Replaced)
    }

    fn note(&self, text: &str) {
        if !self.request.shared.quiet {
            self.request.console.note(text);
        }
    }

    fn summarise(&mut self, name: &str, handle: &Handle<'_>, summary: &Summary, fate: Fate) -> Result<(), Stop> {
        let Request { task, explain, shared, console, .. } = self.request;
        self.files.read += 1;
        self.files.held += u64::from(fate == Fate::Held);
        let is_argument = matches!(handle, Handle::Whole { input: Input::Text(_), .. });
        let mention = match task {
            _ if *explain || is_argument => Mention::IfNoted,
            Task::Convention => Mention::IfNoted,
            Task::Dedupe if handle.is_named() => Mention::Always,
            _ if self.is_only_input => Mention::Always,
            _ => Mention::IfEventful,
        };
        self.note(&summary::of_input(self.request, name, summary, fate, mention));
        if matches!(task, Task::Convention) && !shared.quiet {
            convention::print(name, summary, shared.format.for_other_commands()?, console)?;
        }
        Ok(())
    }

    /// Passes over the input, reports its failure, or stops the run.
    fn deal_with(&mut self, name: &str, is_named: bool, error: Error) -> Result<(), Stop> {
        let in_place = self.request.destination.in_place;
        match error {
            Error::NotText(_) | Error::NoRecords(_) | Error::NoColumn(_) if self.may_pass_over(is_named) => {
                self.pass_over(name, &error);
            }
            Error::Refused(why @ (ZIP_IS_READ_ONLY | TEXT_IS_NO_ROWS | LISTING_IS_NO_COPY)) if !is_named => {
                self.files.unsuited += 1;
                self.note(&format!(
                    "{}: left alone: {}\n",
                    self.request.console.err.safe(name),
                    with_flag(&Error::Refused(why))
                ));
            }
            Error::Write(error) if error.kind() == ErrorKind::BrokenPipe && !in_place && self.rejects.is_none() => {
                return Err(Stop::PipeClosed(self.status()));
            }
            Error::NoRecords(_) if self.request.settings.replay.is_some() => {
                self.fail(&format!("{name}: no move and no FEN found"))
            }
            Error::NoRecords(_) if self.run.last().unplayed_moves.count() > 0 => {
                self.fail(&format!("{name}: {error}{PLAY_THE_MOVES}"))
            }
            Error::Write(_) if !in_place => return Err(Stop::Failed(error.to_string())),
            Error::Write(_) => self.fail(&format!("{name}: {error}; the file is unchanged")),
            _ => self.fail(&format!("{name}: {}", with_flag(&error))),
        }
        Ok(())
    }

    /// Counts a file that holds nothing to read, and names it if it is called a book of positions.
    fn pass_over(&mut self, name: &str, error: &Error) {
        *match error {
            Error::NotText(_) => &mut self.files.binary,
            Error::NoRecords(Shape::Pgn) if self.request.settings.replay.is_none() => &mut self.files.only_moves,
            _ => &mut self.files.without_fen,
        } += 1;
        if is_named_as_a_book(name) {
            self.note(&format!("{}: passed over: {error}\n", self.request.console.err.safe(name)));
        }
    }

    fn status(&self) -> Status {
        let total = self.run.total();
        let found = match self.request.task {
            _ if self.request.destination.diff && total.has_changes() => true,
            Task::Find(_) => total.matches == 0,
            Task::Duplicates => total.duplicates > 0,
            Task::Filter(_) => false,
            _ => total.with_errors > 0 || total.is_partial() && self.request.shared.denies_warnings(),
        };
        if self.files.failed > 0 { Status::Failed } else { Status::found_if(found) }
    }

    fn finish(mut self) -> Result<Status, Stop> {
        if !self.request.explain && !matches!(self.request.task, Task::Convention) {
            self.note(&summary::of_run(self.request, self.run.total(), &self.files));
        }
        if self.files.read + self.files.failed + self.files.unsuited == 0 && !self.request.shared.allow_no_fen {
            self.fail("no FEN found in any file");
        }
        Ok(self.status())
    }
}
