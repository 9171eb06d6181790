//! A file, described by nothing but the order of its pawns.

use crate::chess::bitboard::{BACK_RANKS, FILE_A, squares};
use crate::chess::{Board, Color, Role, Square};

/// With more men lost than this, there are too many orders to try, and nearly always one that fits.
pub(super) const MOST_LOST: u32 = 6;

/// The colours of a file's pawns from rank 2 up: a bit each, set for Black, and then a set bit that marks the end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Column(u16);

impl Column {
    /// A file starts with two pawns, and each capture adds at most one.
    const MOST_PAWNS: usize = 2 + MOST_LOST as usize;
    pub(super) const BITS: usize = Column::MOST_PAWNS + 1;
    const EMPTY: Column = Column(1);
    /// A white pawn below a black one.
    pub(super) const START: Column = Column(0b110);

    pub(super) fn of(board: &Board, file: u8) -> Column {
        let color =
            |pawn: Square| if board.color(Color::White) & pawn.bit() != 0 { Color::White } else { Color::Black };
        let pawns = squares(board.role(Role::Pawn) & FILE_A << file & !BACK_RANKS);
        pawns.fold(Column::EMPTY, |column, pawn| column.inserting(column.len(), color(pawn)))
    }

    /// A number of at most [`BITS`](Column::BITS) bits that no other column has.
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn len(self) -> u32 {
        self.0.ilog2()
    }

    pub(super) fn at(self, place: u32) -> Color {
        if self.0 >> place & 1 == 0 { Color::White } else { Color::Black }
    }

    pub(super) fn count(self, color: Color) -> u32 {
        let black = self.0.count_ones() - 1;
        if color == Color::Black { black } else { self.len() - black }
    }

    pub(super) fn inserting(self, place: u32, color: Color) -> Column {
        let (below, above) = (self.0 & ((1 << place) - 1), self.0 >> place);
        Column((above << 1 | color as u16) << place | below)
    }

    pub(super) fn removing(self, place: u32) -> Column {
        let (below, above) = (self.0 & ((1 << place) - 1), self.0 >> (place + 1));
        Column(above << place | below)
    }

    /// With the pawn at `place` replaced by one of the other colour.
    pub(super) fn recoloring(self, place: u32) -> Column {
        Column(self.0 ^ 1 << place)
    }

    /// The fewest insertions, removals and recolourings that give `goal`, with any number of black pawns below it and
    /// of white pawns above it. Those are the ones that promote.
    #[inline(never)]
    pub(super) fn distance(self, goal: Column) -> u8 {
        let length = goal.len() as usize;
        // `cost[n]` turns the pawns seen so far into some black pawns and the first `n` of the goal.
        let mut cost: [u8; Column::BITS] = std::array::from_fn(|n| n as u8);
        // `whole` turns them into those, all of the goal, and some white pawns.
        let mut whole = cost[length];
        for pawn in (0..self.len()).map(|place| self.at(place)) {
            let before = cost;
            cost[0] += u8::from(pawn == Color::White);
            for n in 1..=length {
                let kept = before[n - 1] + u8::from(pawn != goal.at(n as u32 - 1));
                let (removed, inserted) = (before[n] + 1, cost[n - 1] + 1);
                cost[n] = kept.min(removed).min(inserted);
            }
            whole = cost[length].min(whole + u8::from(pawn == Color::Black));
        }
        whole
    }
}
