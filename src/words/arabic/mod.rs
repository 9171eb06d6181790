//! The Arabic, which a model wrote. Its terms are those of [`glossary`].

mod advice;
mod comparison;
mod conformance;
#[cfg(feature = "records")]
mod diff;
mod en_passant;
mod explanation;
#[cfg(feature = "records")]
pub(crate) mod files;
mod finding;
pub(crate) mod glossary;
pub(crate) mod grammar;
mod play;
mod rules;
