//! The command line as data. The doc comments here are the `--help` text.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};

use super::choice::one_of;
use super::flags::{Comparing, Destination, FixFlags, Identity, Playing, PositionsFlags, Replaying, Shared};
use super::generate::Request;
use super::input::Inputs;
use crate::grammar;

const EXAMPLES: &str = "\
Examples:
  fenlint '4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1'    explain one FEN
  fenlint explain --example errors              see what a report looks like
  fenlint check books/ puzzles.csv.zst          check whole files and folders
  fenlint fix --en-passant legal book.epd       respell, to standard output
  fenlint dedupe --in-place book.epd            drop repeated records
  fenlint filter --not-in test.csv train.csv    take a test set out of a training set
  fenlint diff --by board truth.txt seen.txt    compare two files, row by row

Exit status: 0 no error, 1 an error or a denied warning, 2 could not run.
";

/// Checks chess FENs, puts a caret on each mistake, and names the en-passant convention
///
/// With no command, a FEN is explained and a file is checked.
#[derive(Parser)]
#[command(name = "fenlint", version, after_help = EXAMPLES, max_term_width = 100)]
#[command(override_usage = "fenlint [OPTIONS] <FEN | FILE...>\n       fenlint <COMMAND> [OPTIONS] [INPUT]...")]
pub(super) struct Args {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) inputs: Inputs,
    #[command(flatten)]
    pub(super) shared: Shared,
}

impl Args {
    /// Parses the arguments. `--color` holds for clap's own messages too, and none of them echoes a control character.
    pub(super) fn parse_in_color(arguments: &[OsString]) -> Args {
        let given: Vec<String> = arguments.iter().map(|word| word.to_string_lossy().into_owned()).collect();
        let joined = given.join("=");
        let asked = ColorChoice::value_variants().iter().find(|choice| joined.contains(&format!("=--color={choice}")));
        let command = || Args::command().color(asked.copied().unwrap_or_default());
        let matches = command().try_get_matches_from(arguments).unwrap_or_else(|error| {
            let printable = given.iter().map(|word| crate::text::printable(word));
            command().try_get_matches_from(printable).err().unwrap_or(error).exit()
        });
        Args::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Show the mistakes, the six fields, the board and the en-passant verdict
    #[command(
        after_help = "Examples:\n  fenlint explain '4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1'\n  fenlint explain --example pinned"
    )]
    Explain {
        /// Explain a built-in FEN
        #[arg(long, value_name = "NAME", conflicts_with_all = ["given", "fen"])]
        example: Option<Example>,
        #[command(flatten)]
        inputs: Inputs,
    },
    /// Report every mistake in FENs and files, then a summary
    #[command(
        after_help = "Examples:\n  fenlint check --deny warnings book.epd\n  fenlint check --moves --format json puzzles.csv.zst"
    )]
    Check {
        /// Leave the records without a finding out of `--format json` and `--format csv`
        #[arg(long)]
        findings: bool,
        /// Check nothing, and print each file with its shape or why it is passed over
        #[arg(long)]
        show_files: bool,
        #[command(flatten)]
        playing: Playing,
        #[command(flatten)]
        inputs: Inputs,
    },
    /// Repair and respell FENs, changing no other byte
    #[command(
        after_help = "Examples:\n  fenlint fix broken.fen > fixed.fen\n  fenlint fix --en-passant legal --in-place book.epd"
    )]
    Fix {
        #[command(flatten)]
        changes: FixFlags,
        #[command(flatten)]
        destination: Destination,
        #[command(flatten)]
        inputs: Inputs,
    },
    /// Keep the first of each record, whatever its spelling
    #[command(
        after_help = "Examples:\n  fenlint dedupe a.epd b.epd > all.epd\n  fenlint dedupe --ignore-counters --in-place book.epd"
    )]
    Dedupe {
        #[command(flatten)]
        identity: Identity,
        #[command(flatten)]
        destination: Destination,
        #[command(flatten)]
        inputs: Inputs,
    },
    /// List the records that `dedupe` would drop, each with the one that it repeats; exit 1 if there are any
    #[command(after_help = "Examples:\n  fenlint duplicates books/\n  fenlint duplicates --ignore-counters book.epd")]
    Duplicates {
        #[command(flatten)]
        identity: Identity,
        #[command(flatten)]
        inputs: Inputs,
    },
    /// Print the rows that hold a position, whatever its spelling and counters; exit 1 if none does
    #[command(override_usage = "fenlint find [OPTIONS] <FEN> [INPUT]...")]
    #[command(after_help = "Example:\n  fenlint find '4k3/8/8/8/4P3/8/8/4K3 b - e3' books/")]
    Find {
        #[command(flatten)]
        comparing: Comparing,
        #[command(flatten)]
        replaying: Replaying,
        #[command(flatten)]
        inputs: Inputs,
    },
    /// Keep the rows without an error or a denied warning
    #[command(
        after_help = "Examples:\n  fenlint filter --deny position --rejects bad.csv data.csv > good.csv\n  fenlint filter --not-in test.csv --in-place train.jsonl"
    )]
    Filter {
        /// Keep only the rows whose position is in FILE
        #[arg(long = "in", value_name = "FILE")]
        only_in: Vec<PathBuf>,
        /// Keep only the rows whose position is not in FILE
        #[arg(long, value_name = "FILE")]
        not_in: Vec<PathBuf>,
        /// Write the other rows to FILE
        #[arg(long, value_name = "FILE", conflicts_with = "diff")]
        rejects: Option<PathBuf>,
        #[command(flatten)]
        comparing: Comparing,
        #[command(flatten)]
        playing: Playing,
        #[command(flatten)]
        destination: Destination,
        #[command(flatten)]
        inputs: Inputs,
    },
    /// Print the position after each move of games, UCI commands and move columns
    #[command(
        after_help = "Examples:\n  fenlint positions --final openings.pgn\n  fenlint positions --en-passant standard 'position startpos moves e2e4'"
    )]
    Positions {
        #[command(flatten)]
        flags: PositionsFlags,
        #[command(flatten)]
        inputs: Inputs,
    },
    /// Say whether two FENs are the same record, and why not
    #[command(override_usage = "fenlint same [OPTIONS] <A> <B>")]
    #[command(
        after_help = "Example:\n  fenlint same '4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1' '4k3/8/8/8/4P3/8/8/4K3 b - - 0 1'"
    )]
    Same {
        #[command(flatten)]
        comparing: Comparing,
        #[command(flatten)]
        inputs: Inputs,
    },
    /// Pair the records of two files or two columns in order, and show those that differ; exit 1 if any do
    #[command(override_usage = "fenlint diff [OPTIONS] <A> <B>\n       fenlint diff [OPTIONS] --columns <X,Y> [TABLE]")]
    #[command(
        after_help = "Examples:\n  fenlint diff expected.fen ours.fen\n  fenlint diff --by board --totals --columns truth,seen results.csv"
    )]
    Diff {
        #[command(flatten)]
        flags: super::diff::Flags,
        #[command(flatten)]
        inputs: Inputs,
    },
    /// Say which en-passant convention wrote a file
    #[command(after_help = "Example:\n  fenlint convention book.epd")]
    Convention {
        #[command(flatten)]
        inputs: Inputs,
    },
    /// List the rules, or explain one
    Rules {
        /// A rule or a group
        rule: Option<String>,
    },
    /// Print the grammar of FEN, in ABNF
    Grammar {
        /// Print that of EPD lines, or of PGN and UCI moves, instead
        #[arg(value_name = "OF", default_value = "fen", hide_default_value = true)]
        #[arg(value_parser = one_of!["fen" => grammar::ABNF, "epd" => include_str!("../../grammar/epd.abnf"),
            "moves" => include_str!("../../grammar/moves.abnf")])]
        abnf: &'static str,
    },
    /// Print random FENs for testing other programs
    #[command(
        after_help = "Examples:\n  fenlint generate --count 1000 --seed 7\n  fenlint generate --kind broken --format json"
    )]
    Generate(Request),
    /// Tell which en-passant convention an engine or a library writes, and find its FEN bugs
    Conformance(super::conformance::Flags),
    /// Print the manual page
    #[command(after_help = "Example:\n  fenlint manual > ~/.local/share/man/man1/fenlint.1")]
    Manual,
    /// Print a completion script
    #[command(after_help = "Example:\n  fenlint completions bash > ~/.local/share/bash-completion/completions/fenlint")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

impl Command {
    /// Whether a settings file bears on it.
    pub(super) fn reads_inputs(&self) -> bool {
        use Command::{Completions, Conformance, Generate, Grammar, Rules};
        !matches!(self, Rules { .. } | Grammar { .. } | Generate(_) | Conformance(_) | Completions { .. })
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Example {
    /// The PGN standard's own example, after 1. e4
    E4,
    /// The starting position
    Start,
    /// An en-passant capture that is really possible
    Capture,
    /// A capture that only looks possible
    Pinned,
    /// A string with several errors
    Errors,
}

impl Example {
    pub(super) fn fen(self) -> &'static str {
        match self {
            Example::E4 => "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1",
            Example::Start => "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
            Example::Capture => "rnbqkbnr/ppp1p1pp/8/3pPp2/8/8/PPPP1PPP/RNBQKBNR w KQkq f6 0 3",
            Example::Pinned => "8/8/8/8/k2Pp2R/8/8/4K3 b - d3 0 40",
            Example::Errors => "rnbqkbnr/ppppppp/8/8/4X3/8/PPPP1PPP/RNBQKBNR B KQkq e9 0 1",
        }
    }
}
