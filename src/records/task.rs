//! The work on one record that needs no other record, and so can be done on any thread.

use super::rewrite::rewrite;
use super::seen::Hashed;
use super::{Layout, Record, Settings, Shape, Summary};
use crate::chess::Square;
use crate::fen::{Convention, Fen};
use crate::fix::Edits;
use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Check,
    Fix,
    Dedupe,
    Convention,
}

/// What some records of a block came to.
pub(crate) struct Batch {
    pub(crate) summary: Summary,
    pub(super) edits: Edits,
    pub(super) entries: Vec<Entry>,
    /// The FENs of a shape without rows, a line each.
    pub(super) listing: Vec<u8>,
}

impl Default for Batch {
    fn default() -> Batch {
        Batch { summary: Summary::new(Shape::Fen), edits: Edits::default(), entries: Vec::new(), listing: Vec::new() }
    }
}

/// A record that must be held against the earlier ones.
pub(super) struct Entry {
    pub(super) key: Hashed,
    pub(super) square: Option<Square>,
    pub(super) line: u64,
    /// Its row in the block, or its line in the listing.
    pub(super) row: Span,
}

impl Task {
    #[inline]
    pub(crate) fn visit(self, record: &mut Record<'_>, settings: &Settings, layout: &Layout, batch: &mut Batch) {
        match self {
            Task::Check => {}
            Task::Fix => rewrite(record, settings, &mut batch.edits, &mut batch.summary),
            Task::Dedupe => batch.add_for_dedupe(record, settings, layout),
            Task::Convention => batch.add_for_convention(record),
        }
        batch.summary.count(record);
    }
}

impl Batch {
    fn add_for_dedupe(&mut self, record: &Record<'_>, settings: &Settings, layout: &Layout) {
        let fen = record.report.fen();
        let row = if layout.shape.has_rows() { record.row } else { self.list(record, fen.as_ref()) };
        self.summary.unreadable += u64::from(fen.is_none());
        self.entries.extend(fen.map(|fen| Entry {
            key: Hashed::new(&fen, settings.ignore_counters),
            square: fen.en_passant,
            line: record.line,
            row,
        }));
    }

    fn list(&mut self, record: &Record<'_>, fen: Option<&Fen>) -> Span {
        let start = self.listing.len();
        match fen {
            Some(fen) => self.listing.extend(fen.to_string().bytes()),
            None => self.listing.extend(&record.report.source[record.report.span()]),
        }
        self.listing.push(b'\n');
        Span::new(start, self.listing.len())
    }

    /// Keeps the records that another convention would spell differently.
    fn add_for_convention(&mut self, record: &Record<'_>) {
        let Some(fen) = record.report.fen() else { return };
        let open = fen.en_passant.is_none() && fen.spelling(Convention::Standard).is_none();
        self.summary.possible_pushes += u64::from(open);
        let respellable = match fen.en_passant {
            Some(_) => fen.double_push().is_some() && fen.capture_square().is_none(),
            // Whatever the clock, since the same position may come with a square and other counters.
            None => crate::fen::candidates(&fen.board, fen.side, 0).next().is_some(),
        };
        if respellable {
            self.entries.push(Entry {
                key: Hashed::new(&fen, true),
                square: fen.en_passant,
                line: record.line,
                row: record.row,
            });
        }
    }
}
