//! The words of every value, in every language. Code that finds a fact never sees a sentence.
//!
//! To give a new kind of value its words:
//!
//! 1. Make it a type that holds the facts, and choose what to say by building one.
//! 2. Implement [`English`] for it in a file of `english/`, and [`Arabic`] in the file of that name in `arabic/`. Match
//!    without a `_` arm, so that a missing wording does not compile. What only the program says is in `cli/words`.
//! 3. Word it last, with [`Language::word`], or for a terminal with `Style::say`.
//!
//! What must read left to right, such as a FEN, a square or a file name, stands between backticks in Arabic.
//! [`Language::isolate_code`] marks its direction when the text leaves the program.
//!
//! A value that names a flag or a parameter also holds the [`FrontEnd`], as [`Advised`] does.

mod advice;
#[cfg(feature = "arabic")]
pub(crate) mod arabic;
mod comparison;
#[cfg(feature = "records")]
pub(crate) mod diff;
mod en_passant;
pub(crate) mod english;
mod explanation;
#[cfg(feature = "records")]
pub(crate) mod files;
mod finding;
mod language;
mod play;

pub use advice::FrontEnd;
pub(crate) use advice::{Advised, Audience};
pub(crate) use en_passant::{CaptureObstacle, EnPassantRemark, Exposure};
pub use explanation::NoPosition;
pub(crate) use explanation::{Answer, Caption, Offer, OfferKind};
pub use language::Language;
pub(crate) use language::{Arabic, English, capitalized};
pub(crate) use play::PlayRemark;
