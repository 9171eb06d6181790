use super::trial::Trial;
use super::{Alteration, Cause, Hint};
use crate::rules::Rule;

/// Any other rule would fire whoever is to move.
const DEPEND_ON_THE_SIDE: [Rule; 5] =
    [Rule::OpponentInCheck, Rule::ImpossibleEnPassant, Rule::ImpossibleCheck, Rule::NoLastMove, Rule::WrongSideToMove];

pub(super) fn hint(trial: &Trial<'_>) -> Option<Hint> {
    trial.warnings().next()?;
    if !trial.warnings().all(|rule| DEPEND_ON_THE_SIDE.contains(&rule)) {
        return None;
    }
    let other = !trial.side()?;
    let candidate = trial.with(*trial.board, other);
    candidate.warnings.is_empty().then(|| Hint {
        cause: Cause::ToMove(other),
        cleared: trial.cleared_by(&candidate),
        candidates: vec![(candidate.fen, Alteration::ToMove(other))],
    })
}
