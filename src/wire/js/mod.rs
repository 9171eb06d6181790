//! The documents of the JavaScript package, from which its TypeScript types are generated.
//!
//! They differ from the command line's in three ways. Keys are in camel case. A place is a `start` and an `end` that
//! index the JavaScript string. And their sentences carry no marks of direction: code stands between backticks, which a
//! page draws left to right. They are opaque to Rust: make one, and serialise it.

/// Declares documents: serialisable in camel case, and with a TypeScript declaration.
macro_rules! documents {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, serde::Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

/// The same for enums, whose variants are named in kebab case.
macro_rules! choices {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, serde::Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "kebab-case", rename_all_fields = "camelCase")]
        $item
    )*};
}

mod compared;
mod comparison;
mod diagnostic;
#[cfg(feature = "records")]
mod diff;
#[cfg(feature = "records")]
mod failure;
#[cfg(feature = "records")]
mod finding;
mod place;
mod report;
mod rule;
#[cfg(feature = "records")]
mod summary;
#[cfg(feature = "typescript")]
mod typescript;

pub use comparison::Comparison;
#[cfg(feature = "records")]
pub use diff::{DiffOutcome, DiffPair};
#[cfg(feature = "records")]
pub use failure::{Failure, Worded};
#[cfg(feature = "records")]
pub use finding::{Duplicate, Finding};
pub use report::Report;
pub use rule::RuleInfo;
#[cfg(feature = "records")]
pub use summary::{FileOutcome, FileSummary};
#[cfg(feature = "typescript")]
pub use typescript::declarations;
