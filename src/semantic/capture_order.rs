//! Whether some order of captures gives the pawns on the board and the promotions that the pieces need.
//!
//! Each file is a [`Column`]: the order of its pawns, and no more. Only a capture changes that, in one of three ways. A
//! pawn takes a pawn on the next file, and its place. A pawn takes a piece, and enters the next file anywhere. A piece
//! takes a pawn. A pawn that promotes is left standing at the far end of its file.
//!
//! Every game is such a series of changes, so if no series fits, no game does. Pawns start alike in Chess960, and each
//! side has a bishop on each colour there too, so it holds in both. The idea is that of Texel's proof kernel.

mod column;
mod goal;
mod state;

use std::ops::ControlFlow;

use column::MOST_LOST;
use goal::Goal;
pub(crate) use goal::extra_bishops;
use state::State;

use super::census::Army;
use crate::chess::Board;

/// How many dead ends are remembered, since many orders lead to one state.
const REMEMBERED: usize = 1024;

/// How many more captures may be tried. Where it runs out, nothing is proved.
pub(crate) struct Budget(u32);

impl Budget {
    /// Enough for about a millisecond.
    pub(crate) const fn full() -> Budget {
        Budget(20_000)
    }

    /// Breaks if nothing is left.
    fn spend(&mut self) -> ControlFlow<()> {
        let Some(left) = self.0.checked_sub(1) else { return ControlFlow::Break(()) };
        self.0 = left;
        ControlFlow::Continue(())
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

// The searches below break when an order fits or the budget runs out. In both cases nothing is proved.

#[cold]
fn search(board: &Board, armies: [Army; 2], budget: &mut Budget) -> bool {
    let (start, mut goal) = (State::start(armies), Goal::of(board));
    let lost = (armies[0].lost() + armies[1].lost()) as u8;
    mend_first_file(&start, lost, &mut goal, budget).is_continue() && try_every_order(&start, lost, &mut goal, budget)
}

/// The shortcut: tries only captures that bring the first wrong file nearer to the goal. That finds an order for nearly
/// every position of a real game, among far fewer. Its failure proves nothing.
fn mend_first_file(state: &State, captures: u8, goal: &mut Goal, budget: &mut Budget) -> ControlFlow<()> {
    budget.spend()?;
    if goal.fewest_captures(state) > captures {
        return ControlFlow::Continue(());
    }
    let Some(file) = goal.first_wrong_file(state) else {
        return if goal.promotes_the_bishops(state) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    };
    let distance = goal.distance(file, state.columns[file]);
    let mut go_on = |next: &State| {
        let is_nearer = goal.distance(file, next.columns[file]) < distance;
        if is_nearer { mend_first_file(next, captures - 1, goal, budget) } else { ControlFlow::Continue(()) }
    };
    let files_around = [Some(file), Some(file + 1).filter(|&next| next < 8), file.checked_sub(1)];
    files_around.into_iter().flatten().try_for_each(|from| state.each_capture(from, &mut go_on))
}

/// Whether none fits.
#[inline(never)]
fn try_every_order(start: &State, lost: u8, goal: &mut Goal, budget: &mut Budget) -> bool {
    let mut search = Search { goal, dead_ends: [0; REMEMBERED], budget };
    // Short orders come first, so that a position with captures to spare is settled quickly. In the captures that are
    // left over, a piece took a piece.
    (0..=lost).all(|captures| search.visit(start, captures).is_continue())
}

struct Search<'a> {
    goal: &'a mut Goal,
    /// The keys of states that have been tried. A newer one may take the place of an older.
    dead_ends: [u128; REMEMBERED],
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// Tries every way on from `state` with at most this many captures.
    fn visit(&mut self, state: &State, captures: u8) -> ControlFlow<()> {
        self.budget.spend()?;
        let needed = self.goal.fewest_captures(state);
        if needed == 0 && self.goal.promotes_the_bishops(state) {
            return ControlFlow::Break(());
        }
        if needed > captures || captures == 0 || !self.remember(state.key(captures)) {
            return ControlFlow::Continue(());
        }
        (0..8).try_for_each(|file| state.each_capture(file, |next| self.visit(next, captures - 1)))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Role;

    #[test]
    fn an_order_that_the_shortcut_finds_is_found_by_the_full_search_too() {
        let (mut rng, mut found, mut refuted) = (fastrand::Rng::with_seed(1), 0, 0);
        for _ in 0..3_000 {
            // The start, with some pawns moved anywhere, one promoted, and some men gone.
            let mut board: Board = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR".parse().unwrap();
            for step in 0..6 {
                let (from, man) =
                    rng.choice(board.pieces().filter(|(_, man)| man.role != Role::King).collect::<Vec<_>>()).unwrap();
                let to = crate::Square::from_index(rng.u8(16..48));
                board.set(from, None);
                match step {
                    0 => board.set(to, Some(Role::Queen.of(man.color))),
                    1..3 => board.set(to, Some(man)),
                    _ => {}
                }
            }
            let armies = Army::both(&board);
            let lost = armies[0].lost() + armies[1].lost();
            if armies.iter().any(|army| army.is_too_large()) || lost > MOST_LOST {
                continue;
            }
            let (start, mut goal) = (State::start(armies), Goal::of(&board));
            let fits = mend_first_file(&start, lost as u8, &mut goal, &mut Budget(u32::MAX)).is_break();
            let none_fits = try_every_order(&start, lost as u8, &mut goal, &mut Budget(u32::MAX));
            assert!(!(fits && none_fits), "{board}");
            (found, refuted) = (found + u32::from(fits), refuted + u32::from(none_fits));
        }
        assert!(found > 100 && refuted > 100, "{found} {refuted}");
    }
}
