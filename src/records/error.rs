use std::{error, fmt, io};

use super::Shape;
use crate::text::{grouped, printable};

/// Why a file could not be worked through. A broken FEN is no such reason: it is a record with diagnostics.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input could not be read or decoded. Every whole row before that place has been worked through.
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
    /// Stray quotes make one cell of several rows, from the line of this number on. No row is dropped after that.
    SwallowedRows(u64),
    /// The line of this number holds a FEN that cannot be read, and the task needs them all.
    Incomplete(u64),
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
            Error::NoRecords(Shape::Pgn) => f.write_str("no FEN found: this is PGN with no `FEN` tag"),
            Error::NoRecords(shape) => write!(f, "no FEN found (read as {})", shape.words()),
            Error::NoColumn(Some(name)) => {
                write!(f, "no column is called `{}`; give a name from the header, or a number from 1", printable(name))
            }
            Error::NoColumn(None) => f.write_str("no column holds FENs"),
            Error::SwallowedRows(line) => write!(
                f,
                "a stray `\"` on line {} makes one cell of several rows, so it is not certain where rows end; \
                 remove or double it",
                grouped(*line)
            ),
            Error::Incomplete(line) => write!(f, "the position on line {} cannot be read", grouped(*line)),
        }
    }
}

impl error::Error for Error {
    fn source(&self) -> Option<&(dyn error::Error + 'static)> {
        match self {
            Error::Read(cause) | Error::Write(cause) => Some(cause),
            _ => None,
        }
    }
}
