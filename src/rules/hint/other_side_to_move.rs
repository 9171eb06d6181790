use super::trial::Trial;
use super::{Hint, HintKind};
use crate::chess::Color;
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
    let (message, how) = match other {
        Color::White => ("it may be White's move", "with White to move"),
        Color::Black => ("it may be Black's move", "with Black to move"),
    };
    candidate.warnings.is_empty().then(|| Hint {
        kind: HintKind::OtherSideToMove,
        message,
        cleared: trial.cleared_by(&candidate),
        candidates: vec![(candidate.fen, how)],
    })
}
