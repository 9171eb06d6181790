//! Comparing two records by their text as well as their values.

use super::Report;
use crate::fen::{Fen, FieldName};
use crate::semantic::{By, Comparison, Contrast, Relation, Sameness};
use crate::text::{printable, snippet};

impl Report<'_> {
    /// Says how two checked FENs differ, if both can be read with certainty.
    ///
    /// [`compare`](crate::compare) sees only values. This also sees the text within any packaging, so the two are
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
        self.compare_by(other, By::Record).filter(|comparison| comparison.by == By::Record)
    }

    /// The same under any [`Sameness`], if the fields that it compares are certain. A record that
    /// [may stop short](crate::Options::min_fields) of a position, and does, is compared as far as it goes.
    ///
    /// ```
    /// use fenlint::{By, Cause, Options, Relation, check_with};
    ///
    /// let options = Options::new().min_fields(1);
    /// let (truth, seen) = (check_with("4k3/8/8/8/8/8/4P3/4K3 b - - 3 9", &options), "3K4/3P4/8/8/8/8/8/3k4");
    /// let comparison = truth.compare_by(&check_with(seen, &options), By::Board).unwrap();
    /// assert_eq!((comparison.relation(), comparison.cause()), (Relation::Different, Some(Cause::TurnedRound)));
    /// assert_eq!(comparison.differences()[0].squares().count(), 6);
    /// ```
    pub fn compare_by(&self, other: &Report<'_>, sameness: impl Into<Sameness>) -> Option<Comparison> {
        let sameness: Sameness = sameness.into();
        let ((a, by_a), (b, by_b)) = (self.compared(sameness.by)?, other.compared(sameness.by)?);
        let mut comparison = Comparison::of(&a, &b, sameness.at_most(by_a).at_most(by_b));
        if comparison.by <= By::Position && comparison.relation() != Relation::Mirrored {
            self.add_spellings(other, &mut comparison);
        }
        Some(comparison)
    }

    /// The record as it is compared `by` that, or by as much of that as it has.
    #[inline]
    pub(crate) fn compared(&self, by: By) -> Option<(Fen, By)> {
        let parsed = &self.parsed;
        if let Some(fen) = by.read(&parsed.values) {
            return Some((fen, by));
        }
        let stops_short = parsed.is_certain() && !parsed.has(FieldName::EnPassant);
        let looser = if parsed.has(FieldName::Side) { By::BoardAndSide } else { By::Board };
        Some((looser.read(&parsed.values).filter(|_| stops_short)?, looser))
    }

    /// Whether it is a board, or a board and a side, and no more.
    pub(crate) fn is_too_short(&self) -> bool {
        self.parsed.values.board.is_some() && !self.parsed.has(FieldName::Castling)
    }

    /// Adds the differences that only the text shows.
    fn add_spellings(&self, other: &Report<'_>, comparison: &mut Comparison) {
        comparison.differs_in_packaging = self.source != other.source;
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
