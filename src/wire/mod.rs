//! The JSON documents, as types that serde can serialise. This is the one place that knows the format.
//!
//! Each field is a key of the same name. Keys and fixed names keep their meaning in later releases, which may add more.
//! An enum of the crate, such as [`Rule`](crate::Rule), is written as its `name()`; a [`Square`](crate::Square), a
//! [`Fen`](crate::Fen) and a [`PositionKey`](crate::PositionKey) are written as their text.
//!
//! ```
//! use fenlint::{Status, wire};
//!
//! let report = fenlint::check("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1");
//! let record = wire::Record::new(&report);
//! assert_eq!(record.status, Status::Ok);
//!
//! let mut line = Vec::new();
//! wire::write_line(&record, &mut line)?;
//! assert!(line.starts_with(br#"{"source":"<input>","line":1,"#));
//! # Ok::<(), std::io::Error>(())
//! ```

mod comparison;
#[cfg(feature = "cli")]
pub(crate) mod conformance;
mod diagnostic;
#[cfg(feature = "records")]
mod diff;
mod direct;
mod en_passant;
mod field;
#[cfg(feature = "records")]
mod files;
#[cfg(feature = "javascript")]
pub mod js;
mod line;
mod moves;
mod names;
mod record;
mod rule;

pub use comparison::{Comparison, Difference, Pair};
pub use diagnostic::{Advice, Args, Diagnostic, Fix, Hint, Related};
#[cfg(feature = "records")]
pub use diff::{Confusion, DiffPair, DiffTotals};
pub(crate) use direct::append_record;
pub use en_passant::{Attempt, EnPassant, Spellings};
pub use field::{Field, FieldArgs, Meaning, Rights};
#[cfg(feature = "records")]
pub use files::{BothSpellings, Duplicate, FileConvention, Verdicts, Witness};
pub use line::write_line;
pub use moves::AfterMoves;
pub use record::{Origin, Record};
pub use rule::{Case, RuleEntry};
