//! Playing moves.

pub(crate) mod moves;
