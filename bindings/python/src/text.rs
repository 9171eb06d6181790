//! Python strings as Rust strings. They differ in one way: Python's may hold lone surrogates.

use std::borrow::Cow;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

/// The codec that gives four bytes for each index of a Python string, surrogates included.
const CODE_POINTS: (&str, &str) = ("utf-32-le", "surrogatepass");

/// The text of `value`, with one U+FFFD for each surrogate, so that every character keeps its index.
pub fn read<'a>(value: &'a Bound<'_, PyAny>) -> PyResult<Cow<'a, str>> {
    let Ok(string) = value.cast::<PyString>() else {
        return Err(PyTypeError::new_err(format!("a FEN must be a str, not {}", value.get_type().name()?)));
    };
    match string.to_str() {
        Ok(text) => Ok(Cow::Borrowed(text)),
        Err(_) => Ok(code_points(value)?.into_iter().map(as_char).collect()),
    }
}

/// `edited` as a Python string, with the surrogates back that [`read`] took out of `original`.
pub fn restore<'py>(edited: &str, original: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let py = original.py();
    if !edited.contains(char::REPLACEMENT_CHARACTER) {
        return Ok(PyString::new(py, edited).into_any());
    }
    let mut replaced = code_points(original)?;
    replaced.retain(|&point| as_char(point) == char::REPLACEMENT_CHARACTER);
    let mut replaced = replaced.into_iter();
    let mut bytes = Vec::new();
    for character in edited.chars() {
        let before = if character == char::REPLACEMENT_CHARACTER { replaced.next() } else { None };
        bytes.extend(before.unwrap_or(character.into()).to_le_bytes());
    }
    PyBytes::new(py, &bytes).call_method1("decode", CODE_POINTS)
}

fn code_points(string: &Bound<'_, PyAny>) -> PyResult<Vec<u32>> {
    let encoded = string.call_method1("encode", CODE_POINTS)?;
    let (points, _) = encoded.cast::<PyBytes>()?.as_bytes().as_chunks();
    Ok(points.iter().copied().map(u32::from_le_bytes).collect())
}

fn as_char(code_point: u32) -> char {
    char::from_u32(code_point).unwrap_or(char::REPLACEMENT_CHARACTER)
}
