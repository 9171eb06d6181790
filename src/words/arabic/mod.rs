//! The Arabic, which a model wrote. Its terms are those of [`glossary`].
#![allow(dead_code)]

mod advice;
mod conformance;
pub(crate) mod glossary;
pub(crate) mod grammar;
