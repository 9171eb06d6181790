//! Taking a column from a Python object, without copying it.
//!
//! Safety rests on the interface's promise: a capsule of each name holds a pointer to a valid struct of that kind, and
//! the consumer may move the struct out if it leaves a released one behind, as `from_raw` does.

use arrow_array::ffi::{FFI_ArrowArray, FFI_ArrowSchema, from_ffi_and_data_type};
use arrow_array::ffi_stream::{ArrayStreamReader, FFI_ArrowArrayStream};
use arrow_array::{ArrayReader, make_array};
use arrow_schema::{ArrowError, DataType};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use super::{ARRAY_CAPSULE, Holds, SCHEMA_CAPSULE, STREAM_CAPSULE, Texts, python_error};

pub fn import_array(column: &Bound<'_, PyAny>, holds: Holds) -> PyResult<Texts> {
    let capsules = column.call_method0("__arrow_c_array__")?;
    let (schema, array): (Bound<'_, PyCapsule>, Bound<'_, PyCapsule>) = capsules.extract()?;
    let schema_pointer = schema.pointer_checked(Some(SCHEMA_CAPSULE))?.cast::<FFI_ArrowSchema>();
    let array_pointer = array.pointer_checked(Some(ARRAY_CAPSULE))?.cast::<FFI_ArrowArray>();

    // SAFETY: the capsule has the name of an array, and is alive.
    let array = unsafe { FFI_ArrowArray::from_raw(array_pointer.as_ptr()) };
    if array.is_released() {
        return Err(PyValueError::new_err("the Arrow array has already been read"));
    }
    // SAFETY: the capsule has the name of a schema, and outlives this borrow.
    let data_type = DataType::try_from(unsafe { schema_pointer.as_ref() }).map_err(python_error)?;
    require_strings(&data_type, holds)?;
    // SAFETY: the producer gave this type with this array.
    let data = unsafe { from_ffi_and_data_type(array, data_type) }.map_err(python_error)?;
    Ok(Texts(make_array(data)))
}

pub fn import_stream(
    column: &Bound<'_, PyAny>,
    holds: Holds,
) -> PyResult<impl Iterator<Item = Result<Texts, ArrowError>> + use<>> {
    let capsule = column.call_method0("__arrow_c_stream__")?.cast_into::<PyCapsule>()?;
    let pointer = capsule.pointer_checked(Some(STREAM_CAPSULE))?.cast::<FFI_ArrowArrayStream>();
    // SAFETY: the capsule has the name of a stream, and is alive.
    let batches = unsafe { ArrayStreamReader::from_raw(pointer.as_ptr()) }.map_err(python_error)?;
    require_strings(batches.field().data_type(), holds)?;
    Ok(batches.map(|batch| batch.map(Texts)))
}

fn require_strings(data_type: &DataType, holds: Holds) -> PyResult<()> {
    let found = match data_type {
        _ if Texts::can_read(data_type, holds) => return Ok(()),
        DataType::Struct(fields) => {
            let names: Vec<_> = fields.iter().map(|field| field.name()).collect();
            format!("a table or a struct; pass one of its columns, {names:?}")
        }
        other => other.to_string().to_lowercase(),
    };
    Err(PyTypeError::new_err(match holds {
        Holds::Fens => format!("a column of FENs must hold strings, not {found}"),
        Holds::Moves => format!("moves must be strings or lists of them, not {found}"),
    }))
}
