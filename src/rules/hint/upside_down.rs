use super::trial::{Candidate, Trial};
use super::{Alteration, Cause, Hint};
use crate::semantic::orientation::{colors_swapped, looks_upside_down, read_from_rank_1, turned_round};

pub(super) fn hint(trial: &Trial<'_>) -> Option<Hint> {
    if !looks_upside_down(trial.board) {
        return None;
    }
    let mut candidates: Vec<(Candidate, Alteration)> = Vec::new();
    for (board, how) in [
        (turned_round(trial.board), Alteration::TurnedRound),
        (read_from_rank_1(trial.board), Alteration::ReadFromRank1),
        (colors_swapped(trial.board), Alteration::ColorsSwapped),
    ] {
        if candidates.iter().all(|(earlier, _)| earlier.fen.board != board) {
            candidates.push((trial.with_board(board), how));
        }
    }
    candidates.sort_by_key(|(candidate, _)| candidate.warnings.len());
    let (best, _) = candidates.first()?;
    // A right or an en-passant square that fits only the board as it is shows that this was meant.
    if best.warnings.len() > trial.warnings().count() {
        return None;
    }
    Some(Hint {
        cause: Cause::UpsideDown,
        cleared: trial.cleared_by(best),
        candidates: candidates.into_iter().map(|(candidate, how)| (candidate.fen, how)).collect(),
    })
}
