//! The records met so far, exactly and in little memory.

use std::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;
use hashbrown::hash_table::{Entry, HashTable};

use crate::fen::{Fen, PositionKey};

/// A position and its counters, in bytes so that nothing is padded.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct RecordKey {
    position: PositionKey,
    counters: [u8; 8],
}

impl RecordKey {
    pub(super) fn new(fen: &Fen, ignore_counters: bool) -> RecordKey {
        let counters = if ignore_counters { 0 } else { u64::from(fen.halfmove) << 32 | u64::from(fen.fullmove) };
        RecordKey { position: fen.key(), counters: counters.to_le_bytes() }
    }
}

const CHUNK: usize = 1 << 12;

/// A map whose entries lie in chunks that never move, under a table of indices. Growing rebuilds only the small table,
/// so the peak is an entry's own size plus at most 21 bytes.
pub(super) struct Seen<V> {
    chunks: Vec<Vec<(RecordKey, V)>>,
    table: HashTable<usize>,
    hasher: DefaultHashBuilder,
}

impl<V> Seen<V> {
    pub(super) fn new() -> Seen<V> {
        Seen { chunks: Vec::new(), table: HashTable::new(), hasher: DefaultHashBuilder::default() }
    }

    /// The value that `key` already has. If it has none, it gets `value`.
    pub(super) fn find_or_add(&mut self, key: RecordKey, value: V) -> Option<&mut V> {
        let count = self.table.len();
        if count == self.table.capacity() {
            self.grow();
        }
        let Seen { chunks, table, hasher } = self;
        let key_at = |&index: &usize| &chunks[index / CHUNK][index % CHUNK].0;
        match table.entry(hasher.hash_one(key), |index| *key_at(index) == key, |index| hasher.hash_one(key_at(index))) {
            Entry::Occupied(entry) => Some(&mut chunks[entry.get() / CHUNK][entry.get() % CHUNK].1),
            Entry::Vacant(entry) => {
                entry.insert(count);
                if count.is_multiple_of(CHUNK) {
                    chunks.push(Vec::with_capacity(CHUNK));
                }
                chunks[count / CHUNK].push((key, value));
                None
            }
        }
    }

    /// Builds a larger table from the chunks, which reads the keys in order and lets the old table go first.
    #[cold]
    fn grow(&mut self) {
        let capacity = (2 * self.table.len()).max(CHUNK);
        self.table = HashTable::new();
        self.table = HashTable::with_capacity(capacity);
        let Seen { chunks, table, hasher } = self;
        for (index, (key, _)) in chunks.iter().flatten().enumerate() {
            table.insert_unique(hasher.hash_one(key), index, |&index| {
                hasher.hash_one(chunks[index / CHUNK][index % CHUNK].0)
            });
        }
    }
}
