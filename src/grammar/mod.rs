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
//! [`recover`] reads any text as a FEN, and gives spanned tokens and every mistake. [`recover_epd`] does so for EPD.

// Read `productions` first: it is the grammar, and needs nothing below it. A record goes this way from `read`:
//
//   source -> characters -> recovery -> diagnosis -> parsed
//        \------- accelerator, if it is clean -------/

// The strict grammar, and its published form.
mod productions;
mod strict;

// What the other parts share: characters, a record's surroundings and reach, and the result.
mod characters;
mod ending;
pub(crate) mod epd;
mod extent;
mod form;
pub(crate) mod moves;
mod parsed;
mod places;
mod tail_moves;

// Broken text: the cheapest way to read it, and then its reports and fixes.
mod diagnosis;
mod recovery;

// Clean text, quickly.
mod accelerator;

// The ways in.
mod read;
#[cfg(test)]
mod tests;
mod tokens;

pub(crate) use accelerator::leading_fen;
pub(crate) use characters::alphabet::{self, begins_counters, width};
pub(crate) use characters::escapes::Escapes;
pub(crate) use characters::normalized::NormalizedText;
pub(crate) use ending::{Ending, GLANCE, ending};
pub(crate) use extent::words;
pub(crate) use form::{Bounds, Form, Game};
pub(crate) use moves::{Lead, Moves};
pub(crate) use parsed::Parsed;
pub(crate) use productions::operations::quoted_operands;
pub(crate) use recovery::fields::looks_like;
pub(crate) use recovery::placement::is_a_board_in_any_notation;
pub use strict::{castling, en_passant, fen, fullmove, halfmove, placement, position, side};
pub(crate) use tail_moves::MoveOperation;
pub use tokens::{Recovered, Token, TokenKind, recover, recover_epd};

/// The normative grammar, in the ABNF of RFC 5234 and RFC 7405.
pub const ABNF: &str = include_str!("../../grammar/fen.abnf");
