//! Reading one record: through the accelerator if it is clean, and otherwise through recovery.

use super::form::Form;
use super::parsed::Parsed;
use super::{accelerator, diagnosis};
use crate::fen::FieldName;
use crate::text::Span;

impl Parsed {
    /// Reads `span` of `source` as one record. This value is large, so it is filled where it lies.
    #[inline]
    pub(crate) fn read(&mut self, source: &[u8], span: Span, form: Form) {
        if !self.read_clean(source, span, form) {
            self.read_with_mistakes(source, span, form);
        }
    }

    /// Reads a record that [`read_clean`](Self::read_clean) has declined.
    pub(crate) fn read_with_mistakes(&mut self, source: &[u8], span: Span, form: Form) {
        *self = diagnosis::read(source, span, form);
    }

    /// Reads the record if its fields plainly have no mistake, and says whether it did.
    #[inline]
    pub(crate) fn read_clean(&mut self, source: &[u8], span: Span, form: Form) -> bool {
        if !accelerator::record(self, source, span, form) {
            return false;
        }
        let tail = Span::new(self.span.end, self.end);
        let needs_counters = !self.has(FieldName::Halfmove) && !tail.is_empty();
        if needs_counters && !accelerator::counter_operations(self, source, tail) {
            diagnosis::read_counter_operations(source, tail, self);
        }
        true
    }
}
