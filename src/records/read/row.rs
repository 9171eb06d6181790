//! What a reader yields. Every span is one of the block.

use crate::grammar::{Form, Game, Lead, Moves};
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
    /// A game with no FEN, which is known by the text in `span`.
    Game {
        span: Span,
        game: Option<Game>,
    },
    /// Moves of the record or the game that starts at `owner`, and that they come after among the parts.
    Moves {
        owner: usize,
        moves: Moves,
        /// The index of their column among those of moves.
        column: usize,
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
            Part::Game { span, .. } => Span::point(span.start),
            Part::Moves { owner: at, .. } | Part::Unplayed(at, _) => Span::point(at),
        }
    }

    /// Whether it is a record, or a game that may give some.
    pub(super) fn is_record(&self) -> bool {
        matches!(self, Part::Record(_) | Part::Game { .. })
    }

    /// Puts `parts` in the order of the text, with moves after their owner.
    pub(super) fn sort(parts: &mut [Part]) {
        parts.sort_by_key(|part| (part.claim().start, matches!(part, Part::Moves { .. })));
    }

    /// The moves of `parts[index]`, each with its column.
    #[inline]
    pub(in crate::records) fn moves_of(parts: &[Part], index: usize) -> impl Iterator<Item = (Moves, usize)> {
        let start = parts[index].claim().start;
        parts[index + 1..].iter().map_while(move |part| match *part {
            Part::Moves { owner, moves, column } if owner == start => Some((moves, column)),
            _ => None,
        })
    }

    /// The same, column by column. In JSON a record may have a column several times, and only the first starts from it.
    pub(in crate::records) fn chains_of(parts: &[Part], index: usize) -> Vec<(Moves, usize)> {
        let mut all: Vec<_> = Part::moves_of(parts, index).collect();
        all.sort_by_key(|&(_, column)| column);
        for chain in all.chunk_by_mut(|a, b| a.1 == b.1) {
            if let [(Moves { lead: first @ Lead::AfterOthers, .. }, _), _, ..] = chain {
                *first = Lead::FromPosition;
            }
        }
        all
    }
}

/// Where a record is written, and how to read it.
#[derive(Clone, Copy)]
pub(in crate::records) struct RecordText {
    pub(in crate::records) span: Span,
    pub(in crate::records) form: Form,
    /// Whether it may be within quotes, a tag, an address or a command.
    pub(super) is_packaged: bool,
    pub(in crate::records) slot: Slot,
}

impl RecordText {
    pub(super) fn bare(span: Span, form: Form) -> RecordText {
        RecordText { span, form, is_packaged: false, slot: Slot::Main }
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
    /// In one of two columns or keys that are paired. `group` tells its row, or its object, from its neighbours.
    Paired {
        is_other: bool,
        group: u64,
    },
    /// In this key of a JSON object. `object` tells that from the row's others, if all of its keys are in the row.
    Key {
        key: Span,
        object: Option<u64>,
    },
}
