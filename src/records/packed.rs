//! Positions and counters in as few bytes as hold them whole.

use std::ops::Deref;

use crate::chess::processor::with_newer_instructions;
use crate::chess::{Square, bitboard};
use crate::fen::PositionKey;

/// A board of 64 men takes 43 bytes with its other fields, and the largest counters take 8.
const CAPACITY: usize = 43 + 8;

/// A few bytes on the stack.
#[derive(Clone, Copy)]
pub(super) struct Packed {
    bytes: [u8; CAPACITY],
    length: u8,
}

impl Packed {
    pub(super) const EMPTY: Packed = Packed { bytes: [0; CAPACITY], length: 0 };

    #[inline(always)]
    pub(super) fn of(bytes: &[u8]) -> Packed {
        let mut packed = Packed::EMPTY;
        packed.push(bytes);
        packed
    }

    /// Adds the occupied squares, the other fields, and four bits for each man: at most 27 bytes for 32 men. The first part
    /// settles the length, so more can follow without a doubt of where it starts.
    #[inline(always)]
    pub(super) fn push_position(&mut self, key: &PositionKey) {
        let (planes, other_fields) = key.parts();
        let occupied = planes.iter().fold(0, |all, plane| all | plane);
        let (of_men, men) = with_newer_instructions(
            #[inline(always)]
            || {
                let add_man = |so_far: [u64; 4], square: Square| {
                    std::array::from_fn(|plane| so_far[plane] << 1 | planes[plane] >> square.index() & 1)
                };
                (bitboard::squares(occupied).fold([0; 4], add_man), occupied.count_ones())
            },
        );
        self.push(&occupied.to_le_bytes());
        self.push(&other_fields);
        of_men.into_iter().for_each(|bits| self.push_low_bytes(bits, men.div_ceil(8)));
    }

    /// Nothing can follow these, since only the end tells how long they are.
    #[inline(always)]
    pub(super) fn push_counters(&mut self, Counters(bytes): Counters) {
        self.push_low_bytes(bytes, 8 - bytes.leading_zeros() / 8);
    }

    #[inline(always)]
    fn push(&mut self, more: &[u8]) {
        self.bytes[usize::from(self.length)..][..more.len()].copy_from_slice(more);
        self.length += more.len() as u8;
    }

    #[inline(always)]
    fn push_low_bytes(&mut self, number: u64, count: u32) {
        self.push(&number.to_le_bytes());
        self.length -= 8 - count as u8;
    }
}

impl Deref for Packed {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.bytes[..usize::from(self.length)]
    }
}

/// The bytes of the clock and of the move number by turns, so that two small counters are one small number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Counters(u64);

impl Counters {
    #[inline]
    pub(super) fn new(counters: [u32; 2]) -> Counters {
        Counters(u64::from_le_bytes(std::array::from_fn(|at| counters[at % 2].to_le_bytes()[at / 2])))
    }

    /// From all that [`Packed::push_counters`] has added.
    #[inline]
    pub(super) fn unpack(packed: &[u8]) -> Counters {
        Counters(little_endian(packed))
    }

    pub(super) fn get(self) -> [u32; 2] {
        [0, 1].map(|which| u32::from_le_bytes(std::array::from_fn(|at| self.0.to_le_bytes()[2 * at + which])))
    }
}

/// A number below 2^40, in bytes so that nothing that holds it is padded.
#[derive(Clone, Copy)]
pub(super) struct Index(pub(super) [u8; 5]);

impl Index {
    pub(super) fn new(number: u64) -> Index {
        let [low @ .., _, _, _] = number.to_le_bytes();
        Index(low)
    }

    pub(super) fn get(self) -> u64 {
        little_endian(&self.0)
    }
}

#[inline]
pub(super) fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::chess::{Color, Role};
    use crate::fen::Fen;
    use crate::generate::Generator;

    #[test]
    fn no_two_records_are_packed_alike() {
        let mut generator = Generator::from_seed(1);
        let full: Fen = format!("{}QqQqQqQq w Kk - 0 1", "PNBRkbnp/".repeat(7)).parse().unwrap();
        let (mut records, mut packed) = (HashSet::new(), HashSet::new());
        for fen in (0..10).flat_map(|_| [generator.well_formed(), generator.reachable()]).chain([full]) {
            // Each with its nearest neighbours, which are the likeliest to be confused.
            let men = Role::ALL.into_iter().flat_map(|role| Color::ALL.map(|color| Some(role.of(color))));
            for (square, man) in men.chain([None]).flat_map(|man| (0..64).map(move |square| (square, man))) {
                let mut fen = fen.clone();
                fen.board.set(Square::from_index(square), man);
                for counters in [[0, 0], [0, 1], [1, 0], [256, 0], [u32::MAX; 2]] {
                    records.insert((fen.key(), counters));
                    let mut record = Packed::EMPTY;
                    record.push_position(&fen.key());
                    record.push_counters(Counters::new(counters));
                    packed.insert(record.to_vec());
                }
            }
        }
        assert_eq!(packed.len(), records.len());
    }

    #[test]
    fn counters_come_back_as_they_were() {
        for counters in [[0, 0], [0, 1], [99, 300], [1 << 31, 0], [0x0102_0304, u32::MAX]] {
            let mut packed = Packed::EMPTY;
            packed.push_counters(Counters::new(counters));
            assert_eq!(Counters::unpack(&packed).get(), counters);
        }
    }
}
