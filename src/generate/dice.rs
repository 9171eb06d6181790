use crate::chess::{Bitboard, Square, bitboard};

/// A source of choices. Makers put the plainest choice first, so that a tape of smaller numbers gives a simpler value.
pub(crate) enum Dice {
    /// SplitMix64. It is written out here so that a seed gives the same FENs whatever the dependencies' versions.
    Seeded(u64),
    /// Numbers that proptest chose, and then zeros.
    #[cfg(feature = "proptest")]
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
            #[cfg(feature = "proptest")]
            Dice::Tape(numbers) => numbers.next().unwrap_or(0),
        }
    }

    pub(super) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.any()) * bound as u64) >> 32) as usize
    }

    /// One of `items`, which is not empty.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub(super) fn square(&mut self, set: Bitboard) -> Option<Square> {
        bitboard::squares(set).nth(self.below(set.count_ones() as usize))
    }
}
