//! The settings of a call, and all that can be done under them.

use std::ops::RangeInclusive;

use fenlint::report::{Style, annotate_all, explain};
use fenlint::{Changes, FrontEnd, Group, Language, NoPosition, Options, wire};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::columns::{Operation, Row};
use crate::reader::Reader;
use crate::{arrow, names, text};

const FIELD_COUNTS: RangeInclusive<u8> = 1..=6;

/// What the constructor was given, in order. It is what a pickle holds.
type Arguments = (Option<String>, Vec<String>, Vec<String>, Option<i64>, Option<String>, bool, bool, String);

#[pyclass(frozen, eq, module = "fenlint._native")]
#[derive(PartialEq)]
pub struct Engine {
    arguments: Arguments,
    reader: Reader,
    language: Language,
}

impl Engine {
    fn style(&self) -> Style {
        Style::default().language(self.language).front_end(FrontEnd::Python)
    }
}

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (variant, allow, deny, min_fields, en_passant, unsafe_fixes, play_moves, locale = "en"))]
    #[allow(clippy::too_many_arguments, reason = "they are the parameters that the Python functions share")]
    fn new(
        variant: Option<String>,
        allow: Vec<String>,
        deny: Vec<String>,
        min_fields: Option<i64>,
        en_passant: Option<String>,
        unsafe_fixes: bool,
        play_moves: bool,
        locale: &str,
    ) -> PyResult<Engine> {
        let language = names::choose("locale", locale, Language::ALL, Language::code)?;
        let selected = Options::new().select(allow.iter().map(String::as_str), deny.iter().map(String::as_str));
        let mut options = selected.map_err(|error| value_error(error.message_in(language)))?.play_moves(play_moves);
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
        let arguments = (variant, allow, deny, min_fields, en_passant, unsafe_fixes, play_moves, locale.to_owned());
        let reader = Reader { options, changes, reads_cells: min_fields.is_none(), plays_moves: play_moves };
        Ok(Engine { arguments, reader, language })
    }

    fn __getnewargs__(&self) -> Arguments {
        self.arguments.clone()
    }

    /// The status, the validity and the FEN: all that most callers read of a report.
    fn outline(&self, text: &Bound<'_, PyAny>) -> PyResult<(&'static str, bool, Option<String>)> {
        let text = text::read(text)?;
        let report = self.reader.check(text.as_bytes());
        Ok((report.status().name(), report.is_valid(), report.fen().map(|fen| fen.to_string())))
    }

    /// The whole report, as JSON.
    fn record(&self, text: &Bound<'_, PyAny>) -> PyResult<String> {
        let text = text::read(text)?;
        let report = self.reader.check(text.as_bytes());
        let origin = wire::Origin::new("<input>", 1).language(self.language).front_end(FrontEnd::Python);
        serde_json::to_string(&wire::Record::at(origin, &report)).map_err(value_error)
    }

    fn carets(&self, text: &Bound<'_, PyAny>) -> PyResult<String> {
        let text = text::read(text)?;
        Ok(annotate_all(&text, &self.reader.check(text.as_bytes()), self.style()).trim_end().to_owned())
    }

    /// The first line of a `FenError`.
    fn why_no_position(&self, text: &Bound<'_, PyAny>) -> PyResult<String> {
        let text = text::read(text)?;
        let playing = Reader { options: Options::new().play_moves(true), plays_moves: true, ..self.reader };
        let reason = if self
            .reader
            .check(text.as_bytes())
            .diagnostics()
            .iter()
            .any(|found| found.rule().group() == Group::Moves)
        {
            NoPosition::IllegalMove
        } else if playing.key_of(text.as_bytes()).is_some() {
            NoPosition::UnplayedGame
        } else {
            NoPosition::Unreadable
        };
        Ok(reason.message_in(self.language))
    }

    fn explain(&self, text: &Bound<'_, PyAny>) -> PyResult<String> {
        Ok(explain(&self.reader.check(text::read(text)?.as_bytes()), self.style()))
    }

    /// Each square that can be read, with the letter of its man.
    fn squares(&self, text: &Bound<'_, PyAny>) -> PyResult<Vec<(String, Option<char>)>> {
        let text = text::read(text)?;
        let squares = self.reader.check(text.as_bytes()).squares();
        Ok(squares.map(|(square, man, _)| (square.to_string(), man.map(|man| man.letter()))).collect())
    }

    /// The comparison as JSON, if both can be read.
    fn compare(&self, a: &Bound<'_, PyAny>, b: &Bound<'_, PyAny>, ignore_counters: bool) -> PyResult<Option<String>> {
        let (a, b) = (text::read(a)?, text::read(b)?);
        let (a, b) = (self.reader.check(a.as_bytes()), self.reader.check(b.as_bytes()));
        let comparison = wire::Comparison::in_language(&a, &b, ignore_counters, self.language);
        comparison.map(|comparison| serde_json::to_string(&comparison).map_err(value_error)).transpose()
    }

    fn key(&self, text: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
        Ok(self.reader.key_of(text::read(text)?.as_bytes()).map(|key| key.to_string()))
    }

    fn state(&self, text: &Bound<'_, PyAny>) -> PyResult<Option<&'static str>> {
        Ok(self.reader.state_of(text::read(text)?.as_bytes()))
    }

    fn fix<'py>(&self, text: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let fixed = self.reader.fixed(text::read(text)?.as_bytes());
        fixed.map(|fixed| text::restore(&fixed, text)).transpose()
    }

    /// One row of a checked column, as a dictionary.
    fn row(&self, text: Option<&Bound<'_, PyAny>>) -> PyResult<Row> {
        let text = text.map(text::read).transpose()?;
        Ok(Row::new(&self.reader, text.as_deref().map(str::as_bytes)))
    }

    /// The result of `operation` on an object that has `__arrow_c_array__`.
    fn map_array(&self, operation: &str, column: &Bound<'_, PyAny>) -> PyResult<arrow::Array> {
        let operation = Operation::named(operation)?;
        let texts = arrow::import_array(column)?;
        Ok(arrow::Array(column.py().detach(|| operation.apply(&self.reader, &texts))))
    }

    /// The result of `operation` on an object that has `__arrow_c_stream__`. A batch is read only when it is asked for.
    fn map_stream(&self, operation: &str, column: &Bound<'_, PyAny>) -> PyResult<arrow::Stream> {
        let (operation, reader) = (Operation::named(operation)?, self.reader.clone());
        let results = arrow::import_stream(column)?.map(move |texts| Ok(operation.apply(&reader, &texts?)));
        Ok(arrow::Stream::new(operation.data_type(), results))
    }
}

fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
