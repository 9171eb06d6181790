//! Keeping the cheapest readings, within a bound on the work.

use super::reading::{Reading, UNAFFORDABLE};
use super::slip::{Cost, SLIP};

/// What a reading may cost in each round: one slip with some misspellings, then two, and then anything.
/// Nearly every record is settled in the first, where there are few paths to follow.
const ALLOWANCES: [Cost; 3] = [2 * SLIP - 1, 3 * SLIP - 1, UNAFFORDABLE - 1];
/// A round follows no more paths than this once it has a reading. Only text with many mistakes needs as many.
const MOST_STEPS: usize = 100;
/// Two show that a repair is in doubt, and a few more give the tie-break its choice.
const MOST_TIES: usize = 4;

/// The cheapest whole readings that have been found so far.
pub(super) struct Search<'a> {
    text: &'a [u8],
    /// No reading that costs more can win.
    allowance: Cost,
    steps: usize,
    cheapest: Vec<Reading>,
}

impl<'a> Search<'a> {
    /// The cheapest readings of `text` that `explore` offers, in the order in which it does. No two are alike.
    pub(super) fn run(text: &'a [u8], explore: impl Fn(&mut Search<'a>)) -> Vec<Reading> {
        let mut rounds = ALLOWANCES.into_iter().map(|allowance| {
            let mut search = Search { text, allowance, steps: 0, cheapest: Vec::new() };
            explore(&mut search);
            search.cheapest
        });
        rounds.find(|cheapest| !cheapest.is_empty()).unwrap_or_default()
    }

    /// Whether `so_far` could still win if it cost `more`.
    pub(super) fn can_afford(&self, so_far: &Reading, more: Cost) -> bool {
        so_far.cost + more <= self.allowance
    }

    /// Counts a step, and says whether to go on from `so_far`.
    pub(super) fn follows(&mut self, so_far: &Reading) -> bool {
        if !self.can_afford(so_far, 0) {
            return false;
        }
        self.steps += 1;
        self.steps <= MOST_STEPS || self.cheapest.is_empty()
    }

    pub(super) fn offer(&mut self, whole: Reading) {
        if !self.can_afford(&whole, 0) {
            return;
        }
        if whole.cost < self.allowance {
            self.allowance = whole.cost;
            self.cheapest.clear();
        }
        match self.cheapest.iter().position(|other| other.agrees_with(&whole, self.text)) {
            Some(alike) if whole.unexplained < self.cheapest[alike].unexplained => self.cheapest[alike] = whole,
            None if self.cheapest.len() < MOST_TIES => self.cheapest.push(whole),
            _ => {}
        }
    }
}
