//! The slips that a record can have, and what each costs.

use crate::fen::FieldName;
use crate::text::Span;

/// How much repair a reading needs. Only the order of sums matters.
pub(super) type Cost = u32;

/// One plain slip. So much is also paid for a word that cannot be read, for fields that are left out, and for text
/// that may not follow the record.
pub(super) const SLIP: Cost = 10;
/// A field whose meaning is plain, such as `W` or `01`.
pub(super) const MISSPELLING: Cost = 1;
/// A word that cannot be read, and is too long for one slip to have made it of the field, pays this as well.
pub(super) const TOO_LONG: Cost = 1;
/// A tail that starts with a number is allowed, but that number is more likely a counter.
pub(super) const NUMBER_LEFT_OVER: Cost = 3;

/// A mistake in how the fields are laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::grammar) struct Slip {
    pub(in crate::grammar) kind: SlipKind,
    place: Place,
}

/// A span in four bytes, since a reading is copied at each step. No more than about a thousand bytes are ever read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Place {
    start: u16,
    end: u16,
}

impl Place {
    pub(super) fn of(span: Span) -> Place {
        Place { start: span.start as u16, end: span.end as u16 }
    }

    pub(super) fn span(self) -> Span {
        Span::new(self.start.into(), self.end.into())
    }
}

/// Each is shown by an example, in which `K` is a placement. A separator's field is the one after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::grammar) enum SlipKind {
    /// `12. K w - - 0 1`
    #[default]
    TextBefore,
    /// `K w w - - 0 1`
    Repeated(FieldName),
    /// `K w - - - 0 1`
    SpareDash,
    /// `K w x - - 0 1`
    SpareWord,
    /// `K - w - 0 1`
    Swapped(FieldName, FieldName),
    /// `K w KQ kq - 0 1`
    SpaceInside(FieldName),
    /// `K w KQkq- 0 1`
    LostSpace(FieldName),
    /// `K wK Qkq - 0 1`. Its span is the space and the character that it has changed places with.
    MovedSpace,
    /// Any whitespace but one space.
    Whitespace(FieldName),
    /// `K_w_-_-_0_1`, as a web address or a table leaves it.
    ForeignSeparator(FieldName),
    /// `K/w - - 0 1`: any one character in a space's place.
    StraySeparator(FieldName),
    /// `K w - - 2+3 0 1`, which is no slip but three-check.
    CheckCounts,
}

impl SlipKind {
    /// Those above [`SLIP`] fit nearly any text, so they give way to the slips that explain more.
    fn cost(self) -> Cost {
        use SlipKind::*;
        match self {
            Whitespace(_) | CheckCounts => 0,
            Repeated(_) | SpareDash | Swapped(..) => SLIP,
            SpaceInside(_) | LostSpace(_) | MovedSpace | ForeignSeparator(_) => SLIP,
            StraySeparator(_) => SLIP + 1,
            TextBefore | SpareWord => SLIP + 2,
        }
    }
}

impl Slip {
    pub(super) fn new(kind: SlipKind, span: Span) -> Slip {
        Slip { kind, place: Place::of(span) }
    }

    pub(in crate::grammar) fn span(self) -> Span {
        self.place.span()
    }

    /// A slip that only repeats an earlier one is the same mistake, and costs nothing more.
    pub(super) fn cost_after(self, earlier: &[Slip], text: &[u8]) -> Cost {
        if earlier.iter().any(|&earlier| self.repeats(earlier, text)) { 0 } else { self.kind.cost() }
    }

    fn repeats(self, earlier: Slip, text: &[u8]) -> bool {
        use SlipKind::*;
        match (earlier.kind, self.kind) {
            (LostSpace(_), LostSpace(_)) | (ForeignSeparator(_), ForeignSeparator(_)) => true,
            (StraySeparator(_), StraySeparator(_)) => earlier.span().of(text) == self.span().of(text),
            (SpaceInside(one), SpaceInside(other)) => one == other,
            _ => false,
        }
    }

    /// The one slip that this and `next` are, if they are a spare space and a lost one, a character apart.
    pub(super) fn as_moved_space_with(self, next: Slip) -> Option<Slip> {
        let span = match (self.kind, next.kind) {
            (_, SlipKind::LostSpace(_)) if self.is_one_spare_space() && self.span().end + 1 == next.span().start => {
                Span::new(self.span().end - 1, next.span().start)
            }
            (SlipKind::LostSpace(_), _) if next.is_one_spare_space() && self.span().end + 1 == next.span().start => {
                Span::new(self.span().start, next.span().start + 1)
            }
            _ => return None,
        };
        Some(Slip::new(SlipKind::MovedSpace, span))
    }

    fn is_one_spare_space(self) -> bool {
        matches!((self.kind, self.span().len()), (SlipKind::SpaceInside(_), 1) | (SlipKind::Whitespace(_), 2))
    }
}
