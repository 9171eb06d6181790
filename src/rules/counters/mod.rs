//! The `counters` rules, a file each.

pub(super) mod clock_after_double_push;
pub(super) mod clock_exceeds_game;
pub(super) mod fullmove_zero;

pub(crate) use clock_after_double_push::ClockAfterDoublePush;
pub(crate) use clock_exceeds_game::ClockExceedsGame;
pub(crate) use fullmove_zero::FullmoveZero;
