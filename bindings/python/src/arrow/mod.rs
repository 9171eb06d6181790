//! Columns to and from Python, through [Arrow's PyCapsule interface]. It is the only foreign interface here.
//!
//! [Arrow's PyCapsule interface]: https://arrow.apache.org/docs/format/CDataInterface/PyCapsuleInterface.html

#[allow(unsafe_code)]
mod c_stream;
mod export;
#[allow(unsafe_code)]
mod import;
mod second;
mod texts;

use std::ffi::CStr;

use arrow_array::ArrayRef;
use arrow_schema::{ArrowError, DataType, Field};
pub use export::{Array, Stream};
pub use import::{import_array, import_stream};
use pyo3::PyErr;
use pyo3::exceptions::PyValueError;
pub use second::SecondColumn;
pub use texts::{Holds, Texts};

const SCHEMA_CAPSULE: &CStr = c"arrow_schema";
const ARRAY_CAPSULE: &CStr = c"arrow_array";
const STREAM_CAPSULE: &CStr = c"arrow_array_stream";

type Batches = Box<dyn Iterator<Item = Result<ArrayRef, ArrowError>> + Send>;

/// A column with no name, which may hold nulls.
fn field(data_type: &DataType) -> Field {
    Field::new("", data_type.clone(), true)
}

pub fn python_error(error: ArrowError) -> PyErr {
    PyValueError::new_err(if let ArrowError::InvalidArgumentError(why) = error { why } else { error.to_string() })
}
