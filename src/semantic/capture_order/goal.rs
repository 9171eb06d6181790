//! What the captures must lead to, and how far off that is.

use super::column::Column;
use super::state::State;
use crate::chess::bitboard::LIGHT;
use crate::chess::{Board, Color, Role, Square};

const UNKNOWN: u8 = u8::MAX;

pub(super) struct Goal {
    columns: [Column; 8],
    extra_bishops: [[u32; 2]; 2],
    /// For each file and column, its [`Column::distance`] from the goal, once that is known.
    distances: [[u8; 1 << Column::BITS]; 8],
}

impl Goal {
    #[inline(always)]
    pub(super) fn of(board: &Board) -> Goal {
        Goal {
            columns: std::array::from_fn(|file| Column::of(board, file as u8)),
            extra_bishops: Color::ALL.map(|color| extra_bishops(board, color)),
            distances: [[UNKNOWN; 1 << Column::BITS]; 8],
        }
    }

    #[inline(always)]
    pub(super) fn distance(&mut self, file: usize, column: Column) -> u8 {
        let distance = &mut self.distances[file][column.index()];
        if *distance == UNKNOWN {
            *distance = column.distance(self.columns[file]);
        }
        *distance
    }

    pub(super) fn first_wrong_file(&mut self, state: &State) -> Option<usize> {
        (0..8).find(|&file| self.distance(file, state.columns[file]) > 0)
    }

    /// A lower bound, which is 0 only at the goal. A capture makes one change on each of two neighbouring files at most.
    pub(super) fn fewest_captures(&mut self, state: &State) -> u8 {
        let (mut total, mut shared_with_last_file) = (0, 0);
        for (file, column) in state.columns.into_iter().enumerate() {
            let further = self.distance(file, column).saturating_sub(shared_with_last_file);
            total += further;
            shared_with_last_file = further;
        }
        total
    }

    /// Whether, at the goal, enough pawns promote on each colour of square.
    pub(super) fn promotes_the_bishops(&self, state: &State) -> bool {
        Color::ALL.into_iter().all(|color| {
            let mut promotions = [0; 2];
            for (file, (column, goal)) in (0..).zip(state.columns.into_iter().zip(self.columns)) {
                let is_light = Square::at(file, color.rank(7)).bit() & LIGHT != 0;
                promotions[usize::from(is_light)] += column.count(color) - goal.count(color);
            }
            promotions.into_iter().zip(self.extra_bishops[color as usize]).all(|(made, needed)| made >= needed)
        })
    }
}

/// How many bishops of `color` must have promoted on a dark square, and how many on a light one.
pub(crate) fn extra_bishops(board: &Board, color: Color) -> [u32; 2] {
    [!LIGHT, LIGHT].map(|shade| (board.men(color, Role::Bishop) & shade).count_ones().saturating_sub(1))
}
