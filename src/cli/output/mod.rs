//! The files that a run writes. Each is replaced all at once or not at all.

mod in_place;
mod interrupt;
mod rejects;
mod replacement;

pub(super) use in_place::{InPlace, Rewriting};
pub(super) use rejects::Rejects;
pub(super) use replacement::Replacement;
