use serde::Serialize;

use crate::check::Report;
use crate::chess::Square;
use crate::fen::{Fen, FieldName};
use crate::semantic::{self, By, Cause, Relation, Sameness};
use crate::words::Language;

/// How two records differ, either of which may be a bare board or unreadable. `same` prints this.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Pair {
    /// The fields of the first that can be compared, after its safe fixes.
    pub a: Option<String>,
    /// Those of the second.
    pub b: Option<String>,
    /// Whether they count as the same.
    pub same: bool,
    /// How alike they are.
    pub relation: Relation,
    /// What alone would make the boards equal.
    pub cause: Option<Cause>,
    /// The fields that differ, in order.
    pub differences: Vec<Difference>,
}

/// A [`Pair`] of two whole FENs.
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
        let by = if ignore_counters { By::Position } else { By::Record };
        let Pair { same, relation, differences, .. } = Pair::new(a, b, by, language);
        Some(Comparison { a: a.fen()?, b: b.fen()?, same, relation, differences })
    }
}

impl Pair {
    /// What [`Report::compare_by`] finds, with the messages in `language`.
    pub fn new(a: &Report<'_>, b: &Report<'_>, sameness: impl Into<Sameness>, language: Language) -> Pair {
        let sameness: Sameness = sameness.into();
        let texts = [a, b].map(|report| report.compared(sameness.by).map(|(fen, by)| by.text(&fen)));
        Pair::of(texts, a.compare_by(b, sameness).as_ref(), language)
    }

    pub(super) fn of([a, b]: [Option<String>; 2], found: Option<&semantic::Comparison>, language: Language) -> Pair {
        let Some(found) = found else {
            return Pair { a, b, same: false, relation: Relation::Unreadable, cause: None, differences: Vec::new() };
        };
        let differences = found.differences().iter().map(|difference| Difference {
            field: difference.field(),
            relation: difference.relation(),
            squares: difference.squares().collect(),
            message: difference.explanation_in(language),
        });
        let (same, relation, cause) = (found.is_same(), found.relation(), found.cause());
        Pair { a, b, same, relation, cause, differences: differences.collect() }
    }
}
