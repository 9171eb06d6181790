use std::error::Error;
use std::fmt;

use super::{printable, snippet};

/// Why a text or a value cannot be that part of a FEN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidValue {
    found: String,
    expected: &'static str,
    reason: String,
}

impl InvalidValue {
    pub(crate) fn new(found: &str, expected: &'static str, reason: impl Into<String>) -> InvalidValue {
        InvalidValue { found: printable(&snippet(found.as_bytes())), expected, reason: reason.into() }
    }
}

impl fmt::Display for InvalidValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` is not {}: {}", self.found, self.expected, self.reason)
    }
}

impl Error for InvalidValue {}
