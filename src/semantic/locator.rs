//! Turns a fault about squares into a diagnostic that points at their characters.

use std::cell::OnceCell;

use crate::chess::{Bitboard, bitboard};
use crate::diagnostic::{Diagnostic, Fault, Note, Span};
use crate::fen::FieldName;
use crate::grammar::{Parsed, SquareMap};

/// More labels than this hide the line. The board still marks every square.
const MOST_LABELS: usize = 8;

pub(super) struct Locator<'a> {
    source: &'a [u8],
    pub(super) parsed: &'a Parsed,
    map: OnceCell<Box<SquareMap<'a>>>,
}

impl<'a> Locator<'a> {
    pub(super) fn new(source: &'a [u8], parsed: &'a Parsed) -> Locator<'a> {
        Locator { source, parsed, map: OnceCell::new() }
    }

    pub(super) fn at_field(&self, fault: Fault, name: FieldName) -> Diagnostic {
        Diagnostic::new(fault, self.parsed.field(name))
    }

    /// Points at the first of `men` in the text, and labels the others.
    pub(super) fn at_men(&self, fault: Fault, men: Bitboard) -> Diagnostic {
        let mut diagnostic = self.labelling(self.at_field(fault, FieldName::Placement), men);
        if !diagnostic.labels.is_empty() {
            diagnostic.span = diagnostic.labels.remove(0).span;
        }
        diagnostic
    }

    /// Marks `squares`, and labels each with what stands on it.
    pub(super) fn labelling(&self, diagnostic: Diagnostic, squares: Bitboard) -> Diagnostic {
        if squares == 0 {
            return diagnostic;
        }
        let map = self.map.get_or_init(|| Box::new(SquareMap::new(self.source, self.parsed)));
        let in_text_order = bitboard::squares(squares.swap_bytes()).map(|square| square.flipped()).take(MOST_LABELS);
        in_text_order.fold(diagnostic.marking(squares), |diagnostic, square| match map.get(square) {
            Some((span, piece)) => diagnostic.with_label(span, Note::Square(square, piece)),
            None => diagnostic,
        })
    }

    /// Where `letter` stands in the castling field.
    pub(super) fn castling_letter(&self, letter: u8) -> Span {
        self.parsed.find(self.source, FieldName::Castling, letter)
    }
}
