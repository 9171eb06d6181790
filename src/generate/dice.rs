//! Where the random choices come from.

use crate::chess::{Bitboard, Square, bitboard};

/// A source of choices. Callers list the plainest choice first, so that smaller numbers give a simpler value.
#[derive(Clone, Debug)]
pub(crate) enum Dice {
    /// SplitMix64. It is written out here so that a seed gives the same FENs whatever the dependencies' versions.
    Seeded(u64),
    /// Numbers that a testing framework chose, and then zeros.
    Tape(std::vec::IntoIter<u32>),
}

impl Dice {
    pub(super) fn any(&mut self) -> u32 {
        match self {
            Dice::Seeded(state) => {
                *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
                let mixed = (*state ^ *state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
                let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
                ((mixed ^ mixed >> 31) >> 32) as u32
            }
            Dice::Tape(numbers) => numbers.next().unwrap_or(0),
        }
    }

    /// The next number scaled down to `0..bound`, so that a smaller number never gives a later choice.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.any()) * bound as u64) >> 32) as usize
    }

    /// One of `items`, which is not empty.
    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// The index of one of `weights`, each as likely as it is heavy. `None` if there is none.
    pub(super) fn weighted(&mut self, weights: &[usize]) -> Option<usize> {
        let roll = self.below(weights.iter().sum());
        let mut total = 0;
        for (index, weight) in weights.iter().enumerate() {
            total += weight;
            if roll < total {
                return Some(index);
            }
        }
        None
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub(super) fn square(&mut self, set: Bitboard) -> Option<Square> {
        bitboard::squares(set).nth(self.below(set.count_ones() as usize))
    }
}
