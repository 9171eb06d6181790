//! The English. That of a finding, a hint and a difference stands beside the code that finds it.
//!
//! Its helpers, `count`, `grouped` and `list`, are in [`text`](crate::text), where those lower layers reach them too.

mod advice;
mod comparison;
mod conformance;
#[cfg(feature = "records")]
mod diff;
mod en_passant;
mod explanation;
#[cfg(feature = "records")]
pub(crate) mod files;
mod finding;
mod play;
