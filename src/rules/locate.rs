use crate::chess::{Piece, Square};
use crate::fen::FieldName;
use crate::text::Span;

/// Where the values of a record are written. This is all that a rule knows of the text.
pub(crate) trait Locate {
    /// The span of a field, which is empty if the field is not written.
    fn field(&self, name: FieldName) -> Span;

    /// The character that covers `square`, and the man that it stands for, if that part of the board can be read.
    fn square(&self, square: Square) -> Option<(Span, Option<Piece>)>;

    /// Where `letter` stands in the castling field.
    fn castling_letter(&self, letter: u8) -> Span;
}
