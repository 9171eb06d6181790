//! The grammar of FEN as [`nom`] parsers.
//!
//! [`fen`], [`position`] and the parser of each field are strict: they accept what [`ABNF`] accepts, and leave the rest
//! of the input alone. They run on `&str`, on `&[u8]`, and on a [`LocatedSpan`](nom_locate::LocatedSpan) of either. An
//! error's input starts at the field that failed.
//!
//! ```
//! use fenlint::Fen;
//! use fenlint::nom::{IResult, Parser, bytes::complete::tag, sequence::preceded};
//!
//! fn position(input: &str) -> IResult<&str, Fen> {
//!     preceded(tag("position fen "), fenlint::grammar::fen).parse(input)
//! }
//!
//! let (rest, fen) = position("position fen 4k3/8/8/8/8/8/4P3/4K3 w - - 5 39 moves e2e4").unwrap();
//! assert_eq!((rest, fen.fullmove()), (" moves e2e4", 39));
//! ```
//!
//! [`recover`] reads any text, and gives spanned tokens and every mistake.

// A record goes this way, and `read` is where it starts:
//
//   source -> normalized -> productions -> tree -> diagnosis -> parsed
//        \-------------- accelerator, if it is clean -----------/
//
// Each module imports only from the groups above its own.

// Characters, and plain data.
pub(crate) mod alphabet;
mod compatible_forms;
mod escapes;
mod form;
mod lookalike;
mod normalized;
mod parsed;
mod tree;

// The tolerant grammar.
mod productions;

// What is read off the tree.
mod ending;
pub(crate) mod epd;
mod square_map;

mod accelerator;
mod diagnosis;

// The ways in.
mod places;
mod read;
mod strict;
#[cfg(test)]
mod tests;
mod tokens;

pub(crate) use accelerator::leading_fen;
pub(crate) use alphabet::{begins_counters, width};
pub(crate) use ending::{Ending, GLANCE, ending};
pub(crate) use escapes::Escapes;
pub(crate) use form::{Bounds, Form, Game};
pub(crate) use normalized::NormalizedText;
pub(crate) use parsed::{Moves, Parsed};
pub(crate) use productions::assignment::looks_like;
pub(crate) use productions::placement::is_a_board_in_any_notation;
pub(crate) use productions::quotes::starts_with_curly_quote;
pub(crate) use productions::words::words;
pub use strict::{castling, en_passant, fen, fullmove, halfmove, placement, position, side};
pub use tokens::{Recovered, Token, TokenKind, recover};

/// The normative grammar, in the ABNF of RFC 5234 and RFC 7405.
pub const ABNF: &str = include_str!("../../grammar/fen.abnf");
