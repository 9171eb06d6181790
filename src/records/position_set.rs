use std::fmt;
use std::io::Read;

use super::seen::{Hashed, Seen};
use super::{Blocks, Error, Run, Settings, Summary, Task, UNNAMED};
use crate::fen::PositionKey;

/// Positions to [filter](super::Filter) by. It takes at most 70 bytes for each, and compares whole keys.
#[derive(Default)]
pub struct PositionSet(Seen<PositionKey, ()>);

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
        self.read_blocks(Blocks::open(UNNAMED, input, settings)?, settings)
    }

    pub(crate) fn read_blocks(&mut self, blocks: Blocks<impl Read>, settings: &Settings) -> Result<Summary, Error> {
        let mut first_unreadable = None;
        let summary =
            Run::new(Task::Check, settings).read_blocks(UNNAMED, blocks, |record| match record.report().fen() {
                Some(_) => record.position().into_iter().for_each(|fen| self.insert(fen.key())),
                None => _ = first_unreadable.get_or_insert(record.line()),
            })?;
        if let Some(line) = summary.swallowing_cells.first_line() {
            return Err(Error::SwallowedRows(line));
        }
        let first_unread = summary.unread_lines.first_line().or(summary.cut_off_lines.first_line());
        first_unreadable.or(first_unread).map_or(Ok(summary), |line| Err(Error::Incomplete(line)))
    }
}

impl fmt::Debug for PositionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PositionSet({} positions)", self.0.len())
    }
}
