//! Chess analysis: what a position says about the game that led to it. Nothing here reads text or makes a diagnostic.
//!
//! Every claim that a position is impossible is a proof. Where a search runs out, it claims nothing.

pub(crate) mod back_rank;
pub(crate) mod capture_order;
mod cause;
pub(crate) mod census;
mod compare;
mod contrast;
pub(crate) mod last_move;
pub(crate) mod open_files;
pub(crate) mod orientation;
pub(crate) mod parity;
pub(crate) mod pawn_origins;
pub(crate) mod regions;
mod retract;
mod sameness;
mod spelling;
mod verdict;

pub use cause::Cause;
pub use compare::{Comparison, Difference, Relation, compare};
pub(crate) use contrast::{ChangedSquare, Contrast};
pub use sameness::{By, Sameness, SamenessKey};
pub use verdict::{EnPassant, Verdict};
