//! The settings of a call, and all that can be done under them.

use std::ops::RangeInclusive;

use fenlint::embedding::{cell_key, check_cell, fix_cell};
use fenlint::report::explain;
use fenlint::{Changes, Options, PositionKey, Report, State, check_bytes, wire};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::columns::{Operation, Row};
use crate::{arrow, names, text, wording};

const FIELD_COUNTS: RangeInclusive<u8> = 1..=6;

/// What the constructor was given, in order. It is what a pickle holds.
type Arguments = (Option<String>, Vec<String>, Vec<String>, Option<i64>, Option<String>, bool, bool);

#[pyclass(frozen, eq, module = "fenlint._native")]
#[derive(Clone, PartialEq)]
pub struct Engine {
    arguments: Arguments,
    options: Options,
    changes: Changes,
    /// Whether a text is read as a table's cell is: four fields or six, and EPD operations.
    reads_cells: bool,
    plays_moves: bool,
}

impl Engine {
    pub fn check<'a>(&self, text: &'a [u8]) -> Report<'a> {
        if !self.reads_cells {
            return check_bytes(text, &self.options);
        }
        let cell = check_cell(text, &self.options);
        if self.plays_moves && !cell.is_valid() {
            // A game from the usual start holds no FEN, and so is an error as a cell.
            let game = check_bytes(text, &self.options);
            if game.is_valid() && game.fields().next().is_none() {
                return game;
            }
        }
        cell
    }

    pub fn fixed(&self, text: &[u8]) -> Option<String> {
        String::from_utf8(fix_cell(text, &self.options, self.changes)?).ok()
    }

    /// The position as it is written, or the one after its moves if those are played.
    pub fn key_of(&self, text: &[u8]) -> Option<PositionKey> {
        if !self.plays_moves {
            return cell_key(text);
        }
        let report = self.check(text);
        if report.has_errors() {
            return None;
        }
        report.after_moves().map(|after| after.fen().key()).or_else(|| Some(report.fen()?.key()))
    }

    /// Check, mate or stalemate in the position that [`key_of`](Self::key_of) gives.
    pub fn state_of(&self, text: &[u8]) -> Option<&'static str> {
        let report = self.check(text);
        if report.has_errors() {
            return None;
        }
        report.after_moves().map_or_else(|| report.state(), |after| after.state()).map(State::name)
    }
}

#[pymethods]
impl Engine {
    #[new]
    fn new(
        variant: Option<String>,
        allow: Vec<String>,
        deny: Vec<String>,
        min_fields: Option<i64>,
        en_passant: Option<String>,
        unsafe_fixes: bool,
        play_moves: bool,
    ) -> PyResult<Engine> {
        let selected = Options::new().select(allow.iter().map(String::as_str), deny.iter().map(String::as_str));
        let mut options = selected.map_err(value_error)?.play_moves(play_moves);
        if let Some(name) = &variant {
            options = options.variant(names::variant(name)?);
        }
        if let Some(count) = min_fields {
            let fitting = u8::try_from(count).ok().filter(|count| FIELD_COUNTS.contains(count));
            let refusal = || value_error(format!("min_fields must be from 1 to 6, not {count}"));
            options = options.min_fields(fitting.ok_or_else(refusal)?);
        }
        let mut changes = Changes::new().unsafe_fixes(unsafe_fixes);
        if let Some(name) = &en_passant {
            changes = changes.en_passant(names::convention(name)?);
        }
        let arguments = (variant, allow, deny, min_fields, en_passant, unsafe_fixes, play_moves);
        Ok(Engine { arguments, options, changes, reads_cells: min_fields.is_none(), plays_moves: play_moves })
    }

    fn __getnewargs__(&self) -> Arguments {
        self.arguments.clone()
    }

    /// The status, the validity and the FEN: all that most callers read of a report.
    fn outline(&self, text: &Bound<'_, PyAny>) -> PyResult<(&'static str, bool, Option<String>)> {
        let text = text::read(text)?;
        let report = self.check(text.as_bytes());
        Ok((report.status().name(), report.is_valid(), report.fen().map(|fen| fen.to_string())))
    }

    /// The whole report, as JSON.
    fn record(&self, text: &Bound<'_, PyAny>) -> PyResult<String> {
        let text = text::read(text)?;
        let report = self.check(text.as_bytes());
        let origin = wire::Origin::new("<input>", 1).wording_advice(wording::advice);
        serde_json::to_string(&wire::Record::at(origin, &report)).map_err(value_error)
    }

    fn carets(&self, text: &Bound<'_, PyAny>) -> PyResult<String> {
        let text = text::read(text)?;
        Ok(wording::carets(&text, &self.check(text.as_bytes())))
    }

    fn explain(&self, text: &Bound<'_, PyAny>) -> PyResult<String> {
        Ok(explain(&self.check(text::read(text)?.as_bytes()), wording::style()))
    }

    /// Each square that can be read, with the letter of its man.
    fn squares(&self, text: &Bound<'_, PyAny>) -> PyResult<Vec<(String, Option<char>)>> {
        let text = text::read(text)?;
        let squares = self.check(text.as_bytes()).squares();
        Ok(squares.map(|(square, man, _)| (square.to_string(), man.map(|man| man.letter()))).collect())
    }

    /// The comparison as JSON, if both can be read.
    fn compare(&self, a: &Bound<'_, PyAny>, b: &Bound<'_, PyAny>, ignore_counters: bool) -> PyResult<Option<String>> {
        let (a, b) = (text::read(a)?, text::read(b)?);
        let comparison = wire::Comparison::new(&self.check(a.as_bytes()), &self.check(b.as_bytes()), ignore_counters);
        comparison.map(|comparison| serde_json::to_string(&comparison).map_err(value_error)).transpose()
    }

    fn key(&self, text: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
        Ok(self.key_of(text::read(text)?.as_bytes()).map(|key| key.to_string()))
    }

    fn state(&self, text: &Bound<'_, PyAny>) -> PyResult<Option<&'static str>> {
        Ok(self.state_of(text::read(text)?.as_bytes()))
    }

    fn fix<'py>(&self, text: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let fixed = self.fixed(text::read(text)?.as_bytes());
        fixed.map(|fixed| text::restore(&fixed, text)).transpose()
    }

    /// One row of a checked column, as a dictionary.
    fn row(&self, text: Option<&Bound<'_, PyAny>>) -> PyResult<Row> {
        let text = text.map(text::read).transpose()?;
        Ok(Row::new(self, text.as_deref().map(str::as_bytes)))
    }

    /// The result of `operation` on an object that has `__arrow_c_array__`.
    fn map_array(&self, operation: &str, column: &Bound<'_, PyAny>) -> PyResult<arrow::Array> {
        let operation = Operation::named(operation)?;
        let texts = arrow::import_array(column)?;
        Ok(arrow::Array(column.py().detach(|| operation.apply(self, &texts))))
    }

    /// The result of `operation` on an object that has `__arrow_c_stream__`. A batch is read only when it is asked for.
    fn map_stream(&self, operation: &str, column: &Bound<'_, PyAny>) -> PyResult<arrow::Stream> {
        let (operation, engine) = (Operation::named(operation)?, self.clone());
        let results = arrow::import_stream(column)?.map(move |texts| Ok(operation.apply(&engine, &texts?)));
        Ok(arrow::Stream::new(operation.data_type(), results))
    }
}

fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
