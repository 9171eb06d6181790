//! The result of a run.

use super::case::Case;
use super::dialect::Observed;
use super::judge::Check;
use super::malformed::Mishandled;
use super::program::Answer;
use super::requirement::Requirement;

/// What a [`Suite`](super::Suite) found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings {
    /// The en-passant convention that the answers show.
    pub convention: Observed,
    /// How many cases were put.
    pub cases: usize,
    /// How many were left out, after crashes or hangs on others like them, or for lack of time.
    pub skipped: usize,
    /// Whether the code writes six fields. If it writes four, the counters were not judged.
    pub has_counters: bool,
    /// One for each check that failed, in the order of [`Check`].
    pub failures: Vec<Failure>,
    /// The malformed FENs that were not refused, one for each rule and outcome.
    pub malformed: Vec<Mishandled>,
    /// How many malformed FENs were left out, as for `skipped`.
    pub malformed_skipped: usize,
}

/// One check that failed, with its smallest case.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// What was wrong.
    pub check: Check,
    /// How many cases failed it.
    pub count: usize,
    /// The smallest case that was found to fail it.
    pub case: Case,
    /// The right answer, in the code's own convention and notation.
    pub expected: String,
    /// The answer that came.
    pub got: Answer,
    /// Whether the case passed when it was put again alone. If so, the answer depends on earlier input.
    pub passes_alone: bool,
    pub(crate) broken: Requirement,
}
