//! The records met so far, exactly and in little memory.

use std::hash::BuildHasher;
use std::sync::LazyLock;

use hashbrown::DefaultHashBuilder;
use hashbrown::hash_table::{Entry, HashTable};

use crate::fen::{Fen, PositionKey};

/// A position and its counters, in bytes so that nothing is padded.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct RecordKey {
    position: PositionKey,
    counters: [u8; 8],
}

/// A key with its hash, which any thread can work out ahead of the one that holds the map.
#[derive(Clone, Copy)]
pub(super) struct Hashed {
    key: RecordKey,
    hash: [u8; 4],
}

impl Hashed {
    pub(super) fn new(fen: &Fen, ignore_counters: bool) -> Hashed {
        static HASHER: LazyLock<DefaultHashBuilder> = LazyLock::new(DefaultHashBuilder::default);
        let counters = if ignore_counters { 0 } else { u64::from(fen.halfmove) << 32 | u64::from(fen.fullmove) };
        let key = RecordKey { position: fen.key(), counters: counters.to_le_bytes() };
        Hashed { key, hash: (HASHER.hash_one(key) as u32).to_le_bytes() }
    }
}

/// The table takes a bucket from a hash's low bits and a tag from its high ones.
fn spread(hash: [u8; 4]) -> u64 {
    u64::from(u32::from_le_bytes(hash)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// An entry's hash and its index. With the hash at hand, the table grows without reading a key.
struct Slot {
    hash: [u8; 4],
    index: [u8; 5],
}

impl Slot {
    /// The entry's chunk, and its place there.
    fn place(&self) -> (usize, usize) {
        let index = self.index.iter().rev().fold(0, |index, &byte| index << 8 | usize::from(byte));
        (index / CHUNK, index % CHUNK)
    }
}

const CHUNK: usize = 1 << 12;

/// A map whose entries lie in chunks that never move, under a table of slots. Growing copies only the table, so the
/// peak is an entry's own size plus at most 35 bytes.
pub(super) struct Seen<V> {
    chunks: Vec<Vec<(RecordKey, V)>>,
    table: HashTable<Slot>,
}

impl<V> Seen<V> {
    pub(super) fn new() -> Seen<V> {
        Seen { chunks: Vec::new(), table: HashTable::new() }
    }

    /// Brings the key's part of the table into the cache. Misses overlap here, as they cannot between insertions.
    pub(super) fn prefetch(&self, Hashed { hash, .. }: &Hashed) {
        std::hint::black_box(self.table.find(spread(*hash), |slot| slot.hash == *hash));
    }

    /// The value that the key already has. If it has none, it gets `value`.
    pub(super) fn find_or_add(&mut self, &Hashed { key, hash }: &Hashed, value: V) -> Option<&mut V> {
        let Seen { chunks, table } = self;
        let count = table.len();
        let holds_key = |slot: &Slot| {
            let (chunk, place) = slot.place();
            slot.hash == hash && chunks[chunk][place].0 == key
        };
        match table.entry(spread(hash), holds_key, |slot| spread(slot.hash)) {
            Entry::Occupied(entry) => {
                let (chunk, place) = entry.get().place();
                Some(&mut chunks[chunk][place].1)
            }
            Entry::Vacant(entry) => {
                let [index @ .., _, _, _] = (count as u64).to_le_bytes();
                entry.insert(Slot { hash, index });
                if count.is_multiple_of(CHUNK) {
                    chunks.push(Vec::with_capacity(CHUNK));
                }
                chunks[count / CHUNK].push((key, value));
                None
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_hashes_do_not_make_equal_records() {
        let [a, b] =
            ["w", "b"].map(|side| Hashed::new(&format!("4k3/8/8/8/8/8/8/4K3 {side} - - 0 1").parse().unwrap(), false));
        let (mut seen, b) = (Seen::new(), Hashed { hash: a.hash, ..b });
        assert_eq!(
            [(a, 1), (b, 2), (b, 3)].map(|(key, value)| seen.find_or_add(&key, value).copied()),
            [None, None, Some(2)]
        );
    }
}
