use std::{error, fmt, io};

use super::Shape;
use crate::text::{grouped, printable};

/// Why a file could not be worked through. A broken FEN is no such reason: it is a record with diagnostics.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input could not be read or decoded.
    Read(io::Error),
    /// The output could not be written.
    Write(io::Error),
    /// The input is not text. This says what it is, and what to do.
    NotText(&'static str),
    /// The line of this number is longer than 64 MiB.
    LineTooLong(u64),
    /// Read as this shape, the input holds no FEN.
    NoRecords(Shape),
    /// No column has this name, or none could be chosen.
    NoColumn(Option<String>),
    /// What was asked cannot be done to this input. This says why.
    Refused(&'static str),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Read(error) => write!(f, "cannot read: {error}"),
            Error::Write(error) => write!(f, "cannot write: {error}"),
            Error::NotText(why) | Error::Refused(why) => f.write_str(why),
            Error::LineTooLong(line) => {
                write!(f, "line {} is longer than 64 MiB; break it into lines (for JSON, `jq .` does)", grouped(*line))
            }
            Error::NoRecords(Shape::Pgn) => {
                f.write_str("no FEN found: this is PGN with no `FEN` tag, and games are not replayed")
            }
            Error::NoRecords(shape) => write!(f, "no FEN found (read as {})", shape.words()),
            Error::NoColumn(Some(name)) => {
                write!(f, "no column is called `{}`; give a name from the header, or a number from 1", printable(name))
            }
            Error::NoColumn(None) => f.write_str("no column holds FENs; name one with `--column`"),
        }
    }
}

impl error::Error for Error {}
