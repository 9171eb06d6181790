use std::fmt;
use std::str::FromStr;

use super::Bitboard;
use crate::text::InvalidValue;

/// One of the 64 squares. It displays as its name, such as `e4`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square on `file` (0 is a) and `rank` (0 is rank 1), if both are below 8.
    ///
    /// ```
    /// assert_eq!(fenlint::Square::new(4, 3).unwrap().to_string(), "e4");
    /// ```
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        if file < 8 && rank < 8 { Some(Square::at(file, rank)) } else { None }
    }

    /// The file, from 0 for a to 7 for h.
    pub const fn file(self) -> u8 {
        self.0 & 7
    }

    /// The rank, from 0 for rank 1 to 7 for rank 8.
    pub const fn rank(self) -> u8 {
        self.0 >> 3
    }

    pub(crate) const fn at(file: u8, rank: u8) -> Square {
        Square::from_index(rank * 8 + file)
    }

    pub(crate) const fn from_index(index: u8) -> Square {
        Square(index & 63)
    }

    pub(crate) const fn index(self) -> usize {
        (self.0 & 63) as usize
    }

    pub(crate) const fn bit(self) -> Bitboard {
        1 << self.index()
    }

    /// The same file, with the ranks in reverse.
    pub(crate) const fn flipped(self) -> Square {
        Square(self.0 ^ 56)
    }

    pub(crate) fn name(self) -> &'static str {
        const NAMES: &str = concat!(
            "a1b1c1d1e1f1g1h1",
            "a2b2c2d2e2f2g2h2",
            "a3b3c3d3e3f3g3h3",
            "a4b4c4d4e4f4g4h4",
            "a5b5c5d5e5f5g5h5",
            "a6b6c6d6e6f6g6h6",
            "a7b7c7d7e7f7g7h7",
            "a8b8c8d8e8f8g8h8",
        );
        &NAMES[2 * self.index()..][..2]
    }

    pub(crate) const fn file_letter(self) -> u8 {
        b'a' + self.file()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Takes a name such as `e4`, in lower case.
impl FromStr for Square {
    type Err = InvalidValue;

    fn from_str(name: &str) -> Result<Square, InvalidValue> {
        match *name.as_bytes() {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Ok(Square::at(file - b'a', rank - b'1')),
            _ => Err(InvalidValue::new(name, "a square", "a square is a letter from a to h and a digit from 1 to 8")),
        }
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
