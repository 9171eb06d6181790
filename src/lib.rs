//! Reads a chess position in Forsyth-Edwards Notation, points at exactly what is wrong with it, and says which
//! en-passant convention wrote it.
//!
//! ```
//! use fenlint::{Convention, Status, Verdict};
//!
//! let report = fenlint::check("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1");
//! assert_eq!(report.status(), Status::Ok);
//!
//! let en_passant = report.en_passant().unwrap();
//! assert_eq!(en_passant.verdict(), Verdict::Standard);
//! assert!(en_passant.spelling(Convention::Legal).unwrap().to_string().ends_with("b KQkq - 0 1"));
//! ```
//!
//! | To | Use | Feature |
//! | --- | --- | --- |
//! | validate a FEN | [`check()`], [`check_with`], [`check_bytes`] | |
//! | build, hold, compare or respell one | [`Fen`], [`PositionKey`], [`compare`], [`Sameness`] | `serde` to store it |
//! | embed the grammar in a nom parser | [`grammar`] | |
//! | fuzz chess code | `strategy` | `proptest` |
//! | test how another library plays a move and writes its FEN | [`conformance`] | |
//! | print carets, the board or JSON | `report` | `report`, `json` |
//! | hand on the JSON documents as types | `wire` | `json` |
//! | have the sentences in Arabic | [`Language`] | `arabic` |
//! | repair one | [`fix()`], [`fix_with`] | |
//! | check the cells of a data frame | [`embedding`] | |
//! | check, fix, search, filter or deduplicate a file | `records` | `records` |
//!
//! The default feature, `cli`, builds the `fenlint` program. A library should set `default-features = false`.

#![deny(unsafe_code)]
#![warn(missing_docs)]
// The lower layers hold a few things that only the higher features use. The default build still finds dead code.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

/// Runs the README's Rust example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

mod check;
mod chess;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod conformance;
pub mod embedding;
mod fen;
mod fix;
mod game;
pub mod generate;
pub mod grammar;
mod packaging;
#[cfg(feature = "records")]
pub mod records;
#[cfg(any(feature = "report", feature = "json"))]
pub mod report;
mod rules;
mod semantic;
#[cfg(feature = "proptest")]
pub mod strategy;
mod text;
#[cfg(feature = "json")]
pub mod wire;
mod words;

pub use check::{
    AfterMoves, Field, Options, ParseFenError, Report, SelectRulesError, Status, check, check_bytes, check_with,
};
pub use chess::{Attempt, Board, Color, Outcome, Piece, Role, Square, Variant, Wing};
pub use fen::{Castling, Convention, Fen, FieldName, PositionKey};
pub use fix::{CastlingNotation, Changes, Counters, FixError, fix, fix_with};
pub use game::State;
#[cfg(feature = "proptest")]
pub use proptest;
pub use rules::{Advice, Diagnostic, Fact, Fix, Group, Hint, HintKind, Related, Rule, Severity};
pub use semantic::{By, Cause, Comparison, Difference, EnPassant, Relation, Sameness, SamenessKey, Verdict, compare};
pub use text::InvalidValue;
pub use words::{FrontEnd, Language, NoPosition};
pub use {nom, nom_locate};
