//! The mix-ups that turn one board into another, as a camera on the wrong side or a loop in the wrong order does.

use super::orientation::{colors_swapped, read_from_rank_1, turned_round};
use crate::chess::Board;

/// What alone makes two different boards equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// One is the other as Black sees it.
    TurnedRound,
    /// One is the other from rank 1 up.
    RanksReversed,
    /// One is the other from the h-file leftwards.
    FilesReversed,
    /// One has White's men for Black's.
    ColorsSwapped,
}

impl Cause {
    /// Each of them. Where a symmetric board fits several, the first is named.
    pub const ALL: &[Cause] = &[Cause::TurnedRound, Cause::RanksReversed, Cause::FilesReversed, Cause::ColorsSwapped];

    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        ["turned-round", "ranks-reversed", "files-reversed", "colours-swapped"][self as usize]
    }

    pub(crate) fn of(a: &Board, b: &Board) -> Option<Cause> {
        Cause::ALL.iter().copied().find(|cause| a != b && cause.applied_to(a) == *b)
    }

    fn applied_to(self, board: &Board) -> Board {
        match self {
            Cause::TurnedRound => turned_round(board),
            Cause::RanksReversed => read_from_rank_1(board),
            Cause::FilesReversed => turned_round(&read_from_rank_1(board)),
            Cause::ColorsSwapped => colors_swapped(board),
        }
    }
}
