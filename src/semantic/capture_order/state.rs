//! The pawns after some captures, and the captures that can follow.

use std::ops::ControlFlow;

use super::column::Column;
use crate::chess::Color;
use crate::semantic::census::Army;

#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) columns: [Column; 8],
    /// For each colour, how many more men it may lose, and how many of those may be pawns.
    men_to_lose: [u8; 2],
    pawns_to_lose: [u8; 2],
}

impl State {
    pub(super) fn start(armies: [Army; 2]) -> State {
        State {
            columns: [Column::START; 8],
            men_to_lose: armies.map(|army| army.lost() as u8),
            pawns_to_lose: armies.map(|army| army.spare_pawns().min(army.lost()) as u8),
        }
    }

    /// Shows the state after each capture of or by a pawn of `file`.
    pub(super) fn each_capture(&self, file: usize, mut each: impl FnMut(&State) -> ControlFlow<()>) -> ControlFlow<()> {
        for place in 0..self.columns[file].len() {
            let color = self.columns[file].at(place);
            let without = self.with(file, self.columns[file].removing(place));
            if let Some(taken_by_piece) = without.after_losing_pawn(color) {
                each(&taken_by_piece)?;
            }
            for next in [file.checked_sub(1), Some(file + 1).filter(|&next| next < 8)].into_iter().flatten() {
                without.each_arrival(color, next, &mut each)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Shows the state after each capture with which a pawn of `color` enters `file`.
    fn each_arrival(
        self,
        color: Color,
        file: usize,
        each: &mut impl FnMut(&State) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let column = self.columns[file];
        if let Some(takes_pawn) = self.after_losing_pawn(!color) {
            for victim in (0..column.len()).filter(|&victim| column.at(victim) != color) {
                each(&takes_pawn.with(file, column.recoloring(victim)))?;
            }
        }
        if let Some(takes_piece) = self.after_losing_piece(!color) {
            // Just above a pawn of its own colour is the same as just below it.
            for gap in (0..=column.len()).filter(|&gap| gap == 0 || column.at(gap - 1) != color) {
                each(&takes_piece.with(file, column.inserting(gap, color)))?;
            }
        }
        ControlFlow::Continue(())
    }

    /// A number that is not 0, and that stands for this state with so many captures left and for nothing else.
    pub(super) fn key(&self, captures: u8) -> u128 {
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
