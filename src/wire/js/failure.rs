use std::io::ErrorKind;

use crate::records::{Error, Shape};

choices! {
    /// Why a file could not be worked through. A broken FEN is no such reason.
    #[serde(tag = "kind")]
    #[non_exhaustive]
    #[allow(missing_docs, reason = "each variant's comment covers its fields")]
    pub enum Failure {
        /// It has no bytes.
        Empty,
        /// Read as `shape`, it holds no FEN.
        NoRecords { shape: Shape },
        /// It is of this `format`. `english` says so, and what to do.
        NotText { format: Format, english: &'static str },
        /// This `line` is longer than 64 MiB.
        LineTooLong { line: u64 },
        /// No column has this `name`, or none could be chosen.
        NoColumn { name: Option<String> },
        /// From this `line` on, a stray quote makes one cell of several rows.
        SwallowedRows { line: u64 },
        /// It is one JSON document, from which no line can be dropped.
        JsonDocument,
        /// Its compressed data ends too soon.
        CutOff,
        /// Its compressed data is damaged.
        Damaged,
        /// Its UTF-16 is damaged or cut off.
        DamagedUtf16,
        /// Any other reason, in `english`.
        Other { english: String },
    }

    /// What a file is, if it is not text.
    #[non_exhaustive]
    #[allow(missing_docs, reason = "the names say it all")]
    pub enum Format {
        Image,
        EmptyZip,
        Zip,
        Gzip,
        Zstd,
        Xz,
        Bzip2,
        SevenZip,
        Tar,
        Parquet,
        Sqlite,
        Office,
        Pdf,
        Utf32,
        Binary,
    }
}

/// [`Error::NotText`] holds only a sentence. These are the words by which each is known; the first match holds.
const FORMATS: [(&str, Format); 14] = [
    ("an image", Format::Image),
    ("empty zip", Format::EmptyZip),
    ("a zip archive", Format::Zip),
    ("gzip data", Format::Gzip),
    ("zstd data", Format::Zstd),
    ("xz data", Format::Xz),
    ("bzip2 data", Format::Bzip2),
    ("7z archive", Format::SevenZip),
    ("tar archive", Format::Tar),
    ("Parquet", Format::Parquet),
    ("SQLite", Format::Sqlite),
    ("Office", Format::Office),
    ("PDF", Format::Pdf),
    ("UTF-32", Format::Utf32),
];

impl Failure {
    /// The failure that `error` stands for.
    pub fn new(error: &Error) -> Failure {
        match *error {
            Error::NoRecords(shape) => Failure::NoRecords { shape },
            Error::NotText(english) => {
                let known = FORMATS.into_iter().find(|(words, _)| english.contains(words));
                Failure::NotText { format: known.map_or(Format::Binary, |(_, format)| format), english }
            }
            Error::LineTooLong(line) => Failure::LineTooLong { line },
            Error::NoColumn(ref name) => Failure::NoColumn { name: name.clone() },
            Error::SwallowedRows(line) => Failure::SwallowedRows { line },
            Error::Refused(why) if why.contains("one JSON document") => Failure::JsonDocument,
            Error::Read(ref cause) if cause.kind() == ErrorKind::UnexpectedEof => Failure::CutOff,
            Error::Read(ref cause) if cause.kind() == ErrorKind::InvalidInput => Failure::Damaged,
            Error::Read(ref cause) if cause.kind() == ErrorKind::InvalidData => Failure::DamagedUtf16,
            _ => Failure::Other { english: error.to_string() },
        }
    }
}
