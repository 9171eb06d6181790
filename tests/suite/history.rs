//! The history rules that search.
