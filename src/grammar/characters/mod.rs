//! Characters: which FEN has, how containers escape them, and which others stand for them.

pub(crate) mod alphabet;
mod compatible_forms;
pub(super) mod escapes;
pub(super) mod lookalike;
pub(super) mod normalized;
