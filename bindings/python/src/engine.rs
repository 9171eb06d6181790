//! The settings of a call, and all that can be done under them.

use std::iter;
use std::ops::RangeInclusive;

use fenlint::embedding::cell_key_by;
use fenlint::report::{Style, annotate_all, explain};
use fenlint::{By, Changes, FrontEnd, Language, NoPosition, Options, Relation, Report, Sameness, wire};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::arrow::{Holds, python_error};
use crate::columns::{Dictionaries, Job};
use crate::reader::{Reader, has_bad_main_line};
use crate::{arrow, names, text};

const FIELD_COUNTS: RangeInclusive<u8> = 1..=6;

/// What the constructor was given, in order. It is what a pickle holds, so new ones come last and have a default.
type Arguments = (Name, Vec<String>, Vec<String>, Option<i64>, Name, bool, bool, String, String, bool, bool, Name);
type Name = Option<String>;
type Object<'a, 'py> = &'a Bound<'py, PyAny>;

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

    /// Checks `text` and any `moves` beside it. `then` gets the report, and the text into which that points.
    fn checked<T>(&self, text: Object, moves: Option<Object>, then: impl FnOnce(&str, &Report) -> T) -> PyResult<T> {
        let text = text::read(text)?;
        let Some(moves) = moves.map(text::read).transpose()? else {
            return Ok(then(&text, &self.reader.check(text.as_bytes())));
        };
        let mut row = Vec::new();
        let report = self.reader.check_with_moves(&mut row, text.as_bytes(), moves.as_bytes());
        Ok(then(&format!("{text},{moves}"), &report))
    }
}

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (
        variant, allow, deny, min_fields, en_passant, unsafe_fixes, play_moves,
        locale = "en", by = "position", mirrors = false, check_moves = false, lead = None,
    ))]
    #[allow(clippy::too_many_arguments, reason = "they are the parameters that the Python functions share")]
    fn new(
        variant: Name,
        allow: Vec<String>,
        deny: Vec<String>,
        min_fields: Option<i64>,
        en_passant: Name,
        unsafe_fixes: bool,
        play_moves: bool,
        locale: &str,
        by: &str,
        mirrors: bool,
        check_moves: bool,
        lead: Name,
    ) -> PyResult<Engine> {
        let language = names::choose("locale", locale, Language::ALL, Language::code)?;
        let compared = names::choose("by", by, By::ALL, By::name)?;
        let selected = Options::new().select(allow.iter().map(String::as_str), deny.iter().map(String::as_str));
        let selected = selected.map_err(|error| value_error(error.message_in(language)))?;
        let mut options = selected.play_moves(play_moves).check_moves(check_moves).enough_for(compared);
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
        let reader = Reader {
            options,
            changes,
            reads_cells: min_fields.is_none(),
            plays_moves: play_moves,
            sameness: Sameness::by(compared).mirrors(mirrors),
            lead: lead.as_deref().map(names::lead).transpose()?,
        };
        let (locale, by) = (locale.to_owned(), by.to_owned());
        let arguments = (
            variant,
            allow,
            deny,
            min_fields,
            en_passant,
            unsafe_fixes,
            play_moves,
            locale,
            by,
            mirrors,
            check_moves,
            lead,
        );
        Ok(Engine { arguments, reader, language })
    }

    fn __getnewargs__(&self) -> Arguments {
        self.arguments.clone()
    }

    /// The status, the validity and the FEN: all that most callers read of a report.
    fn outline(&self, text: Object, moves: Option<Object>) -> PyResult<(&'static str, bool, Option<String>)> {
        self.checked(text, moves, |_, report| {
            (report.status().name(), report.is_valid(), report.fen().map(|fen| fen.to_string()))
        })
    }

    /// The whole report, as JSON.
    fn record(&self, text: Object, moves: Option<Object>) -> PyResult<String> {
        let origin = wire::Origin::new("<input>", 1).language(self.language).front_end(FrontEnd::Python);
        self.checked(text, moves, |_, report| serde_json::to_string(&wire::Record::at(origin, report)))?
            .map_err(value_error)
    }

    fn carets(&self, text: Object, moves: Option<Object>) -> PyResult<String> {
        self.checked(text, moves, |text, report| annotate_all(text, report, self.style()).trim_end().to_owned())
    }

    fn explain(&self, text: Object, moves: Option<Object>) -> PyResult<String> {
        self.checked(text, moves, |_, report| explain(report, self.style()))
    }

    /// The first line of a `FenError`.
    fn why_no_position(&self, text: Object) -> PyResult<String> {
        let text = text::read(text)?;
        let playing = Reader { options: Options::new().play_moves(true), plays_moves: true, ..self.reader };
        let report = self.reader.check(text.as_bytes());
        let reason = if has_bad_main_line(&report) {
            NoPosition::IllegalMove
        } else if playing.key_of(text.as_bytes()).is_some() {
            NoPosition::UnplayedGame
        } else if cell_key_by(text.as_bytes(), By::Board).is_some() && report.fen().is_none() {
            NoPosition::TooFewFields
        } else {
            NoPosition::Unreadable
        };
        Ok(reason.message_in(self.language))
    }

    /// Each square that can be read, with the letter of its man.
    fn squares(&self, text: Object) -> PyResult<Vec<(String, Option<char>)>> {
        let text = text::read(text)?;
        let squares = self.reader.check(text.as_bytes()).squares();
        Ok(squares.map(|(square, man, _)| (square.to_string(), man.map(|man| man.letter()))).collect())
    }

    /// The comparison as JSON, if both can be read.
    fn compare(&self, a: Object, b: Object) -> PyResult<Option<String>> {
        let (a, b) = (text::read(a)?, text::read(b)?);
        let Some((a, b)) = self.reader.position_in(a.as_bytes()).zip(self.reader.position_in(b.as_bytes())) else {
            return Ok(None);
        };
        let (a, b) = (self.reader.check(&a), self.reader.check(&b));
        let mut pair = wire::Pair::new(&a, &b, self.reader.sameness, self.language);
        // A whole FEN is given back whole, however little of it was compared.
        for (text, report) in [(&mut pair.a, &a), (&mut pair.b, &b)] {
            *text = report.fen().map(|fen| fen.to_string()).or(text.take());
        }
        (pair.relation != Relation::Unreadable).then(|| serde_json::to_string(&pair).map_err(value_error)).transpose()
    }

    fn key(&self, text: Object) -> PyResult<Option<String>> {
        Ok(self.reader.key_of(text::read(text)?.as_bytes()).map(|key| key.to_string()))
    }

    fn state(&self, text: Object) -> PyResult<Option<&'static str>> {
        Ok(self.reader.state_of(text::read(text)?.as_bytes()))
    }

    fn fix<'py>(&self, text: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let fixed = self.reader.fixed(text::read(text)?.as_bytes());
        fixed.map(|fixed| text::restore(&fixed, text)).transpose()
    }

    /// The result of `check` or `compare` on a list. Like the two below, it may have a second column.
    fn map_list(
        &self,
        operation: &str,
        column: Vec<Option<Bound<'_, PyAny>>>,
        second: Option<Object>,
    ) -> PyResult<Dictionaries> {
        let texts =
            column.iter().map(|text| text.as_ref().map(text::read).transpose()).collect::<PyResult<Vec<_>>>()?;
        let rows: Vec<_> = texts.iter().map(|text| text.as_deref().map(str::as_bytes)).collect();
        Job::new(operation, &self.reader, second)?.dictionaries(&rows).map_err(python_error)
    }

    /// The result of `operation` on an object that has `__arrow_c_array__`.
    fn map_array(&self, operation: &str, column: Object, second: Option<Object>) -> PyResult<arrow::Array> {
        let (mut job, texts) = (Job::new(operation, &self.reader, second)?, arrow::import_array(column, Holds::Fens)?);
        let results = column.py().detach(|| job.apply(&texts).and_then(|results| job.finish().map(|()| results)));
        results.map(arrow::Array).map_err(python_error)
    }

    /// The result of `operation` on an object that has `__arrow_c_stream__`. A batch is read only when it is asked for.
    fn map_stream(&self, operation: &str, column: Object, second: Option<Object>) -> PyResult<arrow::Stream> {
        let (mut job, mut batches) =
            (Job::new(operation, &self.reader, second)?, arrow::import_stream(column, Holds::Fens)?.fuse());
        let data_type = job.data_type();
        let results = iter::from_fn(move || match batches.next() {
            Some(texts) => Some(texts.and_then(|texts| job.apply(&texts))),
            None => job.finish().err().map(Err),
        });
        Ok(arrow::Stream::new(data_type, results))
    }
}

fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
