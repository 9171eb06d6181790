use serde::Serialize;

use crate::check::Report;
use crate::chess::Square;
use crate::fen::{Fen, FieldName};
use crate::semantic::Relation;
use crate::words::Language;

/// How two FENs differ.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The first, after its safe fixes.
    pub a: Fen,
    /// The second, after its safe fixes.
    pub b: Fen,
    /// Whether they count as one record.
    pub same: bool,
    /// How alike they are.
    pub relation: Relation,
    /// The fields that differ, in order.
    pub differences: Vec<Difference>,
}

/// A field that two FENs spell differently.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// The field.
    pub field: FieldName,
    /// What the two would be if only this field differed.
    pub relation: Relation,
    /// The squares that differ.
    pub squares: Vec<Square>,
    /// The difference in words.
    pub message: String,
}

impl Comparison {
    /// What [`Report::compare`] finds. With `ignore_counters`, one position with other counters is the `same` too.
    pub fn new(a: &Report<'_>, b: &Report<'_>, ignore_counters: bool) -> Option<Comparison> {
        Comparison::in_language(a, b, ignore_counters, Language::English)
    }

    /// The same, with the messages in `language`.
    pub fn in_language(
        a: &Report<'_>,
        b: &Report<'_>,
        ignore_counters: bool,
        language: Language,
    ) -> Option<Comparison> {
        let comparison = a.compare(b)?;
        let differences = comparison.differences().iter().map(|difference| Difference {
            field: difference.field(),
            relation: difference.relation(),
            squares: difference.squares().collect(),
            message: difference.explanation_in(language),
        });
        let least_alike = if ignore_counters { Relation::SamePosition } else { Relation::SameRecord };
        Some(Comparison {
            a: a.fen()?,
            b: b.fen()?,
            same: comparison.relation() <= least_alike,
            relation: comparison.relation(),
            differences: differences.collect(),
        })
    }
}
