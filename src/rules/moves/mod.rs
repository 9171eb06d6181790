//! The `moves` rules, which arise only where moves are played.

pub(super) mod illegal_move;
pub(crate) mod moves_disagree;

pub(crate) use illegal_move::{IllegalMove, diagnose};
pub(crate) use moves_disagree::MovesDisagree;
