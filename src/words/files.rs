//! What is said about files. A note or a failure may have a remedy, which each front end spells as its own setting.

use super::{Arabic, Audience, English, FrontEnd, Language};
use crate::chess::Variant;
use crate::records::{
    Column, Columns, Failure, FileVerdict, MoveColumn, Note, Refusal, Shape, Summary, Task, Unread, WayToPlay,
};
use crate::semantic::By;
use crate::text::snippet;

/// A setting that helps.
#[derive(Clone, Copy)]
pub(crate) enum Remedy {
    ReadAs(Shape),
    ReadEveryBoard,
    CheckAs(Variant),
    ChooseColumn,
    KeepWholeRows,
    ListFens,
    CheckMoves,
    ReplayMoves,
    /// Both of those.
    CheckOrReplayMoves,
    ChooseMoves,
    CompareEndings,
    TreatEachFile,
    NameEncoding,
    MakeUnsafeFixes,
    IgnoreCounters,
    CompareBoards,
    ComparePositions,
    DropCounters,
}

impl Remedy {
    fn of(way: WayToPlay) -> Remedy {
        match way {
            WayToPlay::Replay => Remedy::ReplayMoves,
            WayToPlay::CheckOrReplay => Remedy::CheckOrReplayMoves,
        }
    }

    /// What the user of `front_end` would write, if it has a way.
    fn setting(self, front_end: FrontEnd) -> Option<String> {
        let chosen = |flag: &str, option: &str, value: &str| {
            (Some(format!("--{flag} {value}")), Some(format!("{option}: \"{value}\"")))
        };
        let both = |flag: &str, option: &str| (Some(flag.to_owned()), Some(option.to_owned()));
        let only_flag = |flag: &str| (Some(flag.to_owned()), None);
        let (flag, option) = match self {
            Remedy::ReadAs(shape) => chosen("from", "shape", shape.name()),
            Remedy::ReadEveryBoard => chosen("from", "shape", Shape::Text.name()),
            Remedy::CheckAs(variant) => chosen("variant", "variant", variant.name()),
            Remedy::ChooseColumn => both("--column", "column"),
            Remedy::KeepWholeRows => both("--whole", "whole: true"),
            Remedy::ListFens => (None, Some("whole: false".to_owned())),
            Remedy::CheckMoves | Remedy::CheckOrReplayMoves => both("--moves", "moves: true"),
            Remedy::ReplayMoves => chosen("replay", "replay", "all"),
            Remedy::ChooseMoves => both("--moves-column", "movesColumn"),
            Remedy::CompareEndings => chosen("replay", "replay", "final"),
            Remedy::TreatEachFile => only_flag("--each"),
            Remedy::NameEncoding => only_flag("--encoding"),
            Remedy::MakeUnsafeFixes => both("--unsafe-fixes", "unsafeFixes: true"),
            Remedy::CompareBoards => chosen("by", "by", By::Board.name()),
            Remedy::ComparePositions => chosen("by", "by", By::Position.name()),
            Remedy::IgnoreCounters | Remedy::DropCounters => both("--ignore-counters", "ignoreCounters: true"),
        };
        match front_end {
            FrontEnd::CommandLine => flag,
            FrontEnd::JavaScript | FrontEnd::JavaScriptFiles => option,
            FrontEnd::Python | FrontEnd::Library => None,
        }
    }
}

/// A remedy, with the setting that brings it about.
pub(crate) struct Offered(pub(crate) Remedy, pub(crate) String);

impl Note<'_> {
    pub(crate) fn remedy(&self) -> Option<Remedy> {
        Some(match *self {
            Note::TakenForChess960(_) => Remedy::CheckAs(Variant::Standard),
            Note::ListedAsChess960(_) | Note::FineInChess960(_) => Remedy::CheckAs(Variant::Chess960),
            Note::BetterShape(shape) => Remedy::ReadAs(shape),
            Note::Unread(Unread::Board, ..) => Remedy::ReadEveryBoard,
            Note::Unread(Unread::Game, ..) => Remedy::ReadAs(Shape::Pgn),
            Note::Unread(Unread::OtherColumn, ..) | Note::SeveralColumns(_) => Remedy::ChooseColumn,
            Note::UnplayedMoves(_, way) => Remedy::of(way?),
            Note::UncheckedMoves(_) => Remedy::CheckMoves,
            Note::MoveColumn(MoveColumn { lead: None, .. }) => Remedy::ChooseMoves,
            Note::FensOnly(_) => Remedy::KeepWholeRows,
            Note::ComparedByTags => Remedy::CompareEndings,
            Note::InheritedDuplicates(_) => Remedy::TreatEachFile,
            Note::GuessedEncoding(_) => Remedy::NameEncoding,
            Note::LeftUnsafe(_) => Remedy::MakeUnsafeFixes,
            Note::TooShortToCompare(_) | Note::ShortPairs(_) => Remedy::CompareBoards,
            Note::OnlyCounters(_) => Remedy::ComparePositions,
            Note::Recounted(_) => Remedy::IgnoreCounters,
            _ => return None,
        })
    }
}

impl Failure {
    pub(crate) fn remedy(&self) -> Option<Remedy> {
        Some(match self {
            Failure::NoRecords { games: Some(way), .. } => Remedy::of(*way),
            Failure::UnplayedGame(_) => Remedy::ReplayMoves,
            Failure::TooShort(_) => Remedy::CompareBoards,
            Failure::NoColumn(None) => Remedy::ChooseColumn,
            Failure::Refused(Refusal::NoRoomForOperations) => Remedy::DropCounters,
            Failure::Refused(Refusal::ListingIsNoCopy) => Remedy::KeepWholeRows,
            Failure::Refused(Refusal::JsonDocument) => Remedy::ListFens,
            _ => return None,
        })
    }
}

/// A clause that names no setting, and one that names the setting that helps.
pub(crate) struct Telling {
    pub(crate) message: String,
    pub(crate) advice: Option<String>,
}

impl Audience {
    pub(crate) fn tell(self, value: &(impl English + Arabic), remedy: Option<Remedy>) -> Telling {
        let other = matches!(remedy, Some(Remedy::CheckOrReplayMoves)).then_some(Remedy::ReplayMoves);
        let offer = |remedy: Remedy| Some(self.language.word(&Offered(remedy, remedy.setting(self.front_end)?)));
        let advice = self.language.join(Pause::Semicolon, remedy.into_iter().chain(other).filter_map(offer));
        Telling { message: self.language.word(value), advice: Some(advice).filter(|advice| !advice.is_empty()) }
    }

    /// The same as one run of clauses.
    pub(crate) fn tell_at_once(self, value: &(impl English + Arabic), remedy: Option<Remedy>) -> String {
        let Telling { message, advice } = self.tell(value, remedy);
        self.language.join(Pause::Semicolon, [message].into_iter().chain(advice))
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Pause {
    Comma,
    Semicolon,
}

impl Language {
    pub(crate) fn join(self, pause: Pause, parts: impl IntoIterator<Item = String>) -> String {
        parts.into_iter().collect::<Vec<_>>().join(self.word(&pause))
    }
}

/// What a task on one file came to, a clause at a time.
#[cfg_attr(not(feature = "javascript"), allow(dead_code, reason = "only that package says it"))]
pub(crate) enum Overview<'a> {
    Reading(&'a Summary),
    Changed(u64),
    Duplicates { summary: &'a Summary, were_dropped: bool },
    NoFindings,
    Errors { records: u64, are_left: bool },
    Warnings { records: u64, are_left: bool },
    NotEverythingWasRead,
}

#[cfg_attr(not(feature = "javascript"), allow(dead_code, reason = "only that package says it"))]
impl Overview<'_> {
    pub(crate) fn of<'a>(summary: &'a Summary, task: Task<'_>) -> Vec<Overview<'a>> {
        let (are_left, has_findings) = (matches!(task, Task::Fix), !matches!(task, Task::Duplicates));
        let Summary { with_errors, with_warnings, .. } = *summary;
        let clauses = [
            Some(Overview::Reading(summary)),
            are_left.then_some(Overview::Changed(summary.changed)),
            matches!(task, Task::Dedupe | Task::Duplicates)
                .then_some(Overview::Duplicates { summary, were_dropped: has_findings }),
            (has_findings && with_errors + with_warnings == 0).then_some(Overview::NoFindings),
            (has_findings && with_errors > 0).then_some(Overview::Errors { records: with_errors, are_left }),
            (has_findings && with_warnings > 0).then_some(Overview::Warnings { records: with_warnings, are_left }),
            summary.is_partial().then_some(Overview::NotEverythingWasRead),
        ];
        clauses.into_iter().flatten().collect()
    }
}

/// A file has no bytes.
#[cfg_attr(not(feature = "javascript"), allow(dead_code, reason = "only that package says it"))]
pub(crate) struct EmptyFile;

/// The verdict on a file. Its words are a title and the reason.
pub(crate) struct FileConvention(pub(crate) FileVerdict);

/// What the dashes of a file suggest, where no square proves anything.
pub(crate) struct Evidence {
    /// The records with `-` that could follow a double push.
    pub(crate) possible_pushes: u64,
    /// Those of them with an enemy pawn beside the pushed one. Only there do X-FEN and legal-only differ.
    pub(crate) beside_a_pawn: u64,
}

impl Evidence {
    pub(crate) fn of(summary: &Summary) -> Option<Evidence> {
        let evidence =
            Evidence { possible_pushes: summary.possible_pushes, beside_a_pawn: summary.possible_xfen_squares };
        (summary.convention() == FileVerdict::Unknown && evidence.possible_pushes > 0).then_some(evidence)
    }
}

impl Columns<'_> {
    /// The first few by number and name, and how many more there are.
    pub(super) fn names(&self) -> (Vec<String>, usize) {
        /// More names than this would hide the rest of the line.
        const MOST_NAMED: usize = 8;
        let describe = |Column { number, name, .. }: &Column| {
            // A name in an unknown encoding would only look like damage.
            let is_shown = |name: &&String| number.is_none() || !name.contains(char::REPLACEMENT_CHARACTER);
            let name = name.iter().filter(is_shown).map(|name| format!("`{}`", snippet(name.as_bytes())));
            number.iter().map(usize::to_string).chain(name).collect::<Vec<_>>().join(" ")
        };
        (self.iter().take(MOST_NAMED).map(describe).collect(), self.iter().skip(MOST_NAMED).count())
    }
}
