//! A whole run: ask, tell the dialect, judge, shrink.

use std::collections::BTreeMap;

use super::case::{Case, StepKind};
use super::dialect::Dialect;
use super::findings::{Failure, Findings};
use super::interview::{Question, ask_all};
use super::judge::{Check, failed_checks};
use super::program::{Answer, Function, Program, Stage};
use super::requirement::Requirement;
use super::shrink::shrink;
use super::{cases, malformed};
use crate::chess::Variant;
use crate::fen::Convention;

/// The built-in cases and some random ones. The same settings give the same findings, within one release.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Suite {
    variant: Variant,
    seed: u64,
    count: usize,
    expected: Option<Convention>,
}

impl Default for Suite {
    fn default() -> Suite {
        Suite { variant: Variant::Standard, seed: 0, count: Suite::DEFAULT_COUNT, expected: None }
    }
}

impl Suite {
    pub(crate) const DEFAULT_COUNT: usize = 500;

    /// Standard chess with 500 random cases, where any convention is right.
    pub fn new() -> Suite {
        Suite::default()
    }

    /// Plays `variant`.
    pub fn variant(self, variant: Variant) -> Suite {
        Suite { variant, ..self }
    }

    /// Draws the random cases from `seed`.
    pub fn seed(self, seed: u64) -> Suite {
        Suite { seed, ..self }
    }

    /// Adds `count` random cases to the built-in ones.
    pub fn count(self, count: usize) -> Suite {
        Suite { count, ..self }
    }

    /// Makes any other convention an `en-passant` failure.
    pub fn expect(self, convention: Convention) -> Suite {
        Suite { expected: Some(convention), ..self }
    }

    /// The cases, for a harness of your own. [`judge`](super::judge()) checks an answer to one.
    pub fn cases(&self) -> Vec<Case> {
        cases::all(self.variant, self.seed, self.count)
    }

    /// Tests `play`, which takes a FEN and UCI moves, and gives the FEN after them or `None` to refuse.
    ///
    /// It is also given malformed FENs. A panic counts as a crash.
    pub fn run(&self, play: impl FnMut(&str, &[&str]) -> Option<String>) -> Findings {
        self.test(&mut Function(play))
    }

    pub(crate) fn test(&self, program: &mut impl Program) -> Findings {
        let cases = self.cases();
        let total = cases.len();
        program.begin(Stage::Cases { total });
        let answers = ask_all(program, &cases.iter().map(question).collect::<Vec<_>>());
        let answered: Vec<(Case, Answer)> =
            cases.into_iter().zip(answers).filter_map(|(case, answer)| Some((case, answer?))).collect();

        let (nearest, convention) = Dialect::of(&answered);
        let dialect = Dialect { convention: self.expected.unwrap_or(nearest.convention), ..nearest };
        program.begin(Stage::Shrinking);
        let failing = failing_cases(&answered, dialect).into_iter();
        let failures = failing.filter_map(|(check, failing)| failure(program, check, &failing, dialect)).collect();

        let (malformed, malformed_skipped) = malformed::try_all(program);
        let (cases, has_counters) = (answered.len(), dialect.has_counters);
        Findings { convention, cases, skipped: total - cases, has_counters, failures, malformed, malformed_skipped }
    }
}

/// The topics of a case are its kinds of move. `None` is that of reading a position back.
fn question(case: &Case) -> Question<Option<StepKind>> {
    let topics = if case.moves.is_empty() { vec![None] } else { case.steps().map(|step| Some(step.kind())).collect() };
    Question { input: case.to_string(), topics }
}

/// The cases that fail each check.
fn failing_cases(answered: &[(Case, Answer)], dialect: Dialect) -> BTreeMap<Check, Vec<&(Case, Answer)>> {
    let mut failing: BTreeMap<Check, Vec<&(Case, Answer)>> = BTreeMap::new();
    for pair @ (case, answer) in answered {
        for check in failed_checks(case, answer, dialect) {
            failing.entry(check).or_default().push(pair);
        }
    }
    // Once a move has misplaced a man, whatever goes wrong later in a line may only follow from that.
    let is_a_line = |(case, _): &&(Case, Answer)| case.moves.len() > 1;
    if failing.get(&Check::Placement).is_some_and(|misplaced| !misplaced.iter().all(is_a_line)) {
        failing.values_mut().for_each(|cases| cases.retain(|pair| !is_a_line(pair)));
    }
    failing
}

/// `None` if no case fails.
fn failure(program: &mut impl Program, check: Check, failing: &[&(Case, Answer)], dialect: Dialect) -> Option<Failure> {
    let &smallest = failing.iter().min_by_key(|(case, _)| case.size())?;
    let (case, got) = shrink(program, smallest.clone(), check, dialect);
    let passes = |answer: &Answer| !failed_checks(&case, answer, dialect).contains(&check);
    // A fatal answer has been confirmed alone already.
    let passes_alone = !got.is_fatal() && program.answer(&[case.to_string()]).first().is_some_and(passes);
    let broken = Requirement::broken_by(&got, check, &case, dialect.convention);
    Some(Failure { check, count: failing.len(), expected: dialect.spell(&case), case, got, passes_alone, broken })
}

#[cfg(test)]
mod tests;
