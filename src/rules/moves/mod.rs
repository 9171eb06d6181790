//! The `moves` rules, which arise only where moves are played.

pub(super) mod illegal_move;

pub(crate) use illegal_move::{IllegalMove, diagnose};
