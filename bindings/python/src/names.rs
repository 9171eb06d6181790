//! The values of parameters that Python gives by name.

use fenlint::embedding::Lead;
use fenlint::{Convention, Outcome, Variant};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pub fn variant(name: &str) -> PyResult<Variant> {
    choose("variant", name, &[Variant::Standard, Variant::Chess960], Variant::name)
}

pub fn convention(name: &str) -> PyResult<Convention> {
    choose("en_passant", name, &[Convention::Standard, Convention::Xfen, Convention::Legal], Convention::name)
}

pub fn lead(name: &str) -> PyResult<Lead> {
    let leads =
        [(Lead::FromPosition, "from-position"), (Lead::ToPosition, "to-position"), (Lead::EachAlone, "each-alone")];
    Ok(choose("lead", name, &leads, |(_, name)| name)?.0)
}

pub fn outcome(name: &str) -> PyResult<Outcome> {
    choose("outcome", name, &[Outcome::Legal, Outcome::InCheck, Outcome::Pinned, Outcome::Discovered], Outcome::name)
}

/// The choice that is called `name`, or a `ValueError` that lists them all.
pub fn choose<T: Copy>(parameter: &str, name: &str, choices: &[T], name_of: fn(T) -> &'static str) -> PyResult<T> {
    choices.iter().copied().find(|&choice| name_of(choice) == name).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&choice| name_of(choice)).collect();
        PyValueError::new_err(format!("{parameter} must be one of {names:?}, not {name:?}"))
    })
}
