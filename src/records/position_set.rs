use std::fmt;
use std::io::Read;

use super::key_map::{Key, KeyMap};
use super::packed::Counters;
use super::settings::Starts;
use super::{Blocks, Error, Failure, PassedOver, Record, Replay, Run, Settings, Summary, Task, UNNAMED, Unread};
use crate::fen::{Fen, PositionKey};
use crate::semantic::{By, Sameness};

/// Positions to [filter](super::Filter) by. It compares whole keys, and takes about 45 bytes for each.
pub struct PositionSet {
    pub(super) sameness: Sameness,
    keys: KeyMap,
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
        PositionSet { sameness: sameness.into(), keys: KeyMap::default() }
    }

    /// How many positions it holds.
    pub fn len(&self) -> usize {
        self.keys.len()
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

    #[inline]
    fn key_of(&self, fen: &Fen) -> Key {
        let key = self.sameness.key(fen);
        Key::new(&[], |bytes| {
            bytes.push_position(&key.position);
            bytes.push_counters(Counters::new(key.counters));
        })
    }

    fn add(&mut self, fen: &Fen) {
        self.keys.find_or_add(&self.key_of(fen), &[]);
    }

    #[inline]
    fn has(&self, fen: &Fen) -> bool {
        self.keys.find(&self.key_of(fen)).is_some()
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
