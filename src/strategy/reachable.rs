//! Shrinking a position by shortening its game.

use proptest::prelude::{Strategy, any};
use proptest::strategy::{NewTree, ValueTree};
use proptest::test_runner::TestRunner;

use crate::fen::Fen;
use crate::generate::{Dice, Game};

#[derive(Clone, Copy, Debug)]
pub(super) struct Reachable;

impl Strategy for Reachable {
    type Tree = Shortening;
    type Value = Fen;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Reachable> {
        let failing = Game::random(&mut Dice::Seeded(any::<u64>().new_tree(runner)?.current()));
        Ok(Shortening { shorter: failing.shorter(true), failing, trial: None })
    }
}

pub(super) struct Shortening {
    /// The shortest game known to fail.
    failing: Game,
    trial: Option<Game>,
    shorter: Box<dyn Iterator<Item = Game>>,
}

impl ValueTree for Shortening {
    type Value = Fen;

    fn current(&self) -> Fen {
        self.trial.as_ref().unwrap_or(&self.failing).end.clone()
    }

    /// The current value failed too, so it is the one to shorten.
    fn simplify(&mut self) -> bool {
        if let Some(trial) = self.trial.take() {
            self.shorter = trial.shorter(false);
            self.failing = trial;
        }
        self.trial = self.shorter.next();
        self.trial.is_some()
    }

    /// The current value passed, so the next is tried, and after the last the failing one comes back.
    fn complicate(&mut self) -> bool {
        let tried = self.trial.is_some();
        self.trial = self.trial.take().and_then(|_| self.shorter.next());
        tried
    }
}
