use crate::check::Options;
use crate::fen::{Convention, Notation};

/// How a file holds its FENs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// Six fields a line and nothing more.
    Fen,
    /// Four or six fields a line, then any tail.
    Epd,
    /// One column of a table.
    Csv,
    /// Each `FEN` tag.
    Pgn,
    /// Whatever looks like a FEN in JSON, logs, Markdown or source.
    Text,
}

impl Shape {
    /// Its name on the command line and in JSON.
    pub const fn name(self) -> &'static str {
        ["fen", "epd", "csv", "pgn", "text"][self as usize]
    }

    pub(crate) const fn words(self) -> &'static str {
        ["FEN lines", "EPD", "CSV", "PGN", "text"][self as usize]
    }

    /// Whether each record has a row to itself, which can be kept or dropped.
    pub(crate) const fn has_rows(self) -> bool {
        matches!(self, Shape::Fen | Shape::Epd | Shape::Csv)
    }
}

/// Where `fix` puts the counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Fen,
    Epd,
}

/// Settings for [`check`](super::check), [`fix`](super::fix) and [`dedupe`](super::dedupe).
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Settings {
    pub(crate) options: Options,
    pub(crate) shape: Option<Shape>,
    pub(crate) column: Option<String>,
    pub(crate) unsafe_fixes: bool,
    pub(crate) en_passant: Option<Convention>,
    pub(crate) castling: Option<Notation>,
    pub(crate) target: Option<Target>,
    pub(crate) ignore_counters: bool,
}

impl Settings {
    /// Detects the shape, checks with every rule, and makes only safe fixes.
    pub fn new() -> Settings {
        Settings::default()
    }

    /// Checks each record with `options`.
    pub fn options(self, options: Options) -> Settings {
        Settings { options, ..self }
    }

    /// Reads the input as `shape`, whatever it looks like.
    pub fn shape(self, shape: Shape) -> Settings {
        Settings { shape: Some(shape), ..self }
    }

    /// Reads the table column of this name, or of this number from 1.
    pub fn column(self, column: impl Into<String>) -> Settings {
        Settings { column: Some(column.into()), ..self }
    }

    /// Has `fix` respell each record under `convention`, where [`Fen::spelling`](crate::Fen::spelling) can.
    pub fn en_passant(self, convention: Convention) -> Settings {
        Settings { en_passant: Some(convention), ..self }
    }

    /// Has `dedupe` take equal positions with other counters for duplicates.
    pub fn ignore_counters(self, ignore_counters: bool) -> Settings {
        Settings { ignore_counters, ..self }
    }
}
