//! The command line as data. The doc comments here are the `--help` text.

use std::ffi::OsString;
use std::num::NonZeroUsize;

use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};

use super::Stop;
pub(super) use super::choice::Format;
use super::choice::one_of;
use super::generate::Request;
use crate::check::Options;
use crate::chess::Variant;
use crate::fen::{Convention, Notation};
use crate::records::{Settings, Shape, Target};
use crate::rules::{Group, Rule};

const EXAMPLES: &str = "\
Examples:
  fenlint '4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1'    explain one FEN
  fenlint explain --example errors              see what a report looks like
  fenlint check book.epd puzzles.csv.zst        check whole files
  fenlint fix --en-passant legal book.epd       respell, to standard output
  fenlint dedupe --in-place book.epd            drop repeated records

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
    pub(super) fn parse_in_color() -> Args {
        let given: Vec<String> = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
        let joined = given.join("=");
        let asked = ColorChoice::value_variants().iter().find(|choice| joined.contains(&format!("=--color={choice}")));
        let command = || Args::command().color(asked.copied().unwrap_or_default());
        let matches = command().try_get_matches().unwrap_or_else(|error| {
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
        after_help = "Examples:\n  fenlint check --deny warnings book.epd\n  fenlint check --format json puzzles.csv.zst"
    )]
    Check {
        #[command(flatten)]
        inputs: Inputs,
    },
    /// Repair and respell FENs, changing no other byte
    #[command(
        after_help = "Examples:\n  fenlint fix broken.fen > fixed.fen\n  fenlint fix --en-passant legal --in-place book.epd"
    )]
    Fix {
        #[command(flatten)]
        changes: Changes,
        /// Replace each file, atomically, instead of writing to standard output
        #[arg(long)]
        in_place: bool,
        #[command(flatten)]
        inputs: Inputs,
    },
    /// Keep the first of each record, whatever its spelling
    #[command(
        after_help = "Examples:\n  fenlint dedupe a.epd b.epd > all.epd\n  fenlint dedupe --ignore-counters --in-place book.epd"
    )]
    Dedupe {
        /// Take equal positions with other counters for duplicates
        #[arg(long)]
        ignore_counters: bool,
        /// Replace each file, atomically, instead of writing to standard output
        #[arg(long)]
        in_place: bool,
        #[command(flatten)]
        inputs: Inputs,
    },
    /// Say whether two FENs are the same record, and why not
    #[command(override_usage = "fenlint same [OPTIONS] <A> <B>")]
    #[command(
        after_help = "Example:\n  fenlint same '4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1' '4k3/8/8/8/4P3/8/8/4K3 b - - 0 1'"
    )]
    Same {
        /// Exit 0 for equal positions with other counters too
        #[arg(long)]
        ignore_counters: bool,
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
    Grammar,
    /// Print random FENs for testing other programs
    #[command(
        after_help = "Examples:\n  fenlint generate --count 1000 --seed 7\n  fenlint generate --kind broken --format json"
    )]
    Generate(Request),
    /// Print a completion script
    #[command(after_help = "Example:\n  fenlint completions bash > ~/.local/share/bash-completion/completions/fenlint")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

#[derive(clap::Args)]
pub(super) struct Inputs {
    /// A FEN, a file, or `-` for standard input, which is the default
    #[arg(value_name = "INPUT", allow_negative_numbers = true, value_hint = clap::ValueHint::FilePath)]
    pub(super) given: Vec<OsString>,
    /// Take TEXT as a FEN, whatever it looks like
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(super) fen: Vec<OsString>,
}

impl Inputs {
    pub(super) fn text(fen: &str) -> Inputs {
        Inputs { given: Vec::new(), fen: vec![fen.into()] }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.given.is_empty() && self.fen.is_empty()
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Shared options")]
pub(super) struct Shared {
    /// How to print reports
    #[arg(long, global = true, default_value = "pretty")]
    pub(super) format: Format,
    /// How the input holds its FENs
    #[arg(long, global = true, value_name = "SHAPE", default_value = "auto")]
    #[arg(value_parser = one_of!["auto" => None, "fen" => Some(Shape::Fen), "epd" => Some(Shape::Epd),
        "csv" => Some(Shape::Csv), "pgn" => Some(Shape::Pgn), "text" => Some(Shape::Text)])]
    from: std::option::Option<Shape>,
    /// The table column that holds the FENs: its name, or its number from 1
    #[arg(long, global = true)]
    column: Option<String>,
    /// The game; a file letter among the castling rights selects Chess960 in any case
    #[arg(long, global = true, default_value = "standard")]
    #[arg(value_parser = one_of!["standard" => Variant::Standard, "chess960" => Variant::Chess960])]
    pub(super) variant: Variant,
    /// Drop the warnings of a rule, a group, or `warnings`
    #[arg(long, global = true, value_name = "RULES", value_delimiter = ',')]
    allow: Vec<String>,
    /// Make errors of the warnings of a rule, a group, or `warnings`
    #[arg(long, global = true, value_name = "RULES", value_delimiter = ',')]
    deny: Vec<String>,
    /// When to use colour; `auto` follows the terminal and NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub(super) color: ColorChoice,
    /// Draw reports with ASCII only
    #[arg(long, global = true)]
    pub(super) ascii: bool,
    /// How many threads to use [default: one a core]
    #[arg(long, global = true, value_name = "N")]
    pub(super) threads: Option<NonZeroUsize>,
    /// Print no reports and no summary
    #[arg(short, long, global = true)]
    pub(super) quiet: bool,
}

impl Shared {
    pub(super) fn settings(&self) -> Result<Settings, Stop> {
        let mut choices = Vec::new();
        for (names, deny) in [(&self.allow, false), (&self.deny, true)] {
            for name in names {
                let (breadth, rules) = super::rules::select(name)?;
                if !deny && rules.iter().all(|rule| rule.group() == Group::Syntax) {
                    return Err(Stop::Failed(format!(
                        "`{name}` cannot be allowed: a syntax error means that the FEN cannot be read"
                    )));
                }
                choices.push((std::cmp::Reverse(breadth), deny, rules));
            }
        }
        // A rule overrides its group, and a group overrides `warnings`. Of two equals, `--deny` holds.
        choices.sort_by_key(|&(breadth, deny, _)| (breadth, deny));
        let choose = |options: Options, (_, deny, rules): (_, bool, Vec<Rule>)| {
            rules.into_iter().fold(options, if deny { Options::deny } else { Options::allow })
        };
        let options = choices.into_iter().fold(Options::new().variant(self.variant), choose);
        if self.column.is_some() && self.from.is_some_and(|shape| shape != Shape::Csv) {
            return Err(Stop::Failed("`--column` goes with `--from csv`".to_owned()));
        }
        Ok(Settings { options, shape: self.from, column: self.column.clone(), ..Settings::new() })
    }
}

#[derive(clap::Args)]
pub(super) struct Changes {
    /// Also drop stale castling rights, repeated letters and impossible squares, which may change the position
    #[arg(long)]
    unsafe_fixes: bool,
    /// Name the en-passant square only if the capture is legal (legal), or if a pawn stands beside (xfen)
    #[arg(long, value_name = "legal|xfen", hide_possible_values = true)]
    #[arg(value_parser = one_of!["legal" => Convention::Legal, "xfen" => Convention::Xfen, "standard" => Convention::Standard])]
    en_passant: Option<Convention>,
    /// Spell castling rights as KQkq where that is clear (xfen), or always by file (shredder)
    #[arg(long, value_name = "NOTATION", value_parser = one_of!["xfen" => Notation::Xfen, "shredder" => Notation::Shredder])]
    castling: Option<Notation>,
    /// Write the counters as fields (fen), or as hmvc and fmvn (epd)
    #[arg(long, value_name = "FORM", value_parser = one_of!["fen" => Target::Fen, "epd" => Target::Epd])]
    to: Option<Target>,
    /// With `--to epd`, drop the counters
    #[arg(long)]
    ignore_counters: bool,
}

impl Changes {
    pub(super) fn apply(self, settings: Settings) -> Result<Settings, Stop> {
        let Changes { unsafe_fixes, en_passant, castling, to, ignore_counters } = self;
        if en_passant == Some(Convention::Standard) {
            return Err(Stop::Failed(
                "no tool can respell towards `standard`: a FEN holds no last move, so a dash (`-`) does not say whether a \
                 pawn has just moved two squares. Use `--en-passant legal` on every file that must match"
                    .to_owned(),
            ));
        } else if ignore_counters && to != Some(Target::Epd) {
            return Err(Stop::Failed(
                "`fix --ignore-counters` needs `--to epd`, since a FEN must have counters".to_owned(),
            ));
        }
        Ok(Settings { unsafe_fixes, en_passant, castling, target: to, ignore_counters, ..settings })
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
