//! Arrow's C stream over arrays of any type. `arrow-array` exports only streams of whole tables.
//!
//! Safety rests on the interface's rules: a consumer calls one callback at a time, passes the stream that the callback
//! came from and room for the result, and calls nothing after `release`. Until then the private data is a live `State`.

use std::ffi::{CString, c_char, c_int};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use arrow_array::ffi::{FFI_ArrowArray, FFI_ArrowSchema};
use arrow_array::ffi_stream::FFI_ArrowArrayStream;
use arrow_schema::{ArrowError, Field};

use super::Batches;

/// The `errno` of a failed read. It is 5 on every platform.
const EIO: c_int = 5;

struct State {
    field: Field,
    batches: Batches,
    last_error: Option<CString>,
}

pub(super) fn new(field: Field, batches: Batches) -> FFI_ArrowArrayStream {
    let state = Box::into_raw(Box::new(State { field, batches, last_error: None }));
    // SAFETY: the callbacks below keep the interface's rules, and expect a `State`, which is `Send`.
    unsafe {
        FFI_ArrowArrayStream::new_unchecked(
            Some(get_schema),
            Some(get_next),
            Some(get_last_error),
            Some(release),
            state.cast(),
        )
    }
}

/// Writes what `produce` gives to `out`, or keeps its error. A panic must not unwind into the consumer.
unsafe fn answer<T>(
    stream: *mut FFI_ArrowArrayStream,
    out: *mut T,
    produce: impl FnOnce(&mut State) -> Result<T, ArrowError>,
) -> c_int {
    // SAFETY: the state is live, and no other callback is running.
    let state = unsafe { &mut *(*stream).private_data().cast::<State>() };
    let message = match catch_unwind(AssertUnwindSafe(|| produce(state))) {
        Ok(Ok(value)) => {
            // SAFETY: `out` is room for a `T`, and holds nothing that needs dropping.
            unsafe { out.write(value) };
            return 0;
        }
        Ok(Err(error)) => error.to_string(),
        Err(_) => "fenlint panicked".to_owned(),
    };
    state.last_error = CString::new(message).ok();
    EIO
}

unsafe extern "C" fn get_schema(stream: *mut FFI_ArrowArrayStream, out: *mut FFI_ArrowSchema) -> c_int {
    // SAFETY: these are the consumer's own arguments.
    unsafe { answer(stream, out, |state| FFI_ArrowSchema::try_from(&state.field)) }
}

unsafe extern "C" fn get_next(stream: *mut FFI_ArrowArrayStream, out: *mut FFI_ArrowArray) -> c_int {
    let next = |state: &mut State| match state.batches.next() {
        Some(batch) => Ok(FFI_ArrowArray::new(&batch?.to_data())),
        // A released array marks the end.
        None => Ok(FFI_ArrowArray::empty()),
    };
    // SAFETY: these are the consumer's own arguments.
    unsafe { answer(stream, out, next) }
}

unsafe extern "C" fn get_last_error(stream: *mut FFI_ArrowArrayStream) -> *const c_char {
    // SAFETY: the state is live, and keeps the message until the next call.
    let state = unsafe { &*(*stream).private_data().cast::<State>() };
    state.last_error.as_ref().map_or(ptr::null(), |message| message.as_ptr())
}

unsafe extern "C" fn release(stream: *mut FFI_ArrowArrayStream) {
    // SAFETY: the state came from `Box::into_raw`. Writing an empty stream marks this one as released, without
    // running its destructor, which would call this again.
    unsafe {
        drop(Box::from_raw((*stream).private_data().cast::<State>()));
        stream.write(FFI_ArrowArrayStream::empty());
    }
}
