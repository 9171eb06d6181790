//! Results that any Arrow library can take.
//!
//! A capsule owns its struct. If the consumer does not move it out, dropping the capsule releases it. The interface
//! lets a producer ignore `requested_schema`, and leave the cast to the consumer.

use std::sync::{Mutex, PoisonError};

use arrow_array::ffi::{FFI_ArrowArray, FFI_ArrowSchema};
use arrow_array::{ArrayRef, new_empty_array};
use arrow_schema::{ArrowError, DataType};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use super::{ARRAY_CAPSULE, Batches, SCHEMA_CAPSULE, STREAM_CAPSULE, c_stream, field, python_error};

type Capsule<'py> = Bound<'py, PyCapsule>;

#[pyclass(frozen, module = "fenlint._native")]
pub struct Array(pub ArrayRef);

#[pymethods]
impl Array {
    fn __len__(&self) -> usize {
        self.0.len()
    }

    #[pyo3(signature = (requested_schema=None))]
    fn __arrow_c_array__<'py>(
        &self,
        py: Python<'py>,
        requested_schema: Option<Bound<'py, PyAny>>,
    ) -> PyResult<(Capsule<'py>, Capsule<'py>)> {
        _ = requested_schema;
        let schema = FFI_ArrowSchema::try_from(field(self.0.data_type())).map_err(python_error)?;
        let array = FFI_ArrowArray::new(&self.0.to_data());
        Ok((
            PyCapsule::new_with_value(py, schema, SCHEMA_CAPSULE)?,
            PyCapsule::new_with_value(py, array, ARRAY_CAPSULE)?,
        ))
    }
}

/// Batches that are worked out as they are read. They can be read once.
#[pyclass(frozen, module = "fenlint._native")]
pub struct Stream {
    data_type: DataType,
    batches: Mutex<Option<Batches>>,
}

impl Stream {
    pub fn new(
        data_type: DataType,
        batches: impl Iterator<Item = Result<ArrayRef, ArrowError>> + Send + 'static,
    ) -> Stream {
        Stream { data_type, batches: Mutex::new(Some(Box::new(batches))) }
    }

    fn take(&self) -> PyResult<Batches> {
        let mut batches = self.batches.lock().unwrap_or_else(PoisonError::into_inner);
        batches.take().ok_or_else(|| PyValueError::new_err("the stream has already been read"))
    }
}

#[pymethods]
impl Stream {
    /// Every batch, and at least one, so that an empty result has a type. Other threads run meanwhile, and Ctrl+C is
    /// heard between batches.
    fn read_all(&self, py: Python<'_>) -> PyResult<Vec<Array>> {
        let mut batches = self.take()?;
        let mut arrays = Vec::new();
        while let Some(batch) = py.detach(|| batches.next()) {
            arrays.push(Array(batch.map_err(python_error)?));
            py.check_signals()?;
        }
        if arrays.is_empty() {
            arrays.push(Array(new_empty_array(&self.data_type)));
        }
        Ok(arrays)
    }

    #[pyo3(signature = (requested_schema=None))]
    fn __arrow_c_stream__<'py>(
        &self,
        py: Python<'py>,
        requested_schema: Option<Bound<'py, PyAny>>,
    ) -> PyResult<Capsule<'py>> {
        _ = requested_schema;
        PyCapsule::new_with_value(py, c_stream::new(field(&self.data_type), self.take()?), STREAM_CAPSULE)
    }
}
