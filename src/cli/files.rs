//! The commands that work through records: `explain`, `check`, `fix`, `dedupe` and `convention`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressState, ProgressStyle};

use super::args::{Format, Shared};
use super::console::Console;
use super::in_place::{self, Replacement};
use super::input::Input;
use super::pipeline::{Pipeline, Sink};
use super::printer::Printer;
use super::{Status, Stop, convention, summary};
use crate::records::{Error, Layout, Merger, Settings, Shape, Summary, Task};

/// More threads than this only wait for the disk.
const MOST_THREADS: usize = 256;

pub(super) struct Job<'a> {
    pub(super) task: Task,
    pub(super) explain: bool,
    pub(super) in_place: bool,
    pub(super) settings: Settings,
    pub(super) shared: &'a Shared,
    pub(super) console: &'a Console,
}

/// What lasts from one input to the next.
struct Run {
    printer: Printer,
    merger: Merger,
    replaced: Vec<PathBuf>,
    arguments: u64,
}

impl<'a> Job<'a> {
    pub(super) fn new(task: Task, shared: &'a Shared, console: &'a Console) -> Result<Job<'a>, Stop> {
        Ok(Job { task, explain: false, in_place: false, settings: shared.settings()?, shared, console })
    }

    pub(super) fn run(&self, inputs: &[Input]) -> Result<Status, Stop> {
        if self.in_place && !inputs.iter().all(|input| matches!(input, Input::Path(_))) {
            return Err(Stop::Failed("`--in-place` needs files, not a FEN or standard input".to_owned()));
        }
        let merger = Merger::new(self.task, inputs.len() > 1 && !self.in_place);
        let mut run = Run { printer: self.printer(inputs), merger, replaced: Vec::new(), arguments: 0 };
        let (mut status, mut total) = (Status::Clean, Summary::new(Shape::Fen));
        let talkative = !self.shared.quiet && !self.explain && self.task != Task::Convention;
        for input in inputs {
            let found = |summary: &Summary| if summary.with_errors > 0 { Status::Found } else { Status::Clean };
            match self.one(input, &mut run) {
                Ok((layout, summary)) => {
                    status = status.max(found(&summary));
                    if self.task == Task::Convention && !self.shared.quiet {
                        convention::print(
                            &input.name(),
                            &summary,
                            &run.merger.pairs,
                            self.shared.format,
                            self.console,
                        )?;
                    } else if talkative && !matches!(input, Input::Text(_)) {
                        self.console.note(&summary::of_input(
                            &input.name(),
                            &layout,
                            &summary,
                            self.in_place,
                            self.console.err,
                        ));
                    }
                    total.absorb(summary);
                }
                Err(Error::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
                    return Err(Stop::PipeClosed(status.max(run.merger.end().as_ref().map_or(status, found))));
                }
                Err(Error::Write(error)) if !self.in_place => return Err(error.into()),
                Err(error) => {
                    let kept =
                        if self.in_place && matches!(error, Error::Write(_)) { "; the file is unchanged" } else { "" };
                    status = self.console.fail(&format!("{}: {error}{kept}", input.name()));
                }
            }
        }
        if talkative && total.records > 0 {
            self.console.note(&summary::of_run(self, &total));
        }
        Ok(status)
    }

    fn printer(&self, inputs: &[Input]) -> Printer {
        let on_stdout = self.task == Task::Check;
        // The JSON of `convention` is about files, so its reports on records stay out of the way.
        let format = if self.task == Task::Convention && self.shared.format == Format::Json {
            Format::Short
        } else {
            self.shared.format
        };
        Printer {
            format: Some(format).filter(|_| !self.shared.quiet),
            explain: self.explain,
            titled: !matches!(inputs, [Input::Text(_)]),
            clean_too: on_stdout,
            style: if on_stdout { self.console.out } else { self.console.err },
            shown: std::array::from_fn(|_| 0.into()),
        }
    }

    fn one(&self, input: &Input, run: &mut Run) -> Result<(Layout, Summary), Error> {
        run.arguments += u64::from(matches!(input, Input::Text(_)));
        let target = match input {
            Input::Path(path) if self.in_place && path.exists() => Some(in_place::target(path)?),
            _ => None,
        };
        if target.as_ref().is_some_and(|target| run.replaced.contains(target)) {
            return Err(Error::Refused("this file was given twice, and is done already"));
        }
        run.replaced.extend(target.clone());

        let progress = self.progress();
        let (reader, compression) = input.open(run.arguments, &self.settings, &progress)?;
        let layout = reader.layout().clone();
        if self.in_place && self.task == Task::Dedupe && !layout.shape.has_rows() {
            return Err(Error::Refused(
                "from PGN or text, `dedupe` prints only the distinct FENs, so `--in-place` would destroy the rest; \
                 write to a new file",
            ));
        }
        run.merger.begin(&layout, &self.settings)?;
        let mut replacement =
            target.map(|target| Replacement::new(target, compression)).transpose().map_err(Error::Write)?;

        let (mut stdout, mut also_stdout, mut stderr) = (io::stdout(), io::stdout(), io::stderr());
        let data: &mut (dyn Write + Send) = replacement.as_mut().map_or(&mut stdout, Replacement::writer);
        let reports: &mut (dyn Write + Send) = if self.task == Task::Check { &mut also_stdout } else { &mut stderr };
        let threads = self
            .shared
            .threads
            .or_else(|| thread::available_parallelism().ok())
            .map_or(1, usize::from)
            .min(MOST_THREADS);
        let pipeline = Pipeline {
            task: self.task,
            name: &input.name(),
            settings: &self.settings,
            printer: &run.printer,
            progress: &progress,
            threads,
        };
        pipeline.run(reader, Sink { merger: &mut run.merger, data, reports })?;
        stdout.flush().map_err(Error::Write)?;

        let summary = run.merger.end()?;
        if let Some(replacement) =
            replacement.filter(|_| summary.unreadable == 0 && summary.changed + summary.duplicates > 0)
        {
            replacement.commit().map_err(Error::Write)?;
        }
        Ok((layout, summary))
    }

    /// A bar that appears once a run has lasted a while, and is cleared when dropped. Finished, if none is wanted.
    fn progress(&self) -> ProgressBar {
        let data_on_screen =
            matches!(self.task, Task::Fix | Task::Dedupe) && !self.in_place && io::stdout().is_terminal();
        if self.shared.quiet || data_on_screen || !io::stderr().is_terminal() {
            let none = ProgressBar::hidden();
            none.finish();
            return none;
        }
        let style = ProgressStyle::with_template("{line}").unwrap_or_else(|_| ProgressStyle::default_bar());
        ProgressBar::no_length()
            .with_style(style.with_key("line", progress_line))
            .with_finish(indicatif::ProgressFinish::AndClear)
    }
}

fn progress_line(state: &ProgressState, line: &mut dyn std::fmt::Write) {
    if state.elapsed() < Duration::from_millis(500) {
        return;
    }
    let done = indicatif::HumanBytes(state.pos());
    _ = match state.len().map(indicatif::HumanBytes) {
        Some(total) => write!(line, "[{:<30}] {done} of {total}", "=".repeat((30.0 * state.fraction()) as usize)),
        None => write!(line, "{done} read"),
    };
}
