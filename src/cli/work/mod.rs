//! Working through the inputs of a [`Request`], one after another.

mod account;
mod show_files;
mod summary;

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

pub(super) use self::account::FileAccount;
pub(super) use self::show_files::show_files;
pub(super) use self::summary::{
    Headline, InputShare, Remark, of_compared_input, of_passed_over_files, of_reference, say_note,
};
use super::input::{
    Contents, Handle, Input, InputOutcome, LeftOut, Opened, Reserved, has_directory, is_archive, survey,
};
use super::output::{InPlace, Rejects, Replacement, Rewriting};
use super::printer::Printer;
use super::problem::{Complaint, Consequence, InPlaceProblem, Problem, Usage, Use};
use super::request::Request;
use super::status::{Status, Stop};
use super::{convention, progress};
use crate::records::{Failure, Refusal, Run, Settings, SharedOutputs, Summary, Task};

/// `reserved` holds the files that may be no inputs.
pub(super) fn run(request: &Request<'_>, inputs: Vec<Input>, mut reserved: Reserved) -> Result<Status, Stop> {
    let in_place = request.destination.in_place;
    if in_place && inputs.iter().any(|input| input.path().is_none()) {
        return Err(Stop::because(Usage::InPlaceWithoutFiles));
    }
    let is_only_input = inputs.len() == 1 && !has_directory(&inputs);
    let prints_data = request.task.writes() && !in_place && !request.destination.diff;
    if let Some(input) =
        inputs.iter().find(|input| prints_data && input.is_among(&request.shared.setup.project.exclude))
    {
        return Err(Stop::Because(Problem::Excluded.about(&input.name())));
    }
    let mut walk = request.walk(inputs);
    request.rejects.into_iter().for_each(|path| reserved.add(path, Use::Rejects));
    reserved.keep_out(&mut walk)?;

    let rejects = |path: &Path| Rejects::new(path, in_place).map_err(|problem| about_path(problem, path));
    let mut work = Work {
        request,
        run: Run::new(request.task, &request.settings),
        printer: Printer::new(request, matches!(walk.inputs[..], [Input::Text { .. }])),
        in_place: in_place.then(|| InPlace::new(request.task, &request.settings)),
        rejects: request.rejects.map(rejects).transpose()?,
        files: FileAccount::default(),
        is_only_input,
        has_denied_unread: false,
    };
    walk.left_out.iter().for_each(|&(_, why)| work.files.pass_over(why));
    walk.failures.into_iter().for_each(|error| work.fail(Problem::Unlisted(error).into()));
    if walk.inputs.len() > 1 {
        work.join();
    }
    work.printer.begin()?;
    for input in &walk.inputs {
        let unread_before = work.count_of_unread();
        work.input(input)?;
        work.has_denied_unread |= work.count_of_unread() > unread_before && request.shared.setup.denies_unread(input);
    }
    work.finish()
}

fn about_path(problem: Problem, path: &Path) -> Stop {
    Stop::Because(problem.about(&path.display().to_string()))
}

struct Work<'a> {
    request: &'a Request<'a>,
    run: Run<'a>,
    printer: Printer<'a>,
    in_place: Option<InPlace<'a>>,
    rejects: Option<Rejects>,
    files: FileAccount,
    is_only_input: bool,
    /// Whether something was not read in an input for which that is denied.
    has_denied_unread: bool,
}

impl Work<'_> {
    fn join(&mut self) {
        self.is_only_input = false;
        self.run.join_rejects();
        if self.in_place.is_none() {
            self.run.join_outputs();
        }
    }

    fn input(&mut self, input: &Input) -> Result<(), Stop> {
        let (name, destination) = (input.name(), self.request.destination);
        let is_archive = input.path().is_some_and(is_archive);
        // The diff of a directory shows what `--in-place` would do to it.
        let would_be_written = is_archive && (destination.in_place || destination.diff && !input.is_named());
        let mut contents = match if would_be_written { Err(InPlaceProblem::Zip.into()) } else { Contents::of(input) } {
            Ok(contents) => contents,
            Err(problem) => return self.deal_with(problem, &name, input.is_named()),
        };
        if contents.len() > 1 {
            self.join();
        }
        let judged_before = self.files.read + self.files.failed;
        let settings = self.request.settings_of(input)?;
        (0..contents.len()).try_for_each(|index| self.read(contents.get(index), &settings))?;
        if is_archive && !self.may_pass_over(input.is_named()) && self.files.read + self.files.failed == judged_before {
            self.fail(Problem::NoFenInArchive.about(&name));
        }
        Ok(())
    }

    /// The files and the lines that were not read so far.
    fn count_of_unread(&self) -> u64 {
        self.files.unread + self.run.total().account.unread().map(|(_, lines)| lines.count()).sum::<u64>()
    }

    fn may_pass_over(&self, is_named: bool) -> bool {
        !is_named || self.request.shared.allow_no_fen
    }

    fn read(&mut self, mut handle: Handle<'_>, settings: &Settings) -> Result<(), Stop> {
        // Nothing of a file that is passed over may be reported or written.
        if self.may_pass_over(handle.is_named()) && handle.can_reopen() {
            match survey(&mut handle, settings) {
                InputOutcome::Readable(_) => {}
                outcome => {
                    self.leave_out(outcome, &handle.name);
                    return Ok(());
                }
            }
        }
        let end_of_rejects = self.run.end_of_rejects();
        let done = self.work_through(&mut handle, settings);
        if self.rejects.as_mut().map_or(Ok(false), Rejects::discard_input)? {
            self.run.rewind_rejects(end_of_rejects);
        }
        match done {
            Ok((summary, rewriting)) => self.summarise(&handle, settings, &summary, rewriting),
            Err(problem) => self.deal_with(problem, &handle.name, handle.is_named()),
        }
    }

    fn work_through(
        &mut self,
        handle: &mut Handle<'_>,
        settings: &Settings,
    ) -> Result<(Summary, Option<Rewriting>), Problem> {
        let (Request { task, shared, threads, .. }, name) = (self.request, handle.name.clone());
        let path = handle.input.path().filter(|path| path.exists());
        let target =
            self.in_place.as_mut().zip(path).map(|(in_place, path)| in_place.target(path, self.files.failed > 0));
        let target = target.transpose()?;

        let data_on_screen = task.writes() && target.is_none() && io::stdout().is_terminal();
        let progress = progress::bar(!shared.quiet && !data_on_screen && io::stderr().is_terminal());
        let Opened { blocks, compression } = handle.open(settings, &progress)?;
        let begin =
            |(in_place, target): (&InPlace<'_>, _)| in_place.begin(target, blocks.layout().shape(), compression);
        let mut replacement = self.in_place.as_ref().zip(target).map(begin).transpose()?;
        if self.request.each {
            self.run.forget_records();
        }

        let mut stdout = super::windows::stdout();
        let data = replacement.as_mut().map_or(&mut stdout as &mut (dyn Write + Send), Replacement::writer);
        let outputs = SharedOutputs { data, rejects: self.rejects.as_mut().map(Rejects::writer) };
        let read = self.run.read_on_threads(
            &name,
            blocks,
            settings,
            outputs,
            &self.printer.of_input(&name, &progress),
            *threads,
        );
        progress.finish_and_clear();
        let so_far = self.run.last();
        if (so_far.records > 0 || so_far.is_partial()) && !matches!(read, Ok(_) | Err(Failure::Write(_))) {
            self.files.read += u64::from(so_far.records > 0);
            self.note(&summary::of_unfinished_input(self.request, &name, settings, so_far));
        }
        let summary = read?;
        let end =
            |(in_place, replacement): (&InPlace<'_>, _)| in_place.end(replacement, &summary, self.rejects.as_mut());
        let rewriting = self.in_place.as_ref().zip(replacement).map(end).transpose()?;
        Ok((summary, rewriting))
    }

    fn summarise(
        &mut self,
        handle: &Handle<'_>,
        settings: &Settings,
        summary: &Summary,
        rewriting: Option<Rewriting>,
    ) -> Result<(), Stop> {
        let Request { task, shared, console, .. } = self.request;
        self.files.read += 1;
        self.files.withheld += u64::from(matches!(rewriting, Some(Rewriting::Withheld(_))));
        self.note(&summary::of_input(self.request, handle, settings, summary, rewriting, self.is_only_input));
        if matches!(task, Task::Convention) && !shared.quiet {
            convention::print(&handle.name, summary, shared.format.for_other_commands()?, console)?;
        }
        Ok(())
    }

    /// Leaves the input out, reports its failure, or stops the run.
    fn deal_with(&mut self, problem: Problem, name: &str, is_named: bool) -> Result<(), Stop> {
        match problem {
            Problem::InPlace(InPlaceProblem::Zip | InPlaceProblem::TextIsNoRows)
            | Problem::File(Failure::Refused(Refusal::ListingIsNoCopy))
                if !is_named =>
            {
                self.files.pass_over(LeftOut::CannotRewrite);
                self.note(&summary::of_file(self.request, name, &Remark::LeftAlone(&problem)));
            }
            Problem::File(Failure::Write(_)) | Problem::InPlace(InPlaceProblem::ChangedMeanwhile)
                if self.in_place.is_some() =>
            {
                self.fail(problem.about(name).so(Consequence::FileIsUnchanged));
            }
            Problem::File(Failure::Write(error)) if error.kind() == ErrorKind::BrokenPipe && self.rejects.is_none() => {
                return Err(Stop::PipeClosed(self.status()));
            }
            Problem::File(Failure::Write(_)) => return Err(Stop::because(problem)),
            Problem::File(
                Failure::NotText(_) | Failure::NoRecords { .. } | Failure::NothingToPlay(_) | Failure::NoColumn(_),
            ) if self.may_pass_over(is_named) => {
                self.leave_out(InputOutcome::of(problem, name), name);
            }
            _ => self.fail(problem.about(name)),
        }
        Ok(())
    }

    fn leave_out(&mut self, outcome: InputOutcome, name: &str) {
        match outcome {
            InputOutcome::Readable(_) => {}
            InputOutcome::PassedOver(why) => self.files.pass_over(why),
            InputOutcome::Failed(problem) => self.fail(problem.about(name)),
            InputOutcome::Unread(problem) => {
                self.files.unread += 1;
                self.note(&summary::of_file(self.request, name, &Remark::NotRead(&problem)));
            }
        }
    }

    fn fail(&mut self, complaint: Complaint) {
        self.files.failed += 1;
        self.request.console.complain(&complaint);
    }

    fn note(&self, text: &str) {
        if !self.request.shared.quiet {
            self.request.console.note(text);
        }
    }

    fn status(&self) -> Status {
        let total = self.run.total();
        let found = match self.request.task {
            _ if self.request.destination.diff && total.has_changes() => true,
            _ if self.has_denied_unread => true,
            Task::Find(_) => total.matches == 0,
            Task::Duplicates => total.duplicates > 0,
            Task::Filter(_) => total.kept_unread > 0,
            _ => total.with_errors > 0 || total.left_keys.count() > 0,
        };
        if self.files.failed > 0 { Status::Failed } else { Status::found_if(found) }
    }

    fn finish(mut self) -> Result<Status, Stop> {
        self.note(&summary::of_run(self.request, self.run.total(), &self.files));
        if self.files.has_no_fen() && !self.request.shared.allow_no_fen {
            self.fail(Problem::NoFenInAnyFile.into());
        }
        let status = self.status();
        if let Some((rejects, path)) = self.rejects.zip(self.request.rejects).filter(|_| status != Status::Failed) {
            rejects.commit().map_err(|problem| about_path(problem, path))?;
        }
        Ok(status)
    }
}
