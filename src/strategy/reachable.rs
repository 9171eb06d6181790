//! Shrinking a position by shortening its game.

use proptest::prelude::{Strategy, any};
use proptest::strategy::{NewTree, ValueTree};
use proptest::test_runner::TestRunner;

use crate::chess::Variant;
use crate::fen::Fen;
use crate::generate::{Game, Generator};

/// How many games of each sort are tried in place of a failing one, before it counts as the shortest.
const TRIES: usize = 64;

#[derive(Clone, Copy, Debug)]
pub(super) struct Reachable(pub(super) Variant);

impl Strategy for Reachable {
    type Tree = Shortening;
    type Value = Fen;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Reachable> {
        let failing = Generator::from_seed(any::<u64>().new_tree(runner)?.current()).variant(self.0).game();
        let shorter = Box::new(failing.clone().beginnings().chain(replacements(&failing)));
        Ok(Shortening { failing, trial: None, shorter })
    }
}

fn replacements(failing: &Game) -> impl Iterator<Item = Game> + use<> {
    failing.clone().without_a_pair().take(TRIES).chain(failing.clone().shorter_games().take(TRIES))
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
        self.trial.as_ref().unwrap_or(&self.failing).end().clone()
    }

    /// The current value failed too, so it is the one to shorten.
    fn simplify(&mut self) -> bool {
        if let Some(trial) = self.trial.take() {
            self.shorter = Box::new(replacements(&trial));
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
