//! The flags that several commands share, and the library settings that they stand for. The doc comments are `--help` text.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

use clap::ColorChoice;

use super::choice::{RecordFormat, one_of};
use super::problem::Usage;
use super::project::Project;
use super::reading::Reading;
use super::setup::Setup;
use super::status::Stop;
use crate::chess::Variant;
use crate::fen::Convention;
use crate::fix::{CastlingNotation, Changes, Counters};
use crate::records::{Recoder, Replay, Settings, Shape};
use crate::semantic::By;

/// More threads than this only wait for the disk.
const MOST_THREADS: usize = 256;

#[derive(clap::Args)]
#[command(next_help_heading = "Shared options")]
pub(super) struct Shared {
    /// How to print reports
    #[arg(long, global = true, default_value = "pretty")]
    pub(super) format: RecordFormat,
    /// How the input holds its FENs [default: auto]
    #[arg(long, global = true, value_name = "SHAPE")]
    #[arg(value_parser = one_of!["auto" => None, "fen" => Some(Shape::Fen), "epd" => Some(Shape::Epd),
        "csv" => Some(Shape::Csv), "json" => Some(Shape::Json), "pgn" => Some(Shape::Pgn), "text" => Some(Shape::Text)])]
    from: Option<std::option::Option<Shape>>,
    /// Read only this table column (its name, or its number from 1), or only this JSON key
    #[arg(long, global = true)]
    column: Option<String>,
    /// The game, unless a tag, an address or a file letter among the castling rights says so [default: told from the input]
    #[arg(long, global = true)]
    #[arg(value_parser = one_of!["standard" => Variant::Standard, "chess960" => Variant::Chess960])]
    pub(super) variant: Option<Variant>,
    /// Let the fields after the Nth be absent: 1 takes a board alone, 4 a FEN without its counters [default: 6]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=6))]
    min_fields: Option<u8>,
    /// Drop the warnings of a rule, a group, or `warnings`
    #[arg(long, global = true, value_name = "RULES", value_delimiter = ',')]
    allow: Vec<String>,
    /// Make errors of the warnings of a rule, a group, or `warnings`; with `unread`, fail if something was not read
    #[arg(long, global = true, value_name = "RULES", value_delimiter = ',')]
    deny: Vec<String>,
    /// Pass over a file that is binary or holds no FEN, as in a directory, instead of failing
    #[arg(long, global = true)]
    pub(super) allow_no_fen: bool,
    /// Take the settings from FILE [default: fenlint.toml, in the working directory or above it]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Read no settings file
    #[arg(long, global = true, conflicts_with = "config")]
    no_config: bool,
    /// Call standard input NAME, in reports and for the settings file
    #[arg(long, global = true, value_name = "NAME")]
    pub(super) stdin_filename: Option<PathBuf>,
    #[command(flatten)]
    pub(super) language: super::language::LanguageFlag,
    /// In a directory, also read hidden files and those that an ignore file names
    #[arg(long, global = true)]
    pub(super) no_ignore: bool,
    /// Where inputs are joined, the encoding of what is not UTF-8 [default: windows-1252]
    #[arg(long, global = true, value_name = "LABEL")]
    encoding: Option<String>,
    /// When to use colour; `auto` follows the terminal and NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub(super) color: ColorChoice,
    /// Draw reports with ASCII only
    #[arg(long, global = true)]
    pub(super) ascii: bool,
    /// How many threads to use [default: one a core]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Print no reports and no summary
    #[arg(short, long, global = true)]
    pub(super) quiet: bool,
    #[arg(skip)]
    pub(super) setup: Setup,
}

impl Shared {
    /// Reads the settings file, if there is one.
    pub(super) fn set_up(&mut self) -> Result<(), Stop> {
        let found = || if self.no_config { None } else { Project::find() };
        self.setup = Setup::new(self.config.clone().or_else(found), self.reading())?;
        Ok(())
    }

    fn reading(&self) -> Reading {
        Reading {
            from: self.from,
            column: self.column.clone(),
            variant: self.variant,
            min_fields: self.min_fields,
            moves: None,
            allow: self.allow.clone(),
            deny: self.deny.clone(),
        }
    }

    /// What these flags say alone.
    pub(super) fn settings(&self) -> Result<Settings, Stop> {
        let reading = self.reading();
        if reading.has_column_without_table() {
            return Err(Stop::because(Usage::ColumnWithoutTable));
        }
        let named =
            |label: &String| Recoder::named(label).ok_or_else(|| Stop::because(Usage::UnknownEncoding(label.clone())));
        let mut settings = reading.locate(reading.judge(Settings::new()).map_err(Usage::Rules)?);
        settings.recoder = self.encoding.as_ref().map(named).transpose()?;
        Ok(settings)
    }

    pub(super) fn threads(&self) -> usize {
        self.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from).min(MOST_THREADS)
    }
}

#[derive(clap::Args, Clone, Copy, Default)]
pub(super) struct Destination {
    /// Replace each file, atomically, instead of writing to standard output. A file stays as it is if `fix` or `dedupe`
    /// cannot read one of its records
    #[arg(long)]
    pub(super) in_place: bool,
    /// Print a unified diff and change nothing; exit 1 if there is a difference
    #[arg(long, conflicts_with = "in_place")]
    pub(super) diff: bool,
}

/// When two records are the same.
#[derive(clap::Args, Clone, Copy, Default)]
pub(super) struct Comparing {
    /// What must agree: a record is a position and its counters [default: record; for `find` and `filter`, position]
    #[arg(long, value_name = "WHAT")]
    #[arg(value_parser = one_of!["record" => By::Record, "position" => By::Position,
        "board-and-side" => By::BoardAndSide, "board" => By::Board])]
    by: Option<By>,
    /// The same as `--by position`
    #[arg(long, conflicts_with = "by")]
    ignore_counters: bool,
    /// Take a position for the same as its colour mirror: ranks reversed, and colours, side and rights swapped
    #[arg(long)]
    mirrors: bool,
}

impl Comparing {
    pub(super) fn apply(self, settings: Settings) -> Settings {
        self.by.into_iter().fold(settings.ignore_counters(self.ignore_counters), Settings::by).mirrors(self.mirrors)
    }
}

#[derive(clap::Args)]
pub(super) struct Identity {
    #[command(flatten)]
    pub(super) comparing: Comparing,
    /// Keep or drop whole JSON lines and whole games, instead of listing their FENs
    #[arg(long)]
    pub(super) whole: bool,
    /// Treat every file on its own
    #[arg(long)]
    pub(super) each: bool,
    /// Take a record for a duplicate if an earlier file has it, which is the default. With `--in-place`, a directory
    /// needs this or `--each`
    #[arg(long, conflicts_with = "each")]
    pub(super) across: bool,
    #[command(flatten)]
    pub(super) replaying: Replaying,
}

#[derive(clap::Args)]
pub(super) struct Replaying {
    /// Play the moves of games, commands and move columns, and take each line's last position or all of them for the records
    #[arg(long, value_name = "POSITIONS", value_parser = one_of!["final" => Replay::Final, "all" => Replay::All])]
    replay: Option<Replay>,
    #[command(flatten)]
    lines: Lines,
}

impl Replaying {
    pub(super) fn apply(&self, settings: Settings) -> Settings {
        self.replay.into_iter().fold(self.lines.apply(settings), Settings::replay)
    }
}

/// Which moves are played.
#[derive(clap::Args)]
struct Lines {
    /// Where positions are taken from moves, take those of variations too
    #[arg(long)]
    variations: bool,
    /// Play only the moves in this table column (its name, or its number from 1), or under this JSON key
    #[arg(long, value_name = "NAME")]
    moves_column: Option<String>,
}

impl Lines {
    fn apply(&self, settings: Settings) -> Settings {
        self.moves_column.iter().fold(settings.variations(self.variations), Settings::moves_column)
    }
}

/// The flags of the commands that can check moves as well as replay them.
#[derive(clap::Args)]
pub(super) struct Playing {
    /// Check the moves that come with each record: best moves, solutions, openings, games and their variations
    #[arg(long)]
    moves: bool,
    #[command(flatten)]
    pub(super) replaying: Replaying,
}

impl Playing {
    pub(super) fn apply(&self, settings: Settings) -> Settings {
        let Replaying { replay, lines } = &self.replaying;
        // Saying which moves to play is asking to check them, unless they are replayed.
        let is_implied = replay.is_none() && (lines.variations || lines.moves_column.is_some());
        let options = settings.options.clone();
        let checks = options.check_moves || self.moves || is_implied;
        self.replaying.apply(settings.options(options.check_moves(checks)))
    }
}

#[derive(clap::Args)]
pub(super) struct PositionsFlags {
    /// Only the last position of each game
    #[arg(long = "final")]
    only_final: bool,
    #[command(flatten)]
    lines: Lines,
    /// Name the en-passant square if the capture is legal (legal), if a pawn stands beside (xfen), or always (standard)
    #[arg(long, value_name = "CONVENTION", default_value = "legal")]
    #[arg(value_parser = one_of!["legal" => Convention::Legal, "xfen" => Convention::Xfen, "standard" => Convention::Standard])]
    en_passant: Convention,
}

impl PositionsFlags {
    pub(super) fn apply(&self, settings: Settings) -> Settings {
        let replay = if self.only_final { Replay::Final } else { Replay::All };
        self.lines.apply(settings).replay(replay).en_passant(self.en_passant)
    }
}

#[derive(clap::Args)]
pub(super) struct FixFlags {
    /// Also make the fixes that may change the position, such as dropping a stale castling right
    #[arg(long)]
    unsafe_fixes: bool,
    /// Name the en-passant square only if the capture is legal (legal), or if a pawn stands beside (xfen)
    #[arg(long, value_name = "legal|xfen", hide_possible_values = true)]
    #[arg(value_parser = one_of!["legal" => Convention::Legal, "xfen" => Convention::Xfen, "standard" => Convention::Standard])]
    en_passant: Option<Convention>,
    /// Spell castling rights as KQkq where that is clear (xfen), or always by file (shredder)
    #[arg(long, value_name = "NOTATION")]
    #[arg(value_parser = one_of!["xfen" => CastlingNotation::Xfen, "shredder" => CastlingNotation::Shredder])]
    castling: Option<CastlingNotation>,
    /// Write the counters as fields (fen), or as hmvc and fmvn (epd)
    #[arg(long, value_name = "FORM", value_parser = one_of!["fen" => Counters::Fields, "epd" => Counters::Operations])]
    to: Option<Counters>,
    /// With `--to epd`, drop the counters
    #[arg(long)]
    ignore_counters: bool,
}

impl FixFlags {
    pub(super) fn changes(&self) -> Result<Changes, Stop> {
        if self.en_passant == Some(Convention::Standard) {
            return Err(Stop::because(Usage::RespellingToStandard));
        }
        let counters = match (self.to, self.ignore_counters) {
            (to, false) => to,
            (Some(Counters::Operations), true) => Some(Counters::Dropped),
            _ => return Err(Stop::because(Usage::FenWithoutCounters)),
        };
        Ok(Changes { unsafe_fixes: self.unsafe_fixes, en_passant: self.en_passant, castling: self.castling, counters })
    }
}
