//! What a report says of a run, beside the failures.

use std::time::Duration;

use super::judge::Check;
use super::program::Stage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    /// The run is still going, and has had so many answers in this stage.
    Progress { stage: Stage, answers: usize },
    /// So many cases failed the check.
    Failed { check: Check, cases: usize },
    /// The case that is shown fails only after others.
    PassesAlone,
    /// The counters were not judged.
    FourFields,
    /// So many times, the program broke off on inputs that it then answered apart.
    Unconfirmed(usize),
    /// So many inputs were left out after crashes or hangs.
    Skipped(usize),
    /// So many were left out of a run that reached its time limit.
    OutOfTime { skipped: usize, limit: Duration },
    /// Every malformed FEN was refused.
    MalformedRefused,
    /// Some were not. That is a failure if the run is `strict`.
    MalformedMishandled { strict: bool },
    /// The last line.
    Totals { cases: usize, skipped: usize, failed_checks: usize },
}

/// What a line of a failure shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Caption {
    Position,
    Moves,
    Expected,
    Got,
}
