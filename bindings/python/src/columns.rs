//! Checking, fixing and keying one Arrow array. Nothing here needs the interpreter.

use std::borrow::Cow;
use std::fmt::{Display, Write};
use std::sync::Arc;

use arrow_array::builder::{LargeListBuilder, LargeStringBuilder};
use arrow_array::{ArrayRef, StructArray};
use arrow_schema::{DataType, Field, Fields};
use fenlint::{Fen, Status};
use pyo3::prelude::*;

use crate::arrow::Texts;
use crate::names;
use crate::reader::Reader;

/// Room for the FEN of a middle game, so that a column of them seldom has to grow.
const USUAL_FEN_BYTES: usize = 64;

#[derive(Clone, Copy)]
pub enum Operation {
    Key,
    Fix,
    Check,
    State,
}

impl Operation {
    pub fn named(name: &str) -> PyResult<Operation> {
        let all = [Operation::Key, Operation::Fix, Operation::Check, Operation::State];
        names::choose("operation", name, &all, Operation::name)
    }

    fn name(self) -> &'static str {
        match self {
            Operation::Key => "key",
            Operation::Fix => "fix",
            Operation::Check => "check",
            Operation::State => "state",
        }
    }

    /// The type of its result. Large strings, since the result may pass 2 GiB where the input did not.
    pub fn data_type(self) -> DataType {
        match self {
            Operation::Key | Operation::Fix | Operation::State => DataType::LargeUtf8,
            Operation::Check => DataType::Struct(Row::fields()),
        }
    }

    pub fn apply(self, reader: &Reader, texts: &Texts) -> ArrayRef {
        match self {
            Operation::Key => strings(texts, |text| reader.key_of(text)),
            Operation::Fix => strings(texts, |text| reader.fixed(text)),
            Operation::Check => rows(reader, texts),
            Operation::State => states(reader, texts),
        }
    }
}

/// What `check` says of one value of a column. Python sees a dictionary.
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
    pub fn new(reader: &Reader, text: Option<&[u8]>) -> Row {
        let Some(text) = text else {
            return Row { status: Status::Error.name(), rules: Vec::new(), verdict: None, fen: None };
        };
        let report = reader.check(text);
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

    fn fields() -> Fields {
        Fields::from(vec![
            Field::new("status", DataType::LargeUtf8, true),
            Field::new("rules", DataType::new_large_list(DataType::LargeUtf8, true), true),
            Field::new("verdict", DataType::LargeUtf8, true),
            Field::new("fen", DataType::LargeUtf8, true),
        ])
    }
}

fn fen_to_python<'py>(fen: Cow<'_, Option<Fen>>, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
    Ok(Option::as_ref(&fen).map(ToString::to_string).into_pyobject(py)?)
}

fn strings<T: Display>(texts: &Texts, result_of: impl Fn(&[u8]) -> Option<T>) -> ArrayRef {
    let mut results = LargeStringBuilder::with_capacity(texts.len(), texts.len() * USUAL_FEN_BYTES);
    texts.for_each(|text| append(&mut results, text.and_then(&result_of)));
    Arc::new(results.finish())
}

fn states(reader: &Reader, texts: &Texts) -> ArrayRef {
    let mut states = LargeStringBuilder::new();
    texts.for_each(|text| states.append_option(text.and_then(|text| reader.state_of(text))));
    Arc::new(states.finish())
}

fn rows(reader: &Reader, texts: &Texts) -> ArrayRef {
    let mut statuses = LargeStringBuilder::new();
    let mut rules = LargeListBuilder::new(LargeStringBuilder::new());
    let mut verdicts = LargeStringBuilder::new();
    let mut fens = LargeStringBuilder::with_capacity(texts.len(), texts.len() * USUAL_FEN_BYTES);
    texts.for_each(|text| {
        let row = Row::new(reader, text);
        statuses.append_value(row.status);
        rules.append_value(row.rules.iter().map(Some));
        verdicts.append_option(row.verdict);
        append(&mut fens, row.fen);
    });
    let columns: Vec<ArrayRef> = vec![
        Arc::new(statuses.finish()),
        Arc::new(rules.finish()),
        Arc::new(verdicts.finish()),
        Arc::new(fens.finish()),
    ];
    Arc::new(StructArray::new(Row::fields(), columns, None))
}

/// Writes `value` straight into the column, with no `String` between.
fn append(column: &mut LargeStringBuilder, value: Option<impl Display>) {
    let Some(value) = value else { return column.append_null() };
    // Writing to a builder cannot fail, and the next `append_value` ends the row.
    _ = write!(column, "{value}");
    column.append_value("");
}
