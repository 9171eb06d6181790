//! One way to read a record: where each field is, which slips that takes, and what they cost.

use std::borrow::Cow;

use super::slip::{Cost, Place, SLIP, Slip, SlipKind};
use crate::fen::FieldName;
use crate::grammar::characters::alphabet::is_blank;
use crate::text::Span;

/// Two for each field. A reading that needs more is no explanation.
const MOST_SLIPS: usize = 12;

/// A reading of the text up to `end`. It is a value, so backtracking has nothing to undo.
#[derive(Clone, Copy, Debug)]
pub(in crate::grammar) struct Reading {
    /// In the order of [`FieldName::ALL`], and empty for a field that is not written.
    fields: [Place; 6],
    slips: [Slip; MOST_SLIPS],
    slip_count: u8,
    pub(in crate::grammar) end: usize,
    pub(super) cost: Cost,
    /// How many of its mistakes it has no repair for.
    pub(in crate::grammar) unexplained: u8,
    /// How many of the six places lie behind it, written or left out.
    pub(super) places_passed: usize,
    /// A field whose place another has taken, and that other, in whose place it must therefore stand.
    pub(super) displaced: Option<(FieldName, FieldName)>,
}

impl Reading {
    pub(super) fn starting_at(start: usize) -> Reading {
        Reading {
            fields: Default::default(),
            slips: Default::default(),
            slip_count: 0,
            end: start,
            cost: 0,
            unexplained: 0,
            places_passed: 0,
            displaced: None,
        }
    }

    pub(in crate::grammar) fn field(&self, name: FieldName) -> Option<Span> {
        Some(self.fields[name as usize].span()).filter(|span| !span.is_empty())
    }

    /// The fields that are written, in the order of [`FieldName::ALL`].
    pub(in crate::grammar) fn fields(&self) -> impl DoubleEndedIterator<Item = (FieldName, Span)> {
        FieldName::ALL.into_iter().filter_map(|name| Some((name, self.field(name)?)))
    }

    /// In the order of the text.
    pub(in crate::grammar) fn slips(&self) -> &[Slip] {
        &self.slips[..self.slip_count.into()]
    }

    /// The field whose place comes next, unless all six are passed.
    pub(super) fn next_place(&self) -> Option<FieldName> {
        FieldName::ALL.get(self.places_passed).copied()
    }

    /// Whether the place of `name` lies behind it.
    pub(super) fn is_past(&self, name: FieldName) -> bool {
        self.places_passed > name as usize
    }

    /// Whether the two take the same words for the same fields, wherever those stand.
    pub(super) fn agrees_with(&self, other: &Reading, text: &[u8]) -> bool {
        let words = |reading: &Reading| reading.fields.map(|field| field.span().of(text));
        words(self) == words(other)
    }

    /// Takes `span` for the field `name`, in the next place.
    pub(super) fn with_field(mut self, name: FieldName, span: Span) -> Reading {
        self.fields[name as usize] = Place::of(span);
        (self.end, self.places_passed) = (span.end, self.places_passed + 1);
        self
    }

    /// Notes a slip and pays for it.
    pub(super) fn with_slip(mut self, kind: SlipKind, span: Span, text: &[u8]) -> Reading {
        let mut slip = Slip::new(kind, span);
        self.end = self.end.max(span.end);
        if let Some((&last, earlier)) = self.slips().split_last()
            && let Some(moved) = last.as_moved_space_with(slip)
        {
            self.cost -= last.cost_after(earlier, text);
            (self.slip_count, slip) = (self.slip_count - 1, moved);
        }
        self.cost += slip.cost_after(self.slips(), text);
        match self.slips.get_mut(usize::from(self.slip_count)) {
            Some(free) => (*free, self.slip_count) = (slip, self.slip_count + 1),
            None => self.cost = UNAFFORDABLE,
        }
        self
    }

    /// Leaves out the fields before `name`, which is one mistake however many they are.
    pub(super) fn skipping_to(self, name: FieldName) -> Reading {
        Reading { places_passed: name as usize, ..self.paying(SLIP) }
    }

    pub(super) fn awaiting(self, displaced: Option<(FieldName, FieldName)>) -> Reading {
        Reading { displaced, ..self }
    }

    pub(super) fn paying(self, cost: Cost) -> Reading {
        Reading { cost: self.cost + cost, ..self }
    }

    /// Pays for a mistake that it has no repair for.
    pub(super) fn with_unexplained_mistake(self) -> Reading {
        Reading { unexplained: self.unexplained + 1, ..self.paying(SLIP) }
    }
}

/// More than any reading costs that can be held.
pub(super) const UNAFFORDABLE: Cost = Cost::MAX / 2;

/// The characters of a field, without any whitespace that has slipped into it.
pub(in crate::grammar) fn without_blanks(field: &[u8]) -> Cow<'_, [u8]> {
    if field.iter().copied().any(is_blank) {
        field.iter().copied().filter(|&byte| !is_blank(byte)).collect()
    } else {
        field.into()
    }
}
