//! What the values mean: the lints, and the en-passant verdict. Nothing here reads text.

mod census;
mod compare;
mod lints;
mod locator;
mod retract;
mod verdict;

pub use compare::{Comparison, Difference, Relation, compare};
pub(crate) use lints::lint;
pub use verdict::{EnPassant, Verdict};
