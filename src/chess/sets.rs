//! Sets of squares and of files, as a sentence lists them.

use std::fmt;

use super::{Bitboard, bitboard};
use crate::text::list;

/// A set of squares that displays as `a2, a3 and b2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Squares(pub(crate) Bitboard);

impl fmt::Display for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&list(bitboard::squares(self.0), "and"))
    }
}

/// A set of files that displays as `a, b and e`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Files(pub(crate) u8);

impl Files {
    pub(crate) fn letters(self) -> impl Iterator<Item = char> {
        bitboard::squares(self.0.into()).map(|square| char::from(square.file_letter()))
    }
}

impl fmt::Display for Files {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&list(self.letters(), "and"))
    }
}
