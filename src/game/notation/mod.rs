//! The productions of `grammar/moves.abnf`, each under its rule. They know nothing of the position.
//!
//! The input is bare bytes: a PGN file may be Latin-1, and keeping track of lines would cost more than playing the
//! moves. A span is the distance between the text and what a production leaves of it.

pub(super) mod command;
pub(super) mod pgn;
pub(super) mod san;
pub(super) mod tag;
pub(super) mod uci;

use nom::combinator::map_opt;
use nom::{Offset, Parser};

use crate::chess::{Role, Square, Wing};
use crate::text::Span;

/// A production either matches or does not, so its error says nothing.
pub(super) type Parsed<'a, T> = nom::IResult<&'a [u8], T, ()>;

/// A move as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Written {
    Step(Step),
    Castling(Wing),
    Null,
}

/// One man's move, with as much as the text says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    /// Without one, the man is whichever stands on the origin if that is given in full, and otherwise a pawn.
    pub(super) role: Option<Role>,
    pub(super) from_file: Option<u8>,
    pub(super) from_rank: Option<u8>,
    pub(super) captures: bool,
    pub(super) to: Square,
    pub(super) promotion: Option<Role>,
}

impl Step {
    pub(super) fn origin(self) -> Option<Square> {
        Some(Square::at(self.from_file?, self.from_rank?))
    }
}

/// One byte to which `meaning` gives a value. nom's `satisfy` and `one_of` misread bytes outside ASCII.
#[inline]
fn byte<'a, T>(meaning: impl Fn(u8) -> Option<T>) -> impl Parser<&'a [u8], Output = T, Error = ()> {
    map_opt(nom::number::complete::u8, meaning)
}

/// One byte that passes `test`.
#[inline]
fn byte_if<'a>(test: impl Fn(u8) -> bool) -> impl Parser<&'a [u8], Output = u8, Error = ()> {
    byte(move |found| test(found).then_some(found))
}

/// The part of `text` that lies between two of its remainders.
#[inline]
fn span_between(text: &[u8], before: &[u8], after: &[u8]) -> Span {
    Span::new(text.offset(before), text.offset(after))
}
