use super::trial::{Candidate, Trial};
use super::{Alteration, Cause, Hint};
use crate::chess::Square;
use crate::semantic::orientation::{colors_swapped, looks_upside_down, opposite, read_from_rank_1, turned_round};

pub(super) fn hint(trial: &Trial<'_>) -> Option<Hint> {
    if !looks_upside_down(trial.board) {
        return None;
    }
    let mut candidates: Vec<(Candidate, Alteration)> = Vec::new();
    for (candidate, how) in [
        (trial.with_board_moved(turned_round(trial.board), opposite), Alteration::TurnedRound),
        (trial.with_board_moved(read_from_rank_1(trial.board), Square::flipped), Alteration::ReadFromRank1),
        (trial.with_board(colors_swapped(trial.board)), Alteration::ColorsSwapped),
    ] {
        if candidates.iter().all(|(earlier, _)| earlier.fen.board != candidate.fen.board) {
            candidates.push((candidate, how));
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
