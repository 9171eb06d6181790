//! The `fenlint` program. It is no part of the library's API, and the only module that touches files or the terminal.

mod args;
mod choice;
mod collections;
mod conformance;
mod console;
mod convention;
mod diff;
mod flags;
mod generate;
mod input;
mod language;
mod manual;
mod output;
mod printer;
mod problem;
mod progress;
mod project;
mod reading;
mod reference;
mod request;
mod rules;
mod same;
mod setup;
#[cfg(unix)]
mod signals;
mod single;
mod status;
mod windows;
mod words;
mod work;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::CommandFactory;

use self::args::{Args, Command};
use self::collections::FilterFiles;
use self::console::Console;
use self::flags::Destination;
use self::input::{Input, Inputs, Reserved, resolve};
use self::problem::Usage;
use self::request::Request;
use self::status::{Status, Stop};
use crate::records::Task;

/// Runs the program on the process's arguments.
pub fn run() -> ExitCode {
    ExitCode::from(run_with(&std::env::args_os().collect::<Vec<_>>()))
}

/// Runs the program on `arguments`, of which the first is its name, and gives the exit code.
pub fn run_with(arguments: &[OsString]) -> u8 {
    let args = Args::parse_in_color(&windows::arguments(arguments));
    let console = Console::new(&args.shared);
    let status = match dispatch(args, &console) {
        Ok(status) | Err(Stop::PipeClosed(status)) => status,
        Err(Stop::Because(complaint)) => console.complain(&complaint),
    };
    status as u8
}

fn dispatch(mut args: Args, console: &Console) -> Result<Status, Stop> {
    if args.command.as_ref().is_none_or(Command::reads_inputs) {
        args.shared.set_up()?;
    }
    let Args { command, inputs: bare, shared } = &args;
    let resolve = |inputs: &Inputs| resolve(inputs, shared.stdin_filename.as_deref());
    let request = |task| Ok::<_, Stop>(Request::new(task, shared.settings()?, shared, console));
    let work_on = |request: Request<'_>, inputs: Vec<Input>| work::run(&request, inputs, Reserved::outputs());
    let Some(command) = command else {
        if bare.is_empty() && io::stdin().is_terminal() {
            console.print(Args::command().render_help())?;
            return Ok(Status::Failed);
        }
        let inputs = resolve(bare)?;
        let are_fens = inputs.iter().all(Input::is_text);
        return work_on(if are_fens { request(Task::Check)?.explaining() } else { request(Task::Check)? }, inputs);
    };
    match command {
        _ if !bare.is_empty() => Err(Stop::because(Usage::InputsBeforeCommand)),
        Command::Explain { example, inputs } => {
            let inputs = example.map_or_else(|| resolve(inputs), |example| resolve(&Inputs::text(example.fen())))?;
            work_on(request(Task::Check)?.explaining(), inputs)
        }
        Command::Check { findings, show_files, playing, inputs } => {
            let request = Request::new(Task::Check, playing.apply(shared.settings()?), shared, console);
            if *show_files {
                return work::show_files(&request, resolve(inputs)?);
            }
            work_on(Request { findings: *findings, ..request }, resolve(inputs)?)
        }
        Command::Positions { flags, inputs } => {
            work_on(Request::new(Task::Positions, flags.apply(shared.settings()?), shared, console), resolve(inputs)?)
        }
        Command::Fix { changes, destination, inputs } => {
            let settings = shared.settings()?.changes(changes.changes()?);
            work_on(Request::new(Task::Fix, settings, shared, console).to(*destination), resolve(inputs)?)
        }
        Command::Dedupe { identity, destination, inputs } => {
            collections::dedupe(Task::Dedupe, identity, *destination, resolve(inputs)?, shared, console)
        }
        Command::Duplicates { identity, inputs } => {
            collections::dedupe(Task::Duplicates, identity, Destination::default(), resolve(inputs)?, shared, console)
        }
        Command::Find { comparing, replaying, inputs } => {
            collections::find(*comparing, replaying, resolve(inputs)?, shared, console)
        }
        Command::Filter { only_in, not_in, rejects, comparing, playing, destination, inputs } => {
            let files = FilterFiles { only_in: only_in.clone(), not_in: not_in.clone(), rejects: rejects.clone() };
            collections::filter(files, *comparing, playing, *destination, resolve(inputs)?, shared, console)
        }
        Command::Convention { inputs } => {
            shared.format.for_other_commands()?;
            work_on(request(Task::Convention)?, resolve(inputs)?)
        }
        Command::Same { comparing, inputs } => same::run(&resolve(inputs)?, *comparing, shared, console),
        Command::Diff { flags, inputs } => diff::run(flags, &resolve(inputs)?, shared, console),
        Command::Rules { rule } => rules::run(rule.as_deref(), shared.format.for_other_commands()?, console),
        Command::Grammar { abnf } => console.print(abnf),
        Command::Generate(wanted) => {
            generate::run(wanted, shared.variant.unwrap_or_default(), shared.format.for_other_commands()?, console)
        }
        Command::Conformance(flags) => conformance::run(flags, shared, console),
        Command::Manual => console.print(manual::page()?),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Args::command(), "fenlint", &mut script);
            console.print(String::from_utf8_lossy(&script))
        }
    }
}
