//! Checking a whole file, for its counts and the account of what was not read.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;

use fenlint::Options;
use fenlint::records::{self, Error, GZIP_MAGIC, Gunzip, Settings, Shape, Tally};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::names;

/// A reason, on how many lines it holds, and the first of those.
type LeftOut = (&'static str, u64, u64);
/// The shape, the counts of records, of those with errors and of those with warnings, what is unread, and what is passed over.
type Summary = (&'static str, u64, u64, u64, Vec<LeftOut>, Vec<LeftOut>);

#[pyfunction]
pub fn check_file(
    py: Python<'_>,
    path: PathBuf,
    shape: Option<&str>,
    column: Option<String>,
    moves: bool,
    moves_column: Option<String>,
) -> PyResult<Summary> {
    let shape = shape.map(|name| names::choose("shape", name, Shape::ALL, Shape::name)).transpose()?;
    let settings = Settings::new().options(Options::new().check_moves(moves));
    let settings = shape.into_iter().fold(settings, Settings::shape);
    let settings = column.into_iter().fold(settings, Settings::column);
    let settings = moves_column.into_iter().fold(settings, Settings::moves_column);
    let mut file = BufReader::new(File::open(&path)?);
    let is_gzip = file.fill_buf()?.starts_with(&GZIP_MAGIC);
    let input: Box<dyn Read + Send> = if is_gzip { Box::new(Gunzip::new(file)) } else { Box::new(file) };
    let summary = py.detach(|| records::check(input, &settings, |_| {})).map_err(|error| match error {
        Error::Read(cause) => cause.into(),
        other => PyValueError::new_err(format!("{}: {other}", path.display())),
    })?;
    let left_out = |reason, tally: Tally| (reason, tally.count(), tally.first_line().unwrap_or_default());
    let unread = summary.account.unread().map(|(why, tally)| left_out(why.name(), tally)).collect();
    let passed_over = summary.account.passed_over().map(|(why, tally)| left_out(why.name(), tally)).collect();
    Ok((summary.shape.name(), summary.records, summary.with_errors, summary.with_warnings, unread, passed_over))
}
