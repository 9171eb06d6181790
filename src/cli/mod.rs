//! The `fenlint` program. It is no part of the library's API, and the only module that touches files, the terminal
//! or threads.

mod args;
mod choice;
mod console;
mod convention;
mod files;
mod generate;
mod in_place;
mod input;
mod pipeline;
mod printer;
mod rules;
mod same;
mod summary;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::CommandFactory;

use self::args::{Args, Command, Inputs};
use self::console::Console;
use self::files::Job;
use self::input::Input;
use crate::records::Task;

/// How a run ended, in order of gravity. The number is the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Clean = 0,
    Found = 1,
    Failed = 2,
}

/// Why a run stopped early.
enum Stop {
    /// Whoever read the output has gone, which is no fault.
    PipeClosed(Status),
    Failed(String),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Stop {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Stop::PipeClosed(Status::Clean),
            _ => Stop::Failed(format!("cannot write: {error}")),
        }
    }
}

/// Runs the program on the process's arguments.
pub fn run() -> ExitCode {
    let args = Args::parse_in_color();
    let console = Console::new(&args.shared);
    ExitCode::from(match dispatch(args, &console) {
        Ok(status) | Err(Stop::PipeClosed(status)) => status,
        Err(Stop::Failed(why)) => console.fail(&why),
    } as u8)
}

fn dispatch(args: Args, console: &Console) -> Result<Status, Stop> {
    let Args { command, inputs: bare, shared } = args;
    let job = |task: Task| Job::new(task, &shared, console);
    if command.is_some() && !bare.is_empty() {
        return Err(Stop::Failed("inputs go after the command, as in `fenlint check FILE`".to_owned()));
    }
    match command {
        None if bare.is_empty() && io::stdin().is_terminal() => {
            console.print(Args::command().render_help())?;
            Ok(Status::Failed)
        }
        None => {
            let inputs = input::resolve(bare)?;
            let explain = inputs.iter().all(|input| matches!(input, Input::Text(_)));
            Job { explain, ..job(Task::Check)? }.run(&inputs)
        }
        Some(Command::Explain { example, inputs }) => {
            let inputs = example.map_or(inputs, |example| Inputs::text(example.fen()));
            Job { explain: true, ..job(Task::Check)? }.run(&input::resolve(inputs)?)
        }
        Some(Command::Check { inputs }) => job(Task::Check)?.run(&input::resolve(inputs)?),
        Some(Command::Fix { changes, in_place, inputs }) => {
            let job = job(Task::Fix)?;
            Job { settings: changes.apply(job.settings)?, in_place, ..job }.run(&input::resolve(inputs)?)
        }
        Some(Command::Dedupe { ignore_counters, in_place, inputs }) => {
            let job = job(Task::Dedupe)?;
            Job { settings: job.settings.ignore_counters(ignore_counters), in_place, ..job }
                .run(&input::resolve(inputs)?)
        }
        Some(Command::Convention { inputs }) => job(Task::Convention)?.run(&input::resolve(inputs)?),
        Some(Command::Same { ignore_counters, inputs }) => {
            same::run(&input::resolve(inputs)?, ignore_counters, &shared, console)
        }
        Some(Command::Rules { rule }) => rules::run(rule.as_deref(), shared.format, console),
        Some(Command::Grammar) => console.print(crate::grammar::ABNF),
        Some(Command::Generate(request)) => generate::run(&request, shared.variant, shared.format),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "fenlint", &mut script);
            console.print(String::from_utf8_lossy(&script))
        }
    }
}
