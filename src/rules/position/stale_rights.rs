//! What the three castling rules share.

use crate::chess::{Bitboard, Color};
use crate::fen::{Castling, FieldName, Right};
use crate::rules::{Diagnostic, Fault, Subject};
use crate::text::Span;

/// The letters of one colour, as written.
pub(super) fn letters_of(castling: Castling, color: Color) -> String {
    castling.rights_of(color).map(|right| char::from(right.0)).collect()
}

/// Points at the `stale` rights and labels `squares`. Its unsafe fix drops those rights.
pub(super) fn dropping(
    subject: &Subject<'_>,
    fault: impl Into<Fault>,
    castling: Castling,
    stale: &[Right],
    squares: Bitboard,
) -> Diagnostic {
    let spans = stale.iter().map(|right| subject.places.castling_letter(right.0));
    let span = spans.reduce(|a, b| Span::new(a.start.min(b.start), a.end.max(b.end))).unwrap_or_default();
    let diagnostic = subject.labelling(Diagnostic::new(fault, span), squares);
    // With no side written before it, a remaining `b` would be taken for the side.
    if subject.places.field(FieldName::Side).is_empty() {
        return diagnostic;
    }
    let kept = Castling::from_letters(castling.rights().filter(|right| !stale.contains(right)).map(|right| right.0));
    diagnostic.with_fix(subject.places.field(FieldName::Castling), kept.to_string(), false)
}
