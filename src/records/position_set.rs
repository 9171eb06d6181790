use std::fmt;
use std::io::Read;

use super::key_map::{Hashed, KeyMap};
use super::settings::Starts;
use super::{Blocks, Error, Failure, PassedOver, Record, Replay, Run, Settings, Summary, Task, UNNAMED, Unread};
use crate::fen::{Fen, PositionKey};
use crate::semantic::{By, Sameness};

/// Positions to [filter](super::Filter) by. It compares whole keys, and takes at most 70 bytes for each, or 80 with
/// their counters.
pub struct PositionSet {
    pub(super) sameness: Sameness,
    keys: Keys,
}

/// Counters take room only where they are compared.
enum Keys {
    Positions(KeyMap<PositionKey, ()>),
    Records(KeyMap<(PositionKey, [u32; 2]), ()>),
}

impl Default for PositionSet {
    fn default() -> PositionSet {
        PositionSet::by(By::Position)
    }
}

impl PositionSet {
    /// An empty set, to which counters and spelling do not matter.
    pub fn new() -> PositionSet {
        PositionSet::default()
    }

    /// An empty set that holds a record if it holds one that is the same under `sameness`.
    pub fn by(sameness: impl Into<Sameness>) -> PositionSet {
        let sameness: Sameness = sameness.into();
        let has_counters = sameness.by == By::Record;
        let keys = if has_counters { Keys::Records(KeyMap::default()) } else { Keys::Positions(KeyMap::default()) };
        PositionSet { sameness, keys }
    }

    /// How many positions it holds.
    pub fn len(&self) -> usize {
        match &self.keys {
            Keys::Positions(keys) => keys.len(),
            Keys::Records(keys) => keys.len(),
        }
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds one position. Where counters are compared, it has `0 1`.
    pub fn insert(&mut self, key: PositionKey) {
        self.add(&key.fen());
    }

    /// Whether the position is in the set.
    pub fn contains(&self, key: PositionKey) -> bool {
        self.has(&key.fen())
    }

    fn add(&mut self, fen: &Fen) {
        let key = self.sameness.key(fen);
        match &mut self.keys {
            Keys::Positions(keys) => _ = keys.find_or_add(&Hashed::new(key.position), ()),
            Keys::Records(keys) => _ = keys.find_or_add(&Hashed::new((key.position, key.counters)), ()),
        }
    }

    #[inline]
    fn has(&self, fen: &Fen) -> bool {
        let key = self.sameness.key(fen);
        match &self.keys {
            Keys::Positions(keys) => keys.contains(&Hashed::new(key.position)),
            Keys::Records(keys) => keys.contains(&Hashed::new((key.position, key.counters))),
        }
    }

    #[inline]
    pub(super) fn has_record(&self, record: &Record<'_>) -> bool {
        record.position(self.sameness.by).is_some_and(|fen| self.has(&fen))
    }

    /// Adds every position of `input`. It fails if one cannot be read, since a filter would then let that one through.
    pub fn read(&mut self, input: impl Read, settings: &Settings) -> Result<Summary, Error> {
        let settings = settings.clone().by(self.sameness.by).for_comparing();
        Ok(self.read_blocks(Blocks::open(UNNAMED, input, &settings)?, &settings)?)
    }

    /// `settings` are [for comparing](Settings::for_comparing).
    pub(crate) fn read_blocks(&mut self, blocks: Blocks<impl Read>, settings: &Settings) -> Result<Summary, Failure> {
        let starts = if settings.replay == Some(Replay::All) { Starts::Always } else { Starts::Never };
        let settings = Settings { starts, ..settings.clone() };
        let (mut run, mut first_unreadable) = (Run::new(Task::Check, &settings), None);
        let by = self.sameness.by;
        let read = run.read_blocks(UNNAMED, blocks, |record| {
            match by.read(&record.report.parsed.values).filter(|_| !record.report.has_faulty_moves()) {
                Some(_) => record.position(by).iter().for_each(|fen| self.add(fen)),
                None if record.report.is_too_short() => {
                    _ = first_unreadable.get_or_insert(Failure::TooShort(record.line()))
                }
                None => _ = first_unreadable.get_or_insert(Failure::Incomplete(record.line())),
            }
        });
        let Summary { account, .. } = run.last();
        let first_unread = account
            .unread()
            .filter(|&(why, _)| why != Unread::MoveColumn)
            .filter_map(|(_, tally)| tally.first_line())
            .min();
        let first_game = account.of_passed_over(PassedOver::Game).first_line();
        let failure = (account.of_unread(Unread::SwallowedRows).first_line().map(Failure::SwallowedRows))
            .or(first_unreadable)
            .or(first_unread.map(Failure::Incomplete));
        match (read, failure) {
            (Ok(_) | Err(Failure::NoRecords { .. } | Failure::NothingToPlay(_)), Some(failure)) => Err(failure),
            (Ok(summary), None) => first_game.map_or(Ok(summary), |line| Err(Failure::UnplayedGame(line))),
            (Err(failure), _) => Err(failure),
        }
    }
}

impl fmt::Debug for PositionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PositionSet({} positions)", self.len())
    }
}
