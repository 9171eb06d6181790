//! Whether some order of captures gives the pawns on the board and the promotions that the pieces need.
//!
//! Each file is a [`Column`]: the order of its pawns, and no more. Only a capture changes that, in one of three ways. A
//! pawn takes a pawn on the next file, and its place. A pawn takes a piece, and enters the next file anywhere. A piece
//! takes a pawn. A pawn that promotes is left standing at the far end of its file.
//!
//! Every game is such a series of changes, so if no series fits, no game does. Pawns start alike in Chess960, and each
//! side has a bishop on each colour there too, so it holds in both. The idea is that of Texel's proof kernel.

mod column;

use std::ops::ControlFlow;

use column::Column;

use super::census::Army;
use crate::chess::bitboard::LIGHT;
use crate::chess::{Board, Color, Role, Square};

/// With more men lost than this, there are too many orders to try, and nearly always one that fits.
const MOST_LOST: u32 = 6;

/// How many dead ends are remembered, since many orders lead to one state.
const REMEMBERED: usize = 1024;

/// How many more captures may be tried. Where it runs out, nothing is proved.
pub(crate) struct Budget(u32);

impl Budget {
    /// Enough for about a millisecond.
    pub(crate) const fn full() -> Budget {
        Budget(20_000)
    }
}

/// Whether it is proved that no order of captures fits. The material must be possible.
#[inline(always)]
pub(crate) fn is_impossible(board: &Board, armies: [Army; 2], budget: &mut Budget) -> bool {
    let [white, black] = armies;
    // Without a promotion, the simpler counts miss little.
    let is_worth_it = white.promoted + black.promoted > 0 && white.lost() + black.lost() <= MOST_LOST;
    is_worth_it && budget.0 > 0 && search(board, armies, budget)
}

#[cold]
fn search(board: &Board, armies: [Army; 2], budget: &mut Budget) -> bool {
    let start = State {
        columns: [Column::START; 8],
        men_to_lose: armies.map(|army| army.lost() as u8),
        pawns_to_lose: armies.map(|army| army.spare_pawns().min(army.lost()) as u8),
    };
    let mut search = Search {
        goal: std::array::from_fn(|file| Column::of(board, file as u8)),
        extra_bishops: Color::ALL.map(|color| extra_bishops(board, color)),
        distances: [[UNKNOWN; 1 << Column::BITS]; 8],
        dead_ends: [0; REMEMBERED],
        budget,
    };
    // Short orders come first, so that a position with captures to spare is settled quickly. In the captures that are
    // left over, a piece took a piece.
    let lost = armies[0].lost() + armies[1].lost();
    (0..=lost as u8).all(|captures| search.visit(&start, captures).is_continue())
}

/// How many bishops of `color` must have promoted on a dark square, and how many on a light one.
pub(crate) fn extra_bishops(board: &Board, color: Color) -> [u32; 2] {
    [!LIGHT, LIGHT].map(|shade| (board.men(color, Role::Bishop) & shade).count_ones().saturating_sub(1))
}

#[derive(Clone, Copy)]
struct State {
    columns: [Column; 8],
    /// For each colour, how many more men it may lose, and how many of those may be pawns.
    men_to_lose: [u8; 2],
    pawns_to_lose: [u8; 2],
}

impl State {
    /// A number that is not 0, and that stands for this state with so many captures left and for nothing else.
    fn key(&self, captures: u8) -> u128 {
        let columns = self.columns.iter().fold(0, |key, column| key << Column::BITS | column.index() as u128);
        let counts = self.men_to_lose.into_iter().chain(self.pawns_to_lose).chain([captures]);
        counts.fold(columns, |key, count| key << u8::BITS | u128::from(count))
    }

    fn after_losing_piece(mut self, color: Color) -> Option<State> {
        self.men_to_lose[color as usize] = self.men_to_lose[color as usize].checked_sub(1)?;
        Some(self)
    }

    fn after_losing_pawn(mut self, color: Color) -> Option<State> {
        self.pawns_to_lose[color as usize] = self.pawns_to_lose[color as usize].checked_sub(1)?;
        self.after_losing_piece(color)
    }

    fn with(mut self, file: usize, column: Column) -> State {
        self.columns[file] = column;
        self
    }
}

const UNKNOWN: u8 = u8::MAX;

/// Its methods break when an order fits or the budget runs out. In both cases nothing is proved.
struct Search<'a> {
    goal: [Column; 8],
    extra_bishops: [[u32; 2]; 2],
    /// For each file and column, its [`Column::distance`] from the goal, once that is known.
    distances: [[u8; 1 << Column::BITS]; 8],
    /// The keys of states that have been tried. A newer one may take the place of an older.
    dead_ends: [u128; REMEMBERED],
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// Tries every way on from `state` with at most this many captures.
    fn visit(&mut self, state: &State, captures: u8) -> ControlFlow<()> {
        let Some(budget) = self.budget.0.checked_sub(1) else { return ControlFlow::Break(()) };
        self.budget.0 = budget;
        let needed = self.fewest_captures(state);
        if needed == 0 && self.promotes_the_bishops(state) {
            return ControlFlow::Break(());
        }
        if needed > captures || captures == 0 || !self.remember(state.key(captures)) {
            return ControlFlow::Continue(());
        }
        for file in 0..8 {
            for place in 0..state.columns[file].len() {
                self.captures_of_and_by(state, file, place, captures - 1)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Tries each capture that takes one pawn off its file.
    fn captures_of_and_by(&mut self, state: &State, file: usize, place: u32, captures: u8) -> ControlFlow<()> {
        let color = state.columns[file].at(place);
        let without = state.with(file, state.columns[file].removing(place));
        if let Some(taken_by_piece) = without.after_losing_pawn(color) {
            self.visit(&taken_by_piece, captures)?;
        }
        for next in [file.checked_sub(1), Some(file + 1).filter(|&next| next < 8)].into_iter().flatten() {
            let column = state.columns[next];
            if let Some(takes_pawn) = without.after_losing_pawn(!color) {
                for victim in (0..column.len()).filter(|&victim| column.at(victim) != color) {
                    self.visit(&takes_pawn.with(next, column.recoloring(victim)), captures)?;
                }
            }
            if let Some(takes_piece) = without.after_losing_piece(!color) {
                // Just above a pawn of its own colour is the same as just below it.
                for gap in (0..=column.len()).filter(|&gap| gap == 0 || column.at(gap - 1) != color) {
                    self.visit(&takes_piece.with(next, column.inserting(gap, color)), captures)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// A lower bound, which is 0 only at the goal. A capture makes one change on each of two neighbouring files at most.
    fn fewest_captures(&mut self, state: &State) -> u8 {
        let (mut total, mut shared_with_last_file) = (0, 0);
        for (file, column) in state.columns.into_iter().enumerate() {
            let distance = &mut self.distances[file][column.index()];
            if *distance == UNKNOWN {
                *distance = column.distance(self.goal[file]);
            }
            let further = distance.saturating_sub(shared_with_last_file);
            total += further;
            shared_with_last_file = further;
        }
        total
    }

    /// Whether, at the goal, enough pawns promote on each colour of square.
    fn promotes_the_bishops(&self, state: &State) -> bool {
        Color::ALL.into_iter().all(|color| {
            let mut promotions = [0; 2];
            for (file, (column, goal)) in (0..).zip(state.columns.into_iter().zip(self.goal)) {
                let is_light = Square::at(file, color.rank(7)).bit() & LIGHT != 0;
                promotions[usize::from(is_light)] += column.count(color) - goal.count(color);
            }
            promotions.into_iter().zip(self.extra_bishops[color as usize]).all(|(made, needed)| made >= needed)
        })
    }

    /// Notes `key` as tried, and says whether it is new.
    fn remember(&mut self, key: u128) -> bool {
        /// The multiplier of Fibonacci hashing: 2^64 over the golden ratio.
        const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;
        let folded = (key as u64).wrapping_mul(SCRAMBLE) ^ (key >> u64::BITS) as u64;
        let slot = folded.wrapping_mul(SCRAMBLE) >> (u64::BITS - REMEMBERED.ilog2());
        std::mem::replace(&mut self.dead_ends[slot as usize], key) != key
    }
}
