//! Turns a fault about squares into a diagnostic that points at their characters.

use crate::chess::{Bitboard, bitboard};
use crate::fen::FieldName;
use crate::fen::Values;
use crate::rules::Locate;
use crate::rules::{Diagnostic, Fault, Note};

/// More labels than this hide the line. The board still marks every square.
const MOST_LABELS: usize = 8;

pub(super) struct Locator<'a> {
    pub(super) values: &'a Values,
    pub(super) places: &'a dyn Locate,
}

impl Locator<'_> {
    pub(super) fn at_field(&self, fault: Fault, name: FieldName) -> Diagnostic {
        Diagnostic::new(fault, self.places.field(name))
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
        let in_text_order = bitboard::squares(squares.swap_bytes()).map(|square| square.flipped()).take(MOST_LABELS);
        in_text_order.fold(diagnostic.marking(squares), |diagnostic, square| match self.places.square(square) {
            Some((span, piece)) => diagnostic.with_label(span, Note::Square(square, piece)),
            None => diagnostic,
        })
    }
}
