//! Comparing two records by their text as well as their values.

use super::Report;
use crate::fen::FieldName;
use crate::semantic::{Comparison, compare};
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
        for name in FieldName::ALL {
            let (first, second) = (self.field_text(name), other.field_text(name));
            if first != second {
                let explanation = format!("{} and {} mean the same {}", quoted(first), quoted(second), name.words());
                comparison.add_spelling(name, explanation);
            }
        }
        let (first, second) = (&self.source[self.span()], &other.source[other.span()]);
        if first != second && comparison.differences().is_empty() {
            let shared = first.iter().zip(second).take_while(|(a, b)| a == b).count();
            let next = self.fields().find(|field| field.span().end > self.span().start + shared);
            let name = next.map_or(FieldName::Fullmove, |field| field.name());
            comparison.add_spelling(name, format!("the text beside the {} differs", name.words()));
        }
        Some(comparison)
    }

    fn field_text(&self, name: FieldName) -> &[u8] {
        self.parsed.field(name).of(self.source)
    }
}

fn quoted(field: &[u8]) -> String {
    if field.is_empty() { "no field".to_owned() } else { format!("`{}`", printable(&snippet(field))) }
}
