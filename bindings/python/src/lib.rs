//! `fenlint._native`: the engine, as the Python package calls it. Its types are in `python/fenlint/_native.pyi`.

#![deny(unsafe_code)]

mod arrow;
mod columns;
mod engine;
mod files;
mod generate;
mod names;
mod reader;
mod rows;
mod text;

use std::ffi::OsString;
use std::io::{self, Write};

use pyo3::prelude::*;

/// Runs the `fenlint` program, and gives its exit code.
#[pyfunction]
fn run_program(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| {
        let code = fenlint::cli::run_with(&arguments);
        // Rust does this at the end of its own `main`, and Python cannot.
        _ = io::stdout().flush();
        code
    })
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<arrow::Array>()?;
    module.add_class::<arrow::Stream>()?;
    module.add_class::<engine::Engine>()?;
    module.add_class::<generate::Tape>()?;
    module.add_function(wrap_pyfunction!(files::check_file, module)?)?;
    module.add_function(wrap_pyfunction!(run_program, module)?)
}
