//! Where a record's values stand in its source.
//!
//! Nothing is kept of a field but its span. So when something points into a field, that field is read then.

use std::cell::OnceCell;

use super::characters::normalized::NormalizedText;
use super::parsed::Parsed;
use super::recovery::placement::Placement;
use super::recovery::rank::Symbol;
use super::recovery::square_map::lay_out;
use crate::chess::{Piece, Square};
use crate::fen::FieldName;
use crate::rules::Locate;
use crate::text::Span;

/// For each square that could be read, the character that covers it and the man on it.
type Squares = [Option<(Span, Option<Piece>)>; 64];

pub(crate) struct Places<'a> {
    source: &'a [u8],
    parsed: &'a Parsed,
    squares: OnceCell<Box<Squares>>,
}

impl Parsed {
    /// Where this record's values stand in `source`.
    pub(crate) fn places<'a>(&'a self, source: &'a [u8]) -> Places<'a> {
        Places { source, parsed: self, squares: OnceCell::new() }
    }
}

impl Places<'_> {
    fn text_of(&self, name: FieldName) -> NormalizedText<'_> {
        NormalizedText::new(self.source, self.parsed.field(name), self.parsed.form.escapes)
    }

    fn find_squares(&self) -> Box<Squares> {
        if let (false, Some(board)) = (self.parsed.has(FieldName::Placement), self.parsed.values.board) {
            // The board is only implied, as by `startpos`, so that word stands for every square.
            let square = |index: usize| Some((self.parsed.span, board.piece_at(Square::from_index(index as u8))));
            return Box::new(std::array::from_fn(square));
        }
        let mut squares = Box::new([None; 64]);
        let text = self.text_of(FieldName::Placement);
        lay_out(&Placement::at(text.bytes(), Span::new(0, text.bytes().len())), |first, span, symbol| {
            let piece = if let Symbol::Piece(piece) = symbol { Some(piece) } else { None };
            let files = first.file()..first.file() + symbol.squares();
            for square in files.filter_map(|file| Square::new(file, first.rank())) {
                squares[square.index()] = Some((text.origin(span), piece));
            }
        });
        squares
    }
}

impl Locate for Places<'_> {
    fn field(&self, name: FieldName) -> Span {
        self.parsed.field(name)
    }

    fn square(&self, square: Square) -> Option<(Span, Option<Piece>)> {
        self.squares.get_or_init(|| self.find_squares())[square.index()]
    }

    fn castling_letter(&self, letter: u8) -> Span {
        let text = self.text_of(FieldName::Castling);
        let found = text.bytes().iter().position(|&written| written == letter);
        found.map_or(self.field(FieldName::Castling), |at| text.origin(Span::sized(at, 1)))
    }
}
