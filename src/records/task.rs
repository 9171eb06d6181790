use super::layout::Layout;
use super::settings::Starts;
use super::{Failure, PositionSet, Refusal, Replay, Settings, Shape};
use crate::fen::Fen;
use crate::fix::Counters;
use crate::semantic::{By, Sameness};

/// What a [`Run`](super::Run) does with the records.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Task<'a> {
    /// Only checks them.
    Check,
    /// Copies the input with its FENs fixed.
    Fix,
    /// Copies the input without its duplicates.
    Dedupe,
    /// Shows what [`Task::Dedupe`] would drop, and writes nothing.
    Duplicates,
    /// Gathers the evidence of an en-passant convention.
    Convention,
    /// Looks for this position, whatever its spelling, and by default whatever its counters.
    Find(&'a Fen),
    /// Copies the rows that have no error and pass the filter.
    Filter(Filter<'a>),
    /// Lists the positions of the games, a FEN a line. By default it [replays](Settings::replay) every move.
    Positions,
}

/// What a task can be asked to do with moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WayToPlay {
    Replay,
    CheckOrReplay,
}

/// Which positions [`Task::Filter`] keeps. Each set says what counts as the same.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Filter<'a> {
    pub(super) only_in: Option<&'a PositionSet>,
    pub(super) not_in: Option<&'a PositionSet>,
}

impl<'a> Filter<'a> {
    /// Keeps every row that has no error and no denied warning.
    pub fn new() -> Filter<'a> {
        Filter::default()
    }

    /// Keeps only the rows with a position that is in `set`.
    pub fn only_in(self, set: &'a PositionSet) -> Filter<'a> {
        Filter { only_in: Some(set), ..self }
    }

    /// Keeps only the rows with no position that is in `set`.
    pub fn not_in(self, set: &'a PositionSet) -> Filter<'a> {
        Filter { not_in: Some(set), ..self }
    }
}

impl Task<'_> {
    /// Whether it has an output.
    pub(crate) fn writes(self) -> bool {
        matches!(self, Task::Fix | Task::Dedupe | Task::Filter(_) | Task::Positions)
    }

    /// When it takes two records for the same.
    pub(crate) fn sameness(self, settings: &Settings) -> Sameness {
        settings.sameness(if matches!(self, Task::Find(_) | Task::Filter(_)) { By::Position } else { By::Record })
    }

    pub(crate) fn drops_rows(self) -> bool {
        matches!(self, Task::Dedupe | Task::Filter(_))
    }

    pub(super) fn way_to_play(self) -> Option<WayToPlay> {
        match self {
            Task::Fix | Task::Convention => None,
            Task::Check | Task::Filter(_) => Some(WayToPlay::CheckOrReplay),
            _ => Some(WayToPlay::Replay),
        }
    }

    pub(super) fn can_check_moves(self) -> bool {
        self.way_to_play() == Some(WayToPlay::CheckOrReplay)
    }

    /// `given`, with what this task implies and without what it has no use for.
    pub(crate) fn settled(self, given: &Settings) -> Settings {
        let mut settings = given.clone();
        settings.options.check_moves &= self.can_check_moves();
        match self {
            Task::Positions => {
                (settings.replay, settings.trusts_positions) = (given.replay.or(Some(Replay::All)), true)
            }
            Task::Find(_) | Task::Filter(_) if given.replay == Some(Replay::All) => {
                settings.starts = Starts::BesideMoves
            }
            _ => {}
        }
        settings
    }

    pub(super) fn reads_every_column(self) -> bool {
        !matches!(self, Task::Convention | Task::Positions)
    }

    /// Whether each record stands alone, as a bare FEN, and not for the row that holds it.
    pub(crate) fn lists_fens(self, shape: Shape, settings: &Settings) -> bool {
        // A line that is replayed may be a command, which gives many records.
        let has_own_row = shape.has_row_for_each_record() && (settings.replay.is_none() || shape == Shape::Csv);
        match self {
            Task::Dedupe | Task::Duplicates => !has_own_row && !settings.whole,
            other => matches!(other, Task::Positions),
        }
    }

    /// Refuses what would damage the input.
    pub(super) fn admits(self, layout: &Layout, settings: &Settings) -> Result<(), Failure> {
        let shape = layout.shape();
        let cuts_lines = self.drops_rows() && !self.lists_fens(shape, settings);
        let counters = settings.changes.counters.filter(|_| matches!(self, Task::Fix));
        let refusal = match (counters, shape) {
            _ if matches!(self, Task::Fix) && settings.replay.is_some() => Refusal::FixingGames,
            (Some(Counters::Operations | Counters::Dropped), Shape::Pgn) => Refusal::CountersOfATag,
            (Some(Counters::Operations), Shape::Csv | Shape::Json | Shape::Text) => Refusal::NoRoomForOperations,
            _ if self.lists_fens(shape, settings) && settings.diff => Refusal::ListingIsNoCopy,
            _ if cuts_lines && layout.is_json_document() => Refusal::JsonDocument,
            _ if cuts_lines && layout.has_lines_under_records => Refusal::LinesUnderRecords,
            _ => return Ok(()),
        };
        Err(Failure::Refused(refusal))
    }
}
