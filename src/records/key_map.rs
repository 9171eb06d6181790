//! A map of short strings of bytes, which holds its keys exactly and in little memory.

use std::hash::BuildHasher;
use std::sync::LazyLock;

use hashbrown::DefaultHashBuilder;
use hashbrown::hash_table::HashTable;

use super::packed::{Index, Packed};
use crate::fen::PositionKey;

/// A key with its hash, which any thread can work out ahead of the one that holds the map.
#[derive(Clone, Copy)]
pub(super) struct Key {
    bytes: Packed,
    hash: u64,
}

impl Key {
    /// The key of `start` and of what `push_more` adds to that.
    #[inline(always)]
    pub(super) fn new(start: &[u8], push_more: impl FnOnce(&mut Packed)) -> Key {
        let mut key = Key { bytes: Packed::of(start), hash: 0 };
        push_more(&mut key.bytes);
        key.hash = hash_of(&key.bytes);
        key
    }

    #[inline]
    pub(super) fn of_position(position: &PositionKey) -> Key {
        Key::new(&[], |bytes| bytes.push_position(position))
    }
}

#[inline]
fn hash_of(key: &[u8]) -> u64 {
    static HASHER: LazyLock<DefaultHashBuilder> = LazyLock::new(DefaultHashBuilder::default);
    HASHER.hash_one(key)
}

/// At its peak an entry takes 16 bytes more than its key and value: 2 for their lengths, and 6 for a slot in a table
/// that is at least 7/16 full.
#[derive(Default)]
pub(super) struct KeyMap {
    entries: Entries,
    table: HashTable<Index>,
}

/// A key's entry in a [`KeyMap`].
pub(super) struct Lookup<'a> {
    /// An entry that was added later has a greater one.
    pub(super) index: u64,
    pub(super) value: &'a mut [u8],
    /// Whether it has only now been added.
    pub(super) is_new: bool,
}

impl KeyMap {
    pub(super) fn len(&self) -> usize {
        self.table.len()
    }

    /// Greater than the index of any entry so far, and not than that of a later one.
    pub(super) fn end(&self) -> u64 {
        self.entries.end()
    }

    /// The entry that is likely to be the key's, going by its hash alone.
    pub(super) fn guess(&self, key: &Key) -> Option<u64> {
        self.table.find(key.hash, |_| true).map(|index| index.get())
    }

    pub(super) fn key(&self, index: u64) -> &[u8] {
        self.entries.key(index)
    }

    #[inline]
    pub(super) fn find(&self, key: &Key) -> Option<u64> {
        self.table.find(key.hash, |index| self.key(index.get()) == &key.bytes[..]).map(|index| index.get())
    }

    /// The key's entry. If it has none, it gets `value`.
    #[inline]
    pub(super) fn find_or_add(&mut self, key: &Key, value: &[u8]) -> Lookup<'_> {
        let found = self.find(key);
        let index = found.unwrap_or_else(|| self.add(key, value));
        Lookup { index, value: self.entries.value_mut(index), is_new: found.is_none() }
    }

    #[inline]
    fn add(&mut self, key: &Key, value: &[u8]) -> u64 {
        if self.table.len() == self.table.capacity() {
            self.grow();
        }
        let index = self.entries.push(&key.bytes, value);
        self.table.insert_unique(key.hash, Index::new(index), |index| hash_of(self.entries.key(index.get())));
        index
    }

    /// Makes the table anew from the entries, so that the old one and the new are never in memory together.
    #[cold]
    fn grow(&mut self) {
        let capacity = std::mem::take(&mut self.table).capacity();
        self.table = HashTable::with_capacity(capacity + 1);
        let hash = |index: u64| hash_of(self.entries.key(index));
        for chunk in self.entries.indices_by_chunk() {
            // In a loop of their own, the insertions wait for memory side by side.
            let hashed: Vec<(u64, u64)> = chunk.map(|index| (hash(index), index)).collect();
            for (known, index) in hashed {
                self.table.insert_unique(known, Index::new(index), |index| hash(index.get()));
            }
        }
    }
}

/// The bytes of a chunk.
const CHUNK: usize = 1 << 16;
/// The bytes before an entry's key: one for its length, and one for the value's.
const HEADER: usize = 2;

/// Entries one after another, in chunks that never move. An index is a chunk's number and an offset within it.
#[derive(Default)]
struct Entries(Vec<Vec<u8>>);

impl Entries {
    fn end(&self) -> u64 {
        self.0.last().map_or(0, |last| (self.0.len() as u64 - 1) * CHUNK as u64 + last.len() as u64)
    }

    #[inline]
    fn push(&mut self, key: &[u8], value: &[u8]) -> u64 {
        if self.0.last().is_none_or(|last| last.len() + HEADER + key.len() + value.len() > CHUNK) {
            self.0.push(Vec::with_capacity(CHUNK));
        }
        let (index, last) = (self.end(), self.0.len() - 1);
        for part in [&[key.len() as u8, value.len() as u8], key, value] {
            self.0[last].extend_from_slice(part);
        }
        index
    }

    #[inline]
    fn key(&self, index: u64) -> &[u8] {
        let (chunk, offset) = place_of(index);
        let entry = &self.0[chunk][offset..];
        &entry[HEADER..][..usize::from(entry[0])]
    }

    #[inline]
    fn value_mut(&mut self, index: u64) -> &mut [u8] {
        let (chunk, offset) = place_of(index);
        let (lengths, rest) = self.0[chunk][offset..].split_at_mut(HEADER);
        &mut rest[usize::from(lengths[0])..][..usize::from(lengths[1])]
    }

    fn indices_by_chunk(&self) -> impl Iterator<Item = impl Iterator<Item = u64>> {
        self.0.iter().zip((0..).step_by(CHUNK)).map(|(chunk, start): (_, u64)| {
            let next = |&at: &usize| Some(at + HEADER + usize::from(chunk[at]) + usize::from(chunk[at + 1]));
            let offsets = std::iter::successors(Some(0), move |at| next(at).filter(|&next| next < chunk.len()));
            offsets.map(move |offset| start + offset as u64)
        })
    }
}

#[inline]
fn place_of(index: u64) -> (usize, usize) {
    ((index / CHUNK as u64) as usize, (index % CHUNK as u64) as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(text: &str) -> Key {
        Key::new(text.as_bytes(), |_| {})
    }

    #[test]
    fn equal_hashes_do_not_make_equal_keys() {
        let a = key("a");
        let (mut map, b) = (KeyMap::default(), Key { hash: a.hash, ..key("b") });
        let held = |(key, value)| map.find_or_add(&key, &[value]).value[0];
        assert_eq!([(a, 1), (b, 2), (b, 3)].map(held), [1, 2, 2]);
    }

    #[test]
    fn every_entry_outlasts_the_growth_of_the_table() {
        let mut map = KeyMap::default();
        for is_known in [false, true] {
            for number in 0..CHUNK {
                let (key, value) = (key(&number.to_string()), vec![number as u8; number % 7]);
                let found = map.find_or_add(&key, if is_known { &[] } else { &value });
                assert_eq!((&*found.value, found.is_new), (&value[..], !is_known));
            }
        }
        assert_eq!(map.len(), CHUNK);
    }
}
