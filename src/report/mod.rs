//! Reports as text for people (feature `report`) and as JSON (feature `json`).
//!
//! No control or invisible character of the input is ever printed as itself. The text may change between releases;
//! the JSON keys do not.

#[cfg(feature = "report")]
mod answer;
#[cfg(feature = "report")]
mod board;
#[cfg(feature = "report")]
mod caret;
#[cfg(feature = "report")]
mod comparison;
#[cfg(feature = "report")]
mod excerpt;
#[cfg(feature = "report")]
mod explain;
#[cfg(feature = "report")]
mod hint;
#[cfg(feature = "json")]
mod json;
#[cfg(feature = "report")]
mod moves;
#[cfg(feature = "report")]
mod readings;
#[cfg(feature = "report")]
mod style;
#[cfg(feature = "report")]
mod verdict;

#[cfg(feature = "report")]
pub(crate) use self::{
    board::two_boards,
    caret::annotate_at,
    comparison::{differences, item},
    explain::explain_at,
    hint::{hint_at, hints_at},
};
#[cfg(feature = "report")]
pub use self::{
    caret::annotate,
    explain::{annotate_all, explain},
    style::Style,
};
#[cfg(feature = "cli")]
pub(crate) use caret::point_at;
#[cfg(feature = "json")]
pub use json::json;
#[cfg(feature = "json")]
pub(crate) use json::{json_line, write_record};

use crate::check::Report;
use crate::text::Ruler;

/// The width at which prose is wrapped.
const WIDTH: usize = 78;

/// A line of a named input.
#[derive(Clone, Copy)]
pub(crate) struct Place<'a> {
    pub(crate) name: &'a str,
    pub(crate) line: u64,
    ruler: Ruler<'a>,
}

impl<'a> Place<'a> {
    /// The place of a record whose own text starts at `column`.
    pub(crate) fn new(name: &'a str, line: u64, column: usize, report: &Report<'a>) -> Place<'a> {
        let ruler = Ruler { text: report.source, anchor: report.span().start, anchor_column: column };
        Place { name, line, ruler }
    }

    fn alone(report: &Report<'a>) -> Place<'a> {
        Place::new("<input>", 1, report.column(), report)
    }

    pub(crate) fn column(&self, offset: usize) -> usize {
        self.ruler.column(offset)
    }
}
