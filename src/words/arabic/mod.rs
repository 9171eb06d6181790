//! The Arabic, which a model wrote. Its terms are those of [`glossary`].

mod advice;
mod comparison;
mod conformance;
mod en_passant;
mod explanation;
mod finding;
pub(crate) mod glossary;
pub(crate) mod grammar;
mod play;
mod rules;
