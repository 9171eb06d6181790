//! The command's flags. The doc comments of the fields are `--help` text.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::process::Launcher;
use crate::cli::choice::one_of;
use crate::conformance::Suite;
use crate::fen::Convention;

const USAGE: &str = "fenlint conformance [OPTIONS] --uci <ENGINE> [-- <ARG>...]
       fenlint conformance [OPTIONS] -- <PROGRAM> [ARG]...";

const AFTER_HELP: &str = "\
A PROGRAM reads lines `FEN` or `FEN moves e2e4 ...`, and answers each with one line: \
the FEN after those moves, or `error`.

Examples:
  fenlint conformance --uci stockfish
  fenlint conformance --expect legal --strict -- python3 adaptor.py

Exit status: 0 no failure, 1 a failure, 2 the program cannot be started or shows no position.";

/// Every case and its answer are held in memory.
const MOST_CASES: u64 = 100_000;
const LONGEST_TIMEOUT: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(clap::Args)]
#[command(override_usage = USAGE, after_help = AFTER_HELP)]
pub(in crate::cli) struct Flags {
    /// Test a UCI engine that shows its position on `d` or `print`
    #[arg(long, value_name = "ENGINE", value_hint = clap::ValueHint::CommandName)]
    pub(super) uci: Option<OsString>,
    /// The command on which the engine shows its FEN, if it is another
    #[arg(long, value_name = "COMMAND", requires = "uci")]
    pub(super) show: Option<String>,
    /// How many random cases to add to the built-in ones
    #[arg(long, value_name = "N", default_value_t = Suite::DEFAULT_COUNT)]
    #[arg(value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(..=MOST_CASES))]
    count: usize,
    /// The same seed gives the same report
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Fail on any other en-passant convention
    #[arg(long, value_name = "CONVENTION")]
    #[arg(value_parser = one_of!["standard" => Convention::Standard, "xfen" => Convention::Xfen,
        "legal" => Convention::Legal])]
    expect: Option<Convention>,
    /// Also fail if a malformed FEN is accepted, or causes a crash or a hang
    #[arg(long)]
    pub(super) strict: bool,
    /// How long to wait for one answer
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = timeout)]
    timeout: Duration,
    /// The program and its arguments, or with `--uci` the engine's arguments
    #[arg(last = true, value_name = "PROGRAM", required_unless_present = "uci")]
    command: Vec<OsString>,
}

impl Flags {
    pub(super) fn suite(&self) -> Suite {
        self.expect.into_iter().fold(Suite::new().seed(self.seed).count(self.count), Suite::expect)
    }

    pub(super) fn launcher(&self) -> Launcher {
        let mut words = self.command.iter().cloned();
        let program = match &self.uci {
            Some(engine) => packaged_engine(engine).unwrap_or_else(|| engine.into()),
            None => words.next().unwrap_or_default().into(),
        };
        Launcher::new(program, words.collect(), self.timeout)
    }

    /// When to stop asking a program that is slow, though never slow enough to hang.
    pub(super) fn time_limit(&self) -> Duration {
        const SHORTEST: Duration = Duration::from_secs(40);
        const TIMEOUTS: u32 = 12;
        let thousands_of_cases = self.count.div_ceil(1000).max(1) as u32;
        SHORTEST.max(self.timeout * TIMEOUTS) * thousands_of_cases
    }
}

fn timeout(seconds: &str) -> Result<Duration, String> {
    let timeout = seconds.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    timeout
        .filter(|&timeout| !timeout.is_zero() && timeout <= LONGEST_TIMEOUT)
        .ok_or_else(|| format!("expected a number above 0, and at most {}", LONGEST_TIMEOUT.as_secs()))
}

/// Where Debian has put an engine that `PATH` does not lead to, as is so for root and in most containers.
fn packaged_engine(name: &OsStr) -> Option<PathBuf> {
    let is_bare_name = Path::new(name).file_name() == Some(name);
    let path = env::var_os("PATH").unwrap_or_default();
    if !is_bare_name || env::split_paths(&path).any(|folder| folder.join(name).is_file()) {
        return None;
    }
    ["/usr/local/games", "/usr/games"]
        .into_iter()
        .map(|folder| Path::new(folder).join(name))
        .find(|file| file.is_file())
}
