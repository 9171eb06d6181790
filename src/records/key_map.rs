//! A map that holds its keys exactly and in little memory.

use std::hash::{BuildHasher, Hash};
use std::sync::LazyLock;

use hashbrown::DefaultHashBuilder;
use hashbrown::hash_table::{Entry, HashTable};

/// A key with its hash, which any thread can work out ahead of the one that holds the map.
#[derive(Clone, Copy)]
pub(super) struct Hashed<K> {
    key: K,
    hash: [u8; 4],
}

impl<K: Hash> Hashed<K> {
    pub(super) fn new(key: K) -> Hashed<K> {
        static HASHER: LazyLock<DefaultHashBuilder> = LazyLock::new(DefaultHashBuilder::default);
        Hashed { hash: (HASHER.hash_one(&key) as u32).to_le_bytes(), key }
    }
}

/// The table takes a bucket from a hash's low bits and a tag from its high ones. Multiplying by 2^64 over the golden
/// ratio fills both.
fn spread(hash: [u8; 4]) -> u64 {
    u64::from(u32::from_le_bytes(hash)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// A number below 2^40, in bytes so that nothing that holds it is padded.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Index([u8; 5]);

impl Index {
    pub(super) fn new(number: u64) -> Index {
        let [low @ .., _, _, _] = number.to_le_bytes();
        Index(low)
    }

    pub(super) fn get(self) -> u64 {
        self.0.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
    }
}

/// With the hash at hand, the table grows without reading a key.
struct Slot {
    hash: [u8; 4],
    entry: Index,
}

const CHUNK: usize = 1 << 12;

/// A map whose entries lie in chunks that never move, under a table of slots. Growing copies only the table, so the
/// peak is an entry's own size plus at most 35 bytes.
pub(super) struct KeyMap<K, V> {
    chunks: Vec<Vec<(K, V)>>,
    table: HashTable<Slot>,
}

/// A key's entry in a [`KeyMap`].
pub(super) struct Lookup<'a, V> {
    /// Entries are numbered in the order that they were added.
    pub(super) index: Index,
    /// Its value, unless it has only now been added.
    pub(super) earlier: Option<&'a mut V>,
}

impl<K, V> Default for KeyMap<K, V> {
    fn default() -> KeyMap<K, V> {
        KeyMap { chunks: Vec::new(), table: HashTable::new() }
    }
}

fn holds<K: Eq, V>(chunks: &[Vec<(K, V)>], slot: &Slot, wanted: &Hashed<K>) -> bool {
    let at = slot.entry.get() as usize;
    slot.hash == wanted.hash && chunks[at / CHUNK][at % CHUNK].0 == wanted.key
}

impl<K: Copy + Eq, V> KeyMap<K, V> {
    pub(super) fn len(&self) -> usize {
        self.table.len()
    }

    /// The entry that is likely to be the key's, going by its hash alone.
    pub(super) fn guess(&self, Hashed { hash, .. }: &Hashed<K>) -> Option<Index> {
        self.table.find(spread(*hash), |slot| slot.hash == *hash).map(|slot| slot.entry)
    }

    pub(super) fn value(&self, index: Index) -> &V {
        let at = index.get() as usize;
        &self.chunks[at / CHUNK][at % CHUNK].1
    }

    pub(super) fn contains(&self, wanted: &Hashed<K>) -> bool {
        self.table.find(spread(wanted.hash), |slot| holds(&self.chunks, slot, wanted)).is_some()
    }

    /// The key's entry. If it has none, it gets `value`.
    pub(super) fn find_or_add(&mut self, wanted: &Hashed<K>, value: V) -> Lookup<'_, V> {
        let KeyMap { chunks, table } = self;
        let count = table.len();
        match table.entry(spread(wanted.hash), |slot| holds(chunks, slot, wanted), |slot| spread(slot.hash)) {
            Entry::Occupied(slot) => {
                let at = slot.get().entry.get() as usize;
                Lookup { index: slot.get().entry, earlier: Some(&mut chunks[at / CHUNK][at % CHUNK].1) }
            }
            Entry::Vacant(vacancy) => {
                let index = Index::new(count as u64);
                vacancy.insert(Slot { hash: wanted.hash, entry: index });
                if count.is_multiple_of(CHUNK) {
                    chunks.push(Vec::with_capacity(CHUNK));
                }
                chunks[count / CHUNK].push((wanted.key, value));
                Lookup { index, earlier: None }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_hashes_do_not_make_equal_keys() {
        let a = Hashed::new("a");
        let (mut map, b) = (KeyMap::default(), Hashed { key: "b", ..a });
        assert_eq!(
            [(a, 1), (b, 2), (b, 3)].map(|(key, value)| map.find_or_add(&key, value).earlier.copied()),
            [None, None, Some(2)]
        );
    }
}
