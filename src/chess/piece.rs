use std::fmt;
use std::ops::Not;

use super::Bitboard;
use super::bitboard::rank;

/// White or Black. `!color` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// Written in upper case; starts on ranks 1 and 2.
    White,
    /// Written in lower case; starts on ranks 7 and 8.
    Black,
}

impl Color {
    pub(crate) const ALL: [Color; 2] = [Color::White, Color::Black];

    /// The rank that is `nth` from this colour's own edge, both counted from 0.
    pub(crate) const fn rank(self, nth: u8) -> u8 {
        nth ^ (7 * self as u8)
    }

    pub(crate) const fn rank_mask(self, nth: u8) -> Bitboard {
        rank(self.rank(nth))
    }

    /// `set` moved one rank the way this colour's pawns go.
    pub(crate) const fn forward(self, set: Bitboard) -> Bitboard {
        match self {
            Color::White => set << 8,
            Color::Black => set >> 8,
        }
    }

    /// An ASCII letter in this colour's case.
    pub(crate) const fn case(self, letter: u8) -> u8 {
        match self {
            Color::White => letter.to_ascii_uppercase(),
            Color::Black => letter.to_ascii_lowercase(),
        }
    }

    pub(crate) const fn of_letter(letter: u8) -> Color {
        if letter.is_ascii_uppercase() { Color::White } else { Color::Black }
    }

    pub(crate) const fn adjective(self) -> &'static str {
        ["white", "black"][self as usize]
    }
}

impl Not for Color {
    type Output = Color;

    fn not(self) -> Color {
        match self {
            Color::White => Color::Black,
            Color::Black => Color::White,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["White", "Black"][*self as usize])
    }
}

/// A kind of piece, of either colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// `P` or `p`.
    Pawn,
    /// `N` or `n`.
    Knight,
    /// `B` or `b`.
    Bishop,
    /// `R` or `r`.
    Rook,
    /// `Q` or `q`.
    Queen,
    /// `K` or `k`.
    King,
}

impl Role {
    pub(crate) const ALL: [Role; 6] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];

    pub(crate) const fn name(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self as usize]
    }

    pub(crate) const fn of(self, color: Color) -> Piece {
        Piece { color, role: self }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A piece or pawn. It displays in words, such as `white knight`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What it is.
    pub role: Role,
}

impl Piece {
    /// Its letter in a FEN.
    pub const fn letter(self) -> char {
        self.color.case(b"pnbrqk"[self.role as usize]) as char
    }

    /// The piece that a FEN writes as `letter`.
    pub const fn from_letter(letter: char) -> Option<Piece> {
        let role = match letter.to_ascii_lowercase() {
            'p' => Role::Pawn,
            'n' => Role::Knight,
            'b' => Role::Bishop,
            'r' => Role::Rook,
            'q' => Role::Queen,
            'k' => Role::King,
            _ => return None,
        };
        Some(role.of(Color::of_letter(letter as u8)))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.color.adjective(), self.role)
    }
}
