//! The second column of an operation, whose batches need not end where those of the first do.

use std::iter;
use std::sync::Arc;

use arrow_array::{Array, ArrayRef, LargeStringArray};
use arrow_schema::ArrowError;
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::{Holds, Texts, import_array, import_stream};

/// The rows are copied as they are needed, this many at a time.
const ROWS_AT_ONCE: usize = 4096;

type Row = Option<Vec<u8>>;

pub struct SecondColumn(Box<dyn Iterator<Item = Result<Row, ArrowError>> + Send>);

impl SecondColumn {
    /// Takes a list of strings, or an Arrow array or stream.
    pub fn import(column: &Bound<'_, PyAny>, holds: Holds) -> PyResult<SecondColumn> {
        let texts = if let Ok(list) = column.cast::<PyList>() {
            Texts(Arc::new(LargeStringArray::from(list.extract::<Vec<Option<String>>>()?)))
        } else if column.hasattr("__arrow_c_array__")? {
            import_array(column, holds)?
        } else {
            return Ok(SecondColumn::of(import_stream(column, holds)?));
        };
        Ok(SecondColumn::of(iter::once(Ok(texts))))
    }

    fn of(batches: impl Iterator<Item = Result<Texts, ArrowError>> + Send + 'static) -> SecondColumn {
        SecondColumn(Box::new(batches.flat_map(|batch| {
            let (texts, error) = batch.map_or_else(|error| (None, Some(error)), |texts| (Some(texts), None));
            texts.into_iter().flat_map(|Texts(array)| copied_rows(array)).map(Ok).chain(error.map(Err))
        })))
    }

    /// The rows beside the next `count` of the first column.
    pub fn take(&mut self, count: usize) -> Result<Vec<Row>, ArrowError> {
        (0..count).map(|_| self.0.next().unwrap_or_else(|| Err(unequal_lengths("first")))).collect()
    }

    /// To be called when the first column has ended.
    pub fn expect_end(&mut self) -> Result<(), ArrowError> {
        self.0.next().map_or(Ok(()), |row| row.and(Err(unequal_lengths("second"))))
    }
}

fn copied_rows(array: ArrayRef) -> impl Iterator<Item = Row> {
    (0..array.len()).step_by(ROWS_AT_ONCE).flat_map(move |start| {
        let mut rows = Vec::new();
        let part = Texts(array.slice(start, ROWS_AT_ONCE.min(array.len() - start)));
        part.for_each(|row| rows.push(row.map(<[u8]>::to_vec)));
        rows
    })
}

fn unequal_lengths(longer: &str) -> ArrowError {
    ArrowError::InvalidArgumentError(format!("the columns must be of one length, and the {longer} is longer"))
}
