//! `fenlint conformance`: a program as the code under test of [`crate::conformance`].
//!
//! The suite asks a [`Supervisor`], which finds the input that a program dies on. That speaks a [`Protocol`] to a
//! [`Process`](process::Process), which bounds every wait and ends all that it has started.

mod flags;
#[cfg(unix)]
mod group;
mod lines;
#[cfg(target_os = "linux")]
mod orphans;
mod print;
mod process;
mod progress;
mod protocol;
mod shown;
mod supervisor;
mod uci;

pub(super) use self::flags::Flags;
use self::lines::Lines;
use self::print::Report;
use self::process::Launcher;
use self::progress::Progress;
use self::protocol::Protocol;
use self::supervisor::Supervisor;
use self::uci::Uci;
use super::choice::Format;
use super::console::Console;
use super::flags::Shared;
use super::status::{Status, Stop};
use crate::chess::Variant;
use crate::conformance::Unusable;
use crate::report::json_line;
use crate::wire::conformance::Conformance;

pub(super) fn run(flags: &Flags, shared: &Shared, console: &Console) -> Result<Status, Stop> {
    let format = shared.format.for_other_commands()?;
    let launcher = flags.launcher();
    let progress = Progress::new(flags.time_limit());
    let test = || test(flags, shared.variant.unwrap_or_default(), &launcher, &progress);
    let tested = if shared.quiet { test() } else { progress.shown_during(test, console) };
    let report = match tested {
        Ok(report) => report,
        Err(unusable) => {
            let status = console.fail(&console.err.word(&unusable));
            console.note(&print::quoted(&launcher.last_complaints(), console.err));
            return Ok(status);
        }
    };

    let status = Status::found_if(report.is_a_failure());
    let text = match format {
        _ if shared.quiet => String::new(),
        Format::Json => {
            json_line(&Conformance::new(&report.findings, report.unconfirmed, console.out.audience.language))
        }
        Format::Short => report.short(console.out),
        Format::Pretty => report.pretty(console.out),
    };
    // A reader that has gone does not change the verdict.
    match console.print(text) {
        Ok(_) | Err(Stop::PipeClosed(_)) => Ok(status),
        Err(stop) => Err(stop),
    }
}

fn test(flags: &Flags, variant: Variant, launcher: &Launcher, progress: &Progress) -> Result<Report, Unusable> {
    let protocol: Box<dyn Protocol> = match flags.uci {
        Some(_) => Box::new(Uci::probe(launcher, variant, flags.show.as_deref())?),
        None => Box::new(Lines::probe(launcher)?),
    };
    let mut supervisor = Supervisor::new(&*protocol, progress);
    let findings = flags.suite().variant(variant).test(&mut supervisor);
    let reached_limit = progress.is_out_of_time().then_some(flags.time_limit());
    Ok(Report { findings, strict: flags.strict, unconfirmed: supervisor.unconfirmed, reached_limit })
}
