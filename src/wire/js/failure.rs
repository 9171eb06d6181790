//! Why a file could not be worked through, as plain data, and its words.

use std::io::{self, ErrorKind};

use crate::records::{self, Damage, Error, FileFormat as Format, Refusal, Shape, WayToPlay};
use crate::words::files::{EmptyFile, Remedy, Telling};
use crate::words::{Arabic, Audience, English, FrontEnd, Language, capitalized};

choices! {
    /// Why a file could not be worked through. A broken FEN is no such reason.
    #[serde(tag = "kind")]
    #[non_exhaustive]
    #[allow(missing_docs, reason = "each variant's comment covers its fields")]
    pub enum Failure {
        /// It has no bytes.
        Empty,
        /// Read as `shape`, it holds no FEN. `hasMoves` says that it has moves, which `checkFile` can be asked to check.
        NoRecords { shape: Shape, has_moves: bool },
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
        /// The lines under each position belong to it, so no line can be dropped.
        LinesUnderRecords,
        /// Its compressed data ends too soon.
        CutOff,
        /// Its compressed data is damaged.
        Damaged,
        /// Its UTF-16 is damaged or cut off.
        DamagedUtf16,
        /// Any other reason, in `english`.
        Other { english: String },
    }
}

documents! {
    /// What went wrong or is worth knowing, and what to do.
    pub struct Worded {
        /// Sentences that name no option.
        message: String,
        /// A sentence that names the option that helps, if one does.
        advice: Option<String>,
    }
}

impl Worded {
    pub(super) fn new(value: &(impl English + Arabic), remedy: Option<Remedy>, language: Language) -> Worded {
        let Telling { message, advice } = Audience::new(language, FrontEnd::JavaScriptFiles).tell(value, remedy);
        let sentence = |clause: String| language.isolate_code(capitalized(&clause) + ".");
        Worded { message: sentence(message), advice: advice.map(sentence) }
    }
}

impl serde::Serialize for Format {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(Format::NAMES[*self as usize].1)
    }
}

impl Failure {
    pub(super) fn of(failure: records::Failure) -> Failure {
        match failure {
            records::Failure::NoRecords { shape, games } => {
                Failure::NoRecords { shape, has_moves: games == Some(WayToPlay::CheckOrReplay) }
            }
            records::Failure::NothingToPlay(shape) => Failure::NoRecords { shape, has_moves: false },
            records::Failure::NotText(format) => Failure::NotText { format, english: format.english() },
            records::Failure::LineTooLong(line) => Failure::LineTooLong { line },
            records::Failure::NoColumn(name) => Failure::NoColumn { name },
            records::Failure::SwallowedRows(line) => Failure::SwallowedRows { line },
            records::Failure::Refused(Refusal::JsonDocument) => Failure::JsonDocument,
            records::Failure::Refused(Refusal::LinesUnderRecords) => Failure::LinesUnderRecords,
            records::Failure::Damaged(Damage::CutOff) => Failure::CutOff,
            records::Failure::Damaged(Damage::Compression) => Failure::Damaged,
            records::Failure::Damaged(Damage::Utf16) => Failure::DamagedUtf16,
            records::Failure::Read(cause) => Failure::Other { english: cause.to_string() },
            other => Failure::Other { english: other.to_string() },
        }
    }

    /// The failure that `error` is a view of. A [`FileOutcome`](super::FileOutcome) has it without this way back.
    pub fn new(error: &Error) -> Failure {
        let format_shown_as =
            |shown: &str| Format::NAMES.into_iter().map(|(format, _)| format).find(|it| it.english() == shown);
        match *error {
            Error::NoRecords(shape) => Failure::NoRecords { shape, has_moves: false },
            Error::NotText(english) => {
                Failure::NotText { format: format_shown_as(english).unwrap_or(Format::Binary), english }
            }
            Error::LineTooLong(line) => Failure::LineTooLong { line },
            Error::NoColumn(ref name) => Failure::NoColumn { name: name.clone() },
            Error::SwallowedRows(line) => Failure::SwallowedRows { line },
            Error::Refused(shown) if shown == Refusal::JsonDocument.english() => Failure::JsonDocument,
            Error::Refused(shown) if shown == Refusal::LinesUnderRecords.english() => Failure::LinesUnderRecords,
            Error::Read(ref cause) if cause.kind() == ErrorKind::UnexpectedEof => Failure::CutOff,
            Error::Read(ref cause) if cause.kind() == ErrorKind::InvalidInput => Failure::Damaged,
            Error::Read(ref cause) if cause.kind() == ErrorKind::InvalidData => Failure::DamagedUtf16,
            _ => Failure::Other { english: error.to_string() },
        }
    }

    /// The words of a failure that JavaScript holds. `fact` gives the value of one of its keys, as text.
    pub fn word(fact: impl Fn(&str) -> Option<String>, language: Language) -> Worded {
        let line = || fact("line").and_then(|line| line.parse().ok()).unwrap_or_default();
        let shape = || {
            Shape::ALL
                .iter()
                .copied()
                .find(|shape| Some(shape.name()) == fact("shape").as_deref())
                .unwrap_or(Shape::Text)
        };
        let format = || Format::NAMES.into_iter().find(|&(_, name)| Some(name) == fact("format").as_deref());
        let games = (fact("hasMoves").as_deref() == Some("true")).then_some(WayToPlay::CheckOrReplay);
        let failure = match fact("kind").unwrap_or_default().as_str() {
            "empty" => return Worded::new(&EmptyFile, None, language),
            "no-records" => records::Failure::NoRecords { shape: shape(), games },
            "not-text" => records::Failure::NotText(format().map_or(Format::Binary, |(format, _)| format)),
            "line-too-long" => records::Failure::LineTooLong(line()),
            "no-column" => records::Failure::NoColumn(fact("name")),
            "swallowed-rows" => records::Failure::SwallowedRows(line()),
            "json-document" => records::Failure::Refused(Refusal::JsonDocument),
            "lines-under-records" => records::Failure::Refused(Refusal::LinesUnderRecords),
            "cut-off" => records::Failure::Damaged(Damage::CutOff),
            "damaged" => records::Failure::Damaged(Damage::Compression),
            "damaged-utf16" => records::Failure::Damaged(Damage::Utf16),
            _ => records::Failure::Read(io::Error::other(fact("english").unwrap_or_default())),
        };
        Worded::new(&failure, failure.remedy(), language)
    }
}
