//! The grammar of FEN as [`nom`] parsers.
//!
//! [`fen`] and the parser of each field are strict: they accept what [`ABNF`] accepts, and leave the rest of the input
//! alone. They run on `&str`, on `&[u8]`, and on a [`LocatedSpan`](nom_locate::LocatedSpan) of either. An error's
//! input starts at the field that failed.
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

// Each field's file holds its production, on bytes, and what to do with a field that the production refuses. Recovery
// only locates fields and explains refusals: what is well formed is decided by the productions alone.
mod align;
mod castling;
mod clean;
mod counter;
mod en_passant;
pub(crate) mod epd;
mod form;
mod lookalike;
mod placement;
mod record;
mod recovery;
pub(crate) mod resemblance;
mod side;
mod square_map;
mod tokens;
mod words;

use nom::error::Error;
use nom::{AsBytes, IResult, Input};

pub(crate) use clean::Escapes;
pub(crate) use counter::begins as begins_counters;
pub(crate) use form::{Bounds, Form, Game};
pub(crate) use placement::width;
pub(crate) use record::Parsed;
pub(crate) use resemblance::{Ending, ending};
pub use tokens::{Recovered, Token, TokenKind, recover};

use crate::chess::{Board, Color, Square};
use crate::fen::{Castling, Fen};

/// The normative grammar, in the ABNF of RFC 5234 and RFC 7405.
pub const ABNF: &str = include_str!("../../grammar/fen.abnf");

type Step<'a, T> = IResult<&'a [u8], T>;

/// Runs a production on any kind of input with a single advance, which is what costs time on located input.
#[inline]
fn lift<I: Input + AsBytes, T>(input: I, production: fn(&[u8]) -> Step<'_, T>) -> IResult<I, T> {
    let bytes = input.as_bytes();
    // A production consumes only ASCII, so this is a character boundary.
    let at = |rest: &[u8]| input.take_from(bytes.len() - rest.len());
    match production(bytes) {
        Ok((rest, value)) => Ok((at(rest), value)),
        Err(failure) => Err(failure.map(|error| Error::new(at(error.input), error.code))),
    }
}

/// The value of `text`, if `production` takes all of it.
fn whole<T>(production: fn(&[u8]) -> Step<'_, T>, text: &[u8]) -> Option<T> {
    production(text).ok().filter(|(rest, _)| rest.is_empty()).map(|(_, value)| value)
}

/// `fen = placement " " side " " castling " " en-passant " " halfmove " " fullmove`
pub fn fen<I: Input + AsBytes>(input: I) -> IResult<I, Fen> {
    lift(input, record::fen)
}

/// `placement = rank 7( "/" rank )`, where each rank covers 8 squares.
pub fn placement<I: Input + AsBytes>(input: I) -> IResult<I, Board> {
    lift(input, placement::placement)
}

/// `side = %s"w" / %s"b"`
pub fn side<I: Input + AsBytes>(input: I) -> IResult<I, Color> {
    lift(input, side::side)
}

/// `castling = "-" / white-rights [ black-rights ] / black-rights`
pub fn castling<I: Input + AsBytes>(input: I) -> IResult<I, Castling> {
    lift(input, castling::castling)
}

/// `en-passant = "-" / file ( "3" / "6" )`
pub fn en_passant<I: Input + AsBytes>(input: I) -> IResult<I, Option<Square>> {
    lift(input, en_passant::en_passant)
}

/// `halfmove = counter`
pub fn halfmove<I: Input + AsBytes>(input: I) -> IResult<I, u32> {
    lift(input, counter::counter)
}

/// `fullmove = counter`
pub fn fullmove<I: Input + AsBytes>(input: I) -> IResult<I, u32> {
    lift(input, counter::counter)
}
