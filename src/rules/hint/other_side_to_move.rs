use super::trial::Trial;
use super::{Alteration, Cause, Hint};
use crate::rules::Rule;

/// Any other rule would fire whoever is to move.
const DEPEND_ON_THE_SIDE: [Rule; 5] =
    [Rule::OpponentInCheck, Rule::ImpossibleEnPassant, Rule::ImpossibleCheck, Rule::NoLastMove, Rule::WrongSideToMove];

pub(super) fn hint(trial: &Trial<'_>) -> Option<Hint> {
    let illegal_move = trial.moves_fit_other_side.then_some(Rule::IllegalMove);
    trial.warnings().next().or(illegal_move)?;
    if !trial.warnings().all(|rule| DEPEND_ON_THE_SIDE.contains(&rule)) {
        return None;
    }
    let other = !trial.side()?;
    let candidate = trial.with(*trial.board, other);
    candidate.warnings.is_empty().then(|| Hint {
        cause: Cause::ToMove(other),
        cleared: trial.cleared_by(&candidate).into_iter().chain(illegal_move).collect(),
        candidates: vec![(candidate.fen, Alteration::ToMove(other))],
    })
}
