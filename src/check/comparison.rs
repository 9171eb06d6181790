//! Comparing two records by their text as well as their values.

use super::Report;
use crate::fen::FieldName;
use crate::semantic::{Comparison, Contrast, compare};
use crate::text::{printable, snippet};

impl Report<'_> {
    /// Says how two checked FENs differ, if both can be read with certainty.
    ///
    /// [`compare`] sees only values. This also sees the text within any packaging, so the two are
    /// [`Identical`](crate::Relation::Identical) only if that is. No allowed or denied rule changes the result.
    ///
    /// ```
    /// use fenlint::{Relation, check};
    ///
    /// let a = check("r3k2r/8/8/4p3/4P3/8/8/R3K2R w KQkq - 0 1");
    /// let b = check("r3k2r/8/8/4p3/4P3/8/8/R3K2R w QKqk - 0 0");
    /// assert_eq!(a.compare(&b).unwrap().relation(), Relation::SameRecord);
    /// ```
    pub fn compare(&self, other: &Report<'_>) -> Option<Comparison> {
        let mut comparison = compare(&self.fen()?, &other.fen()?);
        for field in FieldName::ALL.into_iter().filter(|&field| self.field_text(field) != other.field_text(field)) {
            match [self, other].map(|report| report.written_counter(field)) {
                [a, b] if a.is_some() != b.is_some() => comparison.redescribe(field, Contrast::Counter { field, a, b }),
                _ => {
                    let [a, b] = [self, other].map(|report| printable(&snippet(report.field_text(field))));
                    comparison.add_spelling(field, Contrast::Spelling { field, a, b });
                }
            }
        }
        let (first, second) = (&self.source[self.span()], &other.source[other.span()]);
        if first != second && comparison.differences().is_empty() {
            let shared = first.iter().zip(second).take_while(|(a, b)| a == b).count();
            let next = self.fields().find(|field| field.span().end > self.span().start + shared);
            let name = next.map_or(FieldName::Fullmove, |field| field.name());
            comparison.add_spelling(name, Contrast::Separator(name));
        }
        Some(comparison)
    }

    fn field_text(&self, name: FieldName) -> &[u8] {
        self.parsed.field(name).of(self.source)
    }

    fn written_counter(&self, name: FieldName) -> Option<u32> {
        let counter = match name {
            FieldName::Halfmove => self.parsed.values.halfmove,
            FieldName::Fullmove => self.parsed.values.fullmove,
            _ => None,
        };
        counter.filter(|_| self.parsed.has(name))
    }
}
