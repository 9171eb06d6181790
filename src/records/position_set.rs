use std::fmt;
use std::io::Read;

use super::key_map::{Hashed, KeyMap};
use super::{Blocks, Error, Failure, PassedOver, Replay, Run, Settings, Summary, Task, UNNAMED, Unread};
use crate::fen::PositionKey;

/// Positions to [filter](super::Filter) by. It takes at most 70 bytes for each, and compares whole keys.
#[derive(Default)]
pub struct PositionSet(KeyMap<PositionKey, ()>);

impl PositionSet {
    /// An empty set.
    pub fn new() -> PositionSet {
        PositionSet::default()
    }

    /// How many positions it holds.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds one position.
    pub fn insert(&mut self, key: PositionKey) {
        self.0.find_or_add(&Hashed::new(key), ());
    }

    /// Whether the position is in the set.
    pub fn contains(&self, key: PositionKey) -> bool {
        self.0.contains(&Hashed::new(key))
    }

    /// Adds every position of `input`. It fails if one cannot be read, since a filter would then let that one through.
    pub fn read(&mut self, input: impl Read, settings: &Settings) -> Result<Summary, Error> {
        Ok(self.read_blocks(Blocks::open(UNNAMED, input, settings)?, settings)?)
    }

    pub(crate) fn read_blocks(&mut self, blocks: Blocks<impl Read>, settings: &Settings) -> Result<Summary, Failure> {
        let settings = Settings { counts_starts: settings.replay == Some(Replay::All), ..settings.clone() };
        let (mut run, mut first_unreadable) = (Run::new(Task::Check, &settings), None);
        let read = run.read_blocks(UNNAMED, blocks, |record| match record.report().fen() {
            Some(_) => record.position().into_iter().for_each(|fen| self.insert(fen.key())),
            None => _ = first_unreadable.get_or_insert(record.line()),
        });
        let Summary { account, .. } = run.last();
        let first_unread = account.unread().filter_map(|(_, tally)| tally.first_line()).min();
        let first_game = account.of_passed_over(PassedOver::Game).first_line();
        let failure = (account.of_unread(Unread::SwallowedRows).first_line().map(Failure::SwallowedRows))
            .or(first_unreadable.or(first_unread).map(Failure::Incomplete));
        match (read, failure) {
            (Ok(_) | Err(Failure::NoRecords { .. } | Failure::NothingToPlay(_)), Some(failure)) => Err(failure),
            (Ok(summary), None) => first_game.map_or(Ok(summary), |line| Err(Failure::UnplayedGame(line))),
            (Err(failure), _) => Err(failure),
        }
    }
}

impl fmt::Debug for PositionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PositionSet({} positions)", self.0.len())
    }
}
