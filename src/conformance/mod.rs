//! Testing how other code plays a move and writes its FEN.
//!
//! A [`Suite`] gives the code positions and moves, and compares each FEN that comes back with the right one. It tells
//! the code's en-passant convention, and shrinks each kind of mistake to a small case. `fenlint conformance` does the
//! same to a program.
//!
//! ```
//! use fenlint::conformance::{Check, Suite};
//! use fenlint::{Convention, Options};
//!
//! // The code under test. This one forgets the half-move clock.
//! fn play(fen: &str, moves: &[&str]) -> Option<String> {
//!     let command = format!("position fen {fen} moves {}", moves.join(" "));
//!     let report = fenlint::check_with(&command, &Options::new().play_moves(true));
//!     let end = report.after_moves()?.spelling(Convention::Legal);
//!     Some(end.clone().with_counters(0, end.fullmove()).to_string())
//! }
//!
//! let findings = Suite::new().count(50).run(play);
//! assert_eq!(findings.convention.name(), "legal");
//! assert_eq!(findings.failures[0].check, Check::Halfmove);
//! assert_eq!(findings.failures[0].case.moves().count(), 1);
//! ```

// A run goes through these in order: `cases`, `interview`, `dialect`, `judge`, `shrink`, `requirement`, `malformed`.
mod case;
mod cases;
mod dialect;
mod findings;
mod interview;
mod judge;
mod malformed;
mod note;
mod program;
mod requirement;
mod shrink;
mod suite;
mod unusable;
mod written;

pub use case::Case;
pub use dialect::Observed;
pub use findings::{Failure, Findings};
pub use judge::{Check, judge};
pub use malformed::{Mishandled, Reaction};
pub use program::Answer;
pub use suite::Suite;

pub(crate) use note::{Caption, Note};
pub(crate) use program::{Program, Stage};
pub(crate) use requirement::Requirement;
pub(crate) use unusable::{Silence, Unusable};
pub(crate) use written::is_board_like;
