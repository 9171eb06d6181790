//! The integration tests, in one binary so that they link once.

mod abnf;
mod allocation;
mod api;
mod bounds;
mod cases;
mod command_line;
mod docs;
mod embedding;
mod files;
mod games;
mod hints;
mod history;
mod in_place;
mod lints;
mod notations;
mod packaging;
mod properties;
mod recovery;
mod rendering;
mod rewriting;
mod scale;
mod soundness;
mod strategies;
mod support;
mod verdict;
