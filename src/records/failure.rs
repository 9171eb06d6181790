//! Why a file could not be worked through: as a [`Failure`] of typed facts, and as the public [`Error`] that shows one.

use std::{error, fmt, io};

use super::stream::FileFormat;
use super::{Shape, WayToPlay};
use crate::text::{grouped, printable};

#[derive(Debug)]
pub(crate) enum Failure {
    /// The system's own error.
    Read(io::Error),
    Write(io::Error),
    Damaged(Damage),
    NotText(FileFormat),
    LineTooLong(u64),
    /// `games` is there if there are moves, which were not played and could be.
    NoRecords {
        shape: Shape,
        games: Option<WayToPlay>,
    },
    /// Games were to be played, and there is none, nor a FEN.
    NothingToPlay(Shape),
    NoColumn(Option<String>),
    Refused(Refusal),
    SwallowedRows(u64),
    Incomplete(u64),
    /// The same, where that line has a board and lacks other fields.
    TooShort(u64),
    /// The task needs every position, and those of the game on this line are known only by playing it.
    UnplayedGame(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    CutOff,
    Compression,
    Utf16,
    /// The text is not in the encoding that was named.
    Encoding,
}

/// What would damage an input or an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    FixingGames,
    CountersOfATag,
    NoRoomForOperations,
    ListingIsNoCopy,
    JsonDocument,
    LinesUnderRecords,
    RowsUnderAnotherHeader,
    PairingOneColumn,
    PairingObjects,
}

impl Failure {
    /// What an error of the input means. Decoders say by its kind what they met.
    pub(crate) fn of_reading(error: io::Error) -> Failure {
        match error.kind() {
            _ if error.raw_os_error().is_some() => Failure::Read(error),
            io::ErrorKind::UnexpectedEof => Failure::Damaged(Damage::CutOff),
            io::ErrorKind::InvalidInput => Failure::Damaged(Damage::Compression),
            _ => Failure::Read(error),
        }
    }
}

impl Damage {
    const fn english(self) -> &'static str {
        match self {
            Damage::CutOff => "the compressed data is cut off; download or copy the file again",
            Damage::Compression => "the compressed data is damaged or cut off; download or copy the file again",
            Damage::Utf16 => "the UTF-16 text is damaged or cut off; save the file again, as UTF-8",
            Damage::Encoding => "a line is neither UTF-8 nor in the encoding that was named",
        }
    }

    const fn kind(self) -> io::ErrorKind {
        match self {
            Damage::CutOff => io::ErrorKind::UnexpectedEof,
            Damage::Compression => io::ErrorKind::InvalidInput,
            Damage::Utf16 | Damage::Encoding => io::ErrorKind::InvalidData,
        }
    }
}

impl Refusal {
    pub(crate) const fn english(self) -> &'static str {
        match self {
            Refusal::FixingGames => "the positions of a game are not written in it, so they cannot be fixed",
            Refusal::CountersOfATag => "a PGN tag must hold six fields, so its counters cannot be moved or dropped",
            Refusal::NoRoomForOperations => "`hmvc` and `fmvn` have no place in a table, in JSON or in text",
            Refusal::ListingIsNoCopy => {
                "from PGN, JSON or text only the distinct FENs are listed, and putting those in the file's place would \
                 destroy the rest"
            }
            Refusal::JsonDocument => {
                "this is one JSON document, which dropping lines would break; make JSON Lines of it, as `jq -c '.[]'` does"
            }
            Refusal::LinesUnderRecords => {
                "the lines under each position belong to it, and dropping its line would give them to the one above; \
                 edit such a file by hand"
            }
            Refusal::PairingOneColumn => "both names are of one column; name two",
            Refusal::PairingObjects => {
                "a key to pair holds an object; make JSON Lines in which each of the two holds a FEN, as `jq -c` can"
            }
            Refusal::RowsUnderAnotherHeader => {
                "this has no header, so its rows would stand under that of an earlier table; write it to a file of its own"
            }
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Failure::Read(error) => write!(f, "cannot read: {error}"),
            Failure::Write(error) => write!(f, "cannot write: {error}"),
            Failure::Damaged(damage) => write!(f, "cannot read: {}", damage.english()),
            Failure::NotText(format) => f.write_str(format.english()),
            Failure::Refused(refusal) => f.write_str(refusal.english()),
            Failure::LineTooLong(line) => {
                write!(f, "line {} is longer than 64 MiB; break it into lines (for JSON, `jq .` does)", grouped(*line))
            }
            Failure::NoRecords { shape: Shape::Pgn, .. } => f.write_str("no FEN found: this is PGN with no `FEN` tag"),
            Failure::NoRecords { shape, .. } => write!(f, "no FEN found (read as {})", shape.english()),
            Failure::NothingToPlay(_) => f.write_str("no move and no FEN found"),
            Failure::NoColumn(Some(name)) => {
                write!(f, "no column is called `{}`; give a name from the header, or a number from 1", printable(name))
            }
            Failure::NoColumn(None) => f.write_str("no column holds FENs"),
            Failure::SwallowedRows(line) => write!(
                f,
                "a stray `\"` on line {} makes one cell of several rows, so it is not certain where rows end; \
                 remove or double it",
                grouped(*line)
            ),
            Failure::Incomplete(line) => write!(f, "the position on line {} cannot be read", grouped(*line)),
            Failure::TooShort(line) => write!(f, "the board on line {} lacks fields that are compared", grouped(*line)),
            Failure::UnplayedGame(line) => write!(f, "the game on line {} has moves and no FEN", grouped(*line)),
        }
    }
}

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

impl From<Failure> for Error {
    fn from(failure: Failure) -> Error {
        match failure {
            Failure::Read(error) => Error::Read(error),
            Failure::Write(error) => Error::Write(error),
            Failure::Damaged(damage) => Error::Read(io::Error::new(damage.kind(), damage.english())),
            Failure::NotText(format) => Error::NotText(format.english()),
            Failure::LineTooLong(line) => Error::LineTooLong(line),
            Failure::NoRecords { shape, .. } | Failure::NothingToPlay(shape) => Error::NoRecords(shape),
            Failure::NoColumn(name) => Error::NoColumn(name),
            Failure::Refused(refusal) => Error::Refused(refusal.english()),
            Failure::SwallowedRows(line) => Error::SwallowedRows(line),
            Failure::Incomplete(line) | Failure::TooShort(line) | Failure::UnplayedGame(line) => {
                Error::Incomplete(line)
            }
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Error::Read(ref error) => write!(f, "cannot read: {error}"),
            Error::Write(ref error) => write!(f, "cannot write: {error}"),
            Error::NotText(why) | Error::Refused(why) => f.write_str(why),
            Error::LineTooLong(line) => Failure::LineTooLong(line).fmt(f),
            Error::NoRecords(shape) => Failure::NoRecords { shape, games: None }.fmt(f),
            Error::NoColumn(ref name) => Failure::NoColumn(name.clone()).fmt(f),
            Error::SwallowedRows(line) => Failure::SwallowedRows(line).fmt(f),
            Error::Incomplete(line) => Failure::Incomplete(line).fmt(f),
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
