//! The results that have several values for each row. A list gets them as dictionaries, and Arrow as a struct.

use std::borrow::Cow;
use std::fmt::{Display, Write};
use std::sync::Arc;

use arrow_array::builder::{BooleanBuilder, LargeListBuilder, LargeStringBuilder};
use arrow_array::{ArrayRef, StructArray};
use arrow_schema::{DataType, Field};
use fenlint::{Cause, Comparison, Difference, Fen, Relation, Report, Status};
use pyo3::prelude::*;

/// What `check` says of one row.
#[derive(IntoPyObject)]
pub struct Row {
    status: &'static str,
    /// Each rule that fired, once, in the order of the text.
    rules: Vec<&'static str>,
    verdict: Option<&'static str>,
    #[pyo3(into_py_with = fen_to_python)]
    fen: Option<Fen>,
}

impl Row {
    pub fn of(report: &Report<'_>) -> Row {
        let mut rules = Vec::new();
        for diagnostic in report.diagnostics() {
            let rule = diagnostic.rule().name();
            if !rules.contains(&rule) {
                rules.push(rule);
            }
        }
        let verdict = report.en_passant().map(|en_passant| en_passant.verdict().name());
        Row { status: report.status().name(), rules, verdict, fen: report.fen() }
    }

    pub fn of_null() -> Row {
        Row { status: Status::Error.name(), rules: Vec::new(), verdict: None, fen: None }
    }
}

fn fen_to_python<'py>(fen: Cow<'_, Option<Fen>>, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
    Ok(Option::as_ref(&fen).map(ToString::to_string).into_pyobject(py)?)
}

#[derive(Default)]
pub struct RowBuilder {
    statuses: LargeStringBuilder,
    rules: LargeListBuilder<LargeStringBuilder>,
    verdicts: LargeStringBuilder,
    fens: LargeStringBuilder,
}

impl RowBuilder {
    pub fn push(&mut self, row: Row) {
        self.statuses.append_value(row.status);
        self.rules.append_value(row.rules.iter().map(Some));
        self.verdicts.append_option(row.verdict);
        append(&mut self.fens, row.fen);
    }

    pub fn finish(mut self) -> ArrayRef {
        structure([
            ("status", Arc::new(self.statuses.finish())),
            ("rules", Arc::new(self.rules.finish())),
            ("verdict", Arc::new(self.verdicts.finish())),
            ("fen", Arc::new(self.fens.finish())),
        ])
    }
}

/// What `compare` says of one row.
#[derive(IntoPyObject)]
pub struct Pair {
    same: bool,
    relation: &'static str,
    cause: Option<&'static str>,
    /// The fields that keep the two from being the same.
    fields: Vec<&'static str>,
    /// The squares on which the boards differ.
    squares: Vec<String>,
}

impl Pair {
    pub fn of(comparison: Option<&Comparison>) -> Pair {
        let faults: Vec<&Difference> = comparison.into_iter().flat_map(Comparison::faults).collect();
        let on_the_board = faults.iter().filter(|fault| fault.field() == fenlint::FieldName::Placement);
        Pair {
            same: comparison.is_some_and(Comparison::is_same),
            relation: comparison.map_or(Relation::Unreadable, Comparison::relation).name(),
            cause: comparison.and_then(Comparison::cause).map(Cause::name),
            fields: faults.iter().map(|fault| fault.field().name()).collect(),
            squares: on_the_board.flat_map(|fault| fault.squares()).map(|square| square.to_string()).collect(),
        }
    }
}

#[derive(Default)]
pub struct PairBuilder {
    same: BooleanBuilder,
    relations: LargeStringBuilder,
    causes: LargeStringBuilder,
    fields: LargeListBuilder<LargeStringBuilder>,
    squares: LargeListBuilder<LargeStringBuilder>,
}

impl PairBuilder {
    pub fn push(&mut self, pair: Pair) {
        self.same.append_value(pair.same);
        self.relations.append_value(pair.relation);
        self.causes.append_option(pair.cause);
        self.fields.append_value(pair.fields.iter().map(Some));
        self.squares.append_value(pair.squares.iter().map(Some));
    }

    pub fn finish(mut self) -> ArrayRef {
        structure([
            ("same", Arc::new(self.same.finish())),
            ("relation", Arc::new(self.relations.finish())),
            ("cause", Arc::new(self.causes.finish())),
            ("fields", Arc::new(self.fields.finish())),
            ("squares", Arc::new(self.squares.finish())),
        ])
    }
}

fn structure<const N: usize>(columns: [(&str, ArrayRef); N]) -> ArrayRef {
    let field = |name, data_type: &DataType| Arc::new(Field::new(name, data_type.clone(), true));
    Arc::new(StructArray::from(Vec::from(columns.map(|(name, column)| (field(name, column.data_type()), column)))))
}

/// Writes `value` straight into the column, with no `String` between.
pub fn append(column: &mut LargeStringBuilder, value: Option<impl Display>) {
    let Some(value) = value else { return column.append_null() };
    // Writing to a builder cannot fail, and the next `append_value` ends the row.
    _ = write!(column, "{value}");
    column.append_value("");
}
