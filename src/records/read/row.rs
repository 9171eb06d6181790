//! What a reader yields. Every span is one of the block.

use crate::grammar::{Form, Game};
use crate::records::{PassedOver, Unread};
use crate::text::Span;

/// What is kept or dropped as a whole: a line, a row of a table, a JSON value, a game.
#[derive(Clone, Copy)]
pub(in crate::records) struct Row<'a> {
    /// With its line ending.
    pub(in crate::records) span: Span,
    /// What the reader claims of it, in order.
    pub(in crate::records) parts: &'a [Part],
    /// Whether it is an item of the data even if it has no record, as a game is and a comment is not.
    pub(in crate::records) is_data: bool,
}

impl<'a> Row<'a> {
    /// A row that is data only if it has a record.
    pub(super) fn new(span: Span, parts: &'a [Part]) -> Row<'a> {
        Row { span, parts, is_data: false }
    }
}

#[derive(Clone, Copy)]
pub(in crate::records) enum Part {
    Record(RecordText),
    /// The movetext of a game that is to be played from the usual position.
    Game {
        moves: Span,
        game: Option<Game>,
    },
    /// Moves that start here, and that nothing asks to play.
    Unplayed(usize, PassedOver),
    /// Text whose boards, if it has any, are no records.
    PassedOver(Span, PassedOver),
    Unread(Span, Unread),
}

impl Part {
    /// The text that it accounts for.
    pub(super) fn claim(&self) -> Span {
        match *self {
            Part::Record(RecordText { span, .. }) | Part::PassedOver(span, _) | Part::Unread(span, _) => span,
            // A board among moves is no move.
            Part::Game { moves, .. } => Span::point(moves.start),
            Part::Unplayed(at, _) => Span::point(at),
        }
    }
}

/// Where a record is written, and how to read it.
#[derive(Clone, Copy)]
pub(in crate::records) struct RecordText {
    pub(super) span: Span,
    pub(super) form: Form,
    /// Whether it may be within quotes, a tag, an address or a command.
    pub(super) is_packaged: bool,
    /// The movetext of the game that is to be played from it.
    pub(super) moves: Option<Span>,
    pub(in crate::records) slot: Slot,
}

impl RecordText {
    pub(super) fn bare(span: Span, form: Form) -> RecordText {
        RecordText { span, form, is_packaged: false, moves: None, slot: Slot::Main }
    }

    pub(super) fn packaged(span: Span, form: Form) -> RecordText {
        RecordText { is_packaged: true, ..RecordText::bare(span, form) }
    }
}

/// Where a record stands in its row, if that matters to a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::records) enum Slot {
    Main,
    /// In a further column of FENs, which has this index among them.
    Column(usize),
    /// In this key of a JSON object. `object` tells that from the row's others, if all of its keys are in the row.
    Key {
        key: Span,
        object: Option<u64>,
    },
}
