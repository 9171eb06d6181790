//! What the grammar hands to the rest of the crate.

use super::form::Form;
use super::moves::Moves;
use crate::fen::{FieldName, Values};
use crate::rules::Diagnostic;
use crate::text::Span;

/// What could be read of a record. A value is `None` unless it is certain. Spans are offsets into the source.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Parsed {
    /// The record's own text, without packaging or an allowed tail.
    pub(crate) span: Span,
    /// Where the allowed tail ends.
    pub(crate) end: usize,
    /// Empty for a field that is not written.
    pub(crate) fields: [Span; 6],
    pub(crate) form: Form,
    pub(crate) values: Values,
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// The moves of its packaging, or of `FEN moves …`. They lead to the position that the text stands for.
    pub(crate) moves: Option<Moves>,
    /// Whether the counters, though they can be read, may be another column's numbers.
    pub(super) counters_may_be_a_column: bool,
}

impl Parsed {
    /// The most bytes that are examined as a FEN.
    pub(crate) const LONGEST: usize = 1024;
    pub(crate) const MOST_DIAGNOSTICS: usize = 32;

    /// A record of which nothing is known but its place.
    pub(crate) fn unread(span: Span, form: Form) -> Parsed {
        Parsed { span, end: span.end, form, ..Parsed::default() }
    }

    /// A record of which nothing is known but its place and why it cannot be read.
    pub(crate) fn mistaken(span: Span, form: Form, diagnostic: Diagnostic) -> Parsed {
        Parsed { diagnostics: vec![diagnostic], ..Parsed::unread(span, form) }
    }

    /// Sets all but the values and their places, for a record with no mistake.
    #[inline(always)]
    pub(crate) fn finish_clean(&mut self, span: Span, end: usize, form: Form) {
        (self.span, self.end, self.form) = (span, end, form);
        (self.moves, self.counters_may_be_a_column) = (None, false);
        self.diagnostics.clear();
    }

    pub(crate) fn field(&self, name: FieldName) -> Span {
        self.fields[name as usize]
    }

    pub(crate) fn has(&self, name: FieldName) -> bool {
        !self.field(name).is_empty()
    }

    /// Whether the safe fixes leave no doubt about any field that is written or required.
    pub(crate) fn is_certain(&self) -> bool {
        let Values { board, side, castling, en_passant, halfmove, fullmove } = self.values;
        let known = [
            board.is_some(),
            side.is_some(),
            castling.is_some(),
            en_passant.is_some(),
            halfmove.is_some(),
            fullmove.is_some(),
        ];
        !self.counters_may_be_a_column && known.iter().take(self.fields_needed()).all(|&is_known| is_known)
    }

    /// How many fields, from the first, must be known: those that the form requires, and any before a written one.
    fn fields_needed(&self) -> usize {
        let through_last_written = self.fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
        through_last_written.max(usize::from(self.form.min_fields))
    }

    /// Puts the diagnostics in column order, and keeps the first few.
    pub(crate) fn sort_diagnostics(&mut self) {
        self.diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
        self.diagnostics.truncate(Parsed::MOST_DIAGNOSTICS);
    }
}
