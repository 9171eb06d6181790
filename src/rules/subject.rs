//! The record that the rules examine, and how a fault about its squares comes to point at their characters.

use super::{Diagnostic, Fault, Note};
use crate::chess::{Bitboard, Piece, Square, Variant, bitboard};
use crate::fen::{FieldName, Values};
use crate::text::Span;

/// More labels than this hide the line. The board still marks every square.
const MOST_LABELS: usize = 8;

/// Where the values of a record are written. This is all that a rule knows of the text.
pub(crate) trait Locate {
    /// The span of a field, which is empty if the field is not written.
    fn field(&self, name: FieldName) -> Span;

    /// The character that covers `square`, and the man that it stands for, if that part of the board can be read.
    fn square(&self, square: Square) -> Option<(Span, Option<Piece>)>;

    /// Where `letter` stands in the castling field.
    fn castling_letter(&self, letter: u8) -> Span;
}

#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub(crate) values: &'a Values,
    pub(crate) places: &'a dyn Locate,
    pub(crate) variant: Variant,
    /// The fields after this many may be absent.
    pub(crate) min_fields: u8,
}

impl Subject<'_> {
    /// Whether the field is not written, and need not be.
    pub(super) fn may_omit(&self, name: FieldName) -> bool {
        name as u8 >= self.min_fields && self.places.field(name).is_empty()
    }

    pub(super) fn at_field(&self, fault: impl Into<Fault>, name: FieldName) -> Diagnostic {
        Diagnostic::new(fault, self.places.field(name))
    }

    /// Points at the side to move, or at a board that stands alone.
    pub(super) fn at_side(&self, fault: impl Into<Fault>) -> Diagnostic {
        let is_written = !self.places.field(FieldName::Side).is_empty();
        self.at_field(fault, if is_written { FieldName::Side } else { FieldName::Placement })
    }

    /// Points at the first of `men` in the text, and labels the others.
    pub(super) fn at_men(&self, fault: impl Into<Fault>, men: Bitboard) -> Diagnostic {
        let mut diagnostic = self.labelling(self.at_field(fault, FieldName::Placement), men);
        if !diagnostic.labels.is_empty() {
            diagnostic.span = diagnostic.labels.remove(0).span;
        }
        diagnostic
    }

    /// Marks `squares`, and labels each with what stands on it.
    pub(super) fn labelling(&self, diagnostic: Diagnostic, squares: Bitboard) -> Diagnostic {
        let mut diagnostic = diagnostic.marking(squares);
        let in_text_order = bitboard::squares(squares.swap_bytes()).map(|square| square.flipped());
        for square in in_text_order.take(MOST_LABELS) {
            if let Some((span, piece)) = self.places.square(square) {
                diagnostic = diagnostic.with_label(span, Note::Square(square, piece));
            }
        }
        diagnostic
    }
}
