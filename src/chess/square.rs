use std::fmt;

use super::Bitboard;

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

    pub(crate) const fn file_letter(self) -> u8 {
        b'a' + self.file()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(self.file_letter()), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
