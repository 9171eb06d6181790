//! One rank of a placement, whatever is wrong with it.

use crate::chess::Piece;
use crate::grammar::characters::alphabet::{is_blank, piece_of};
use crate::text::Span;

/// What a character of a rank is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::grammar) enum Symbol {
    Piece(Piece),
    /// This many empty squares.
    Run(u8),
    /// An empty square, in a placement that writes them all so.
    Dot,
    Whitespace,
    /// A `/` that divides nothing, since it is spare or out of place.
    Slash,
    /// Any other character.
    Stray(u8),
}

impl Symbol {
    #[inline]
    fn of(byte: u8, has_dots: bool) -> Symbol {
        match (byte, piece_of(byte)) {
            (_, Some(piece)) => Symbol::Piece(piece),
            (b'1'..=b'8', _) => Symbol::Run(byte - b'0'),
            (b'.', _) if has_dots => Symbol::Dot,
            (b'/', _) => Symbol::Slash,
            _ if is_blank(byte) => Symbol::Whitespace,
            _ => Symbol::Stray(byte),
        }
    }

    /// How many squares it is known to cover.
    pub(in crate::grammar) fn squares(self) -> u8 {
        match self {
            Symbol::Run(squares) => squares,
            Symbol::Piece(_) | Symbol::Dot => 1,
            Symbol::Whitespace | Symbol::Slash | Symbol::Stray(_) => 0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::grammar) struct Rank<'a> {
    pub(in crate::grammar) span: Span,
    pub(in crate::grammar) text: &'a [u8],
    has_dots: bool,
    /// How many squares its men, digits and dots cover.
    pub(in crate::grammar) squares: u32,
    /// How many of its characters have no place in a placement, whitespace aside.
    pub(in crate::grammar) strays: u32,
    /// How many of its digits follow another.
    pub(in crate::grammar) adjacent_digits: u32,
    pub(in crate::grammar) has_whitespace: bool,
}

impl<'a> Rank<'a> {
    /// Counts what `span` of `text` holds. `has_dots` says that a `.` is an empty square.
    pub(super) fn at(text: &'a [u8], span: Span, has_dots: bool) -> Rank<'a> {
        let text = span.of(text);
        let mut rank = Rank { span, text, has_dots, squares: 0, strays: 0, adjacent_digits: 0, has_whitespace: false };
        let mut follows_a_digit = false;
        // No branch on what each character is, since that cannot be predicted.
        for &byte in text {
            let is_digit = matches!(byte, b'1'..=b'8');
            let is_square = piece_of(byte).is_some() | has_dots & (byte == b'.');
            rank.squares += u32::from(is_digit) * u32::from(byte.wrapping_sub(b'0')) + u32::from(is_square);
            rank.strays += u32::from(!(is_digit | is_square | is_blank(byte) | (byte == b'/')));
            rank.adjacent_digits += u32::from(is_digit & follows_a_digit);
            rank.has_whitespace |= is_blank(byte);
            follows_a_digit = is_digit;
        }
        rank
    }

    /// Each character's place, and what it is.
    #[inline]
    pub(in crate::grammar) fn symbols(&self) -> impl Iterator<Item = (Span, Symbol)> + use<'a> {
        let has_dots = self.has_dots;
        self.text.iter().zip(self.span.start..).map(move |(&byte, at)| (Span::sized(at, 1), Symbol::of(byte, has_dots)))
    }

    pub(in crate::grammar) fn is_blank(&self) -> bool {
        self.squares + self.strays == 0
    }

    /// Whether it is 8 squares, with no stray character.
    pub(in crate::grammar) fn adds_up(&self) -> bool {
        self.squares == 8 && self.strays == 0
    }

    /// Whether it is 8 squares if each stray character is a man.
    pub(in crate::grammar) fn adds_up_with_strays(&self) -> bool {
        self.squares + self.strays == 8
    }
}
