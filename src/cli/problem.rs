//! Why the program cannot do what was asked, as facts. `words` has the sentences.

use super::project::Mistake;
use crate::check::SelectRulesError;
use crate::records::Failure;
use crate::words::diff::Uneven;

/// A problem, with the input that it is about and what follows from it.
pub(super) struct Complaint {
    pub(super) name: Option<String>,
    pub(super) problem: Problem,
    pub(super) consequence: Option<Consequence>,
}

#[derive(Clone, Copy)]
pub(super) enum Consequence {
    FileIsUnchanged,
    NothingWasFiltered,
}

pub(super) enum Problem {
    Usage(Usage),
    Settings(Box<Mistake>),
    /// It was named, and leaving it out would leave a hole in standard output.
    Excluded,
    /// The library's reason.
    File(Failure),
    NoSuchFile,
    /// The system's reason why a part of a folder cannot be listed.
    Unlisted(ignore::Error),
    SpecialFile,
    /// Something in it may be a position, and none of it is a record.
    OnlyUnreadText(u64),
    FolderForOneFen,
    SeveralFensForOne,
    /// `diff` was given a folder, or an archive of several files.
    NotOneFile,
    Uneven(Uneven),
    Zip(ZipProblem),
    InUse(Use),
    InPlace(InPlaceProblem),
    RejectsMayBeTheOnlyCopy,
    /// The name of `--rejects` ends in this, which stands for a format that is not written.
    RejectsFormat(&'static str),
    UnreadableFenToFind,
    NoFenInAnyFile,
    NoFenInArchive,
    NoFenInReference,
}

/// Arguments that make no sense together.
pub(super) enum Usage {
    InputsBeforeCommand,
    NoInput,
    /// At this byte of a FEN, from 1.
    NotUtf8(usize),
    Rules(SelectRulesError),
    FormatOfRecords,
    ColumnWithoutTable,
    UnknownEncoding(String),
    RespellingToStandard,
    FenWithoutCounters,
    FindWithoutFen,
    /// `same` was given so many.
    TwoFensNeeded(usize),
    /// `diff` was given so many.
    TwoInputsNeeded(usize),
    OutcomeWithoutItsKind,
    InPlaceWithoutFiles,
    EachOrAcross,
}

pub(super) enum ZipProblem {
    Damaged,
    Encrypted,
    Nested,
    RepeatedName,
    /// By its name, if that is known.
    Method(Option<&'static str>),
}

/// What else a file is, so that it cannot be an input.
#[derive(Clone, Copy)]
pub(super) enum Use {
    StandardOutput,
    StandardError,
    Rejects,
    Reference,
}

#[derive(Clone, Copy)]
pub(super) enum InPlaceProblem {
    Zip,
    TextIsNoRows,
    NotAnOrdinaryFile,
    HardLinks,
    GivenTwice,
    EarlierInputFailed,
    ChangedMeanwhile,
    /// A filter would drop every row.
    NoValidRecord,
}

impl Problem {
    pub(super) fn about(self, name: &str) -> Complaint {
        Complaint { name: Some(name.to_owned()), problem: self, consequence: None }
    }
}

impl Complaint {
    pub(super) fn so(self, consequence: Consequence) -> Complaint {
        Complaint { consequence: Some(consequence), ..self }
    }
}

impl<P: Into<Problem>> From<P> for Complaint {
    fn from(problem: P) -> Complaint {
        Complaint { name: None, problem: problem.into(), consequence: None }
    }
}

impl From<Usage> for Problem {
    fn from(usage: Usage) -> Problem {
        Problem::Usage(usage)
    }
}

impl From<Failure> for Problem {
    fn from(failure: Failure) -> Problem {
        Problem::File(failure)
    }
}

impl From<InPlaceProblem> for Problem {
    fn from(problem: InPlaceProblem) -> Problem {
        Problem::InPlace(problem)
    }
}
