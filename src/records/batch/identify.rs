//! The records that are to be held against earlier ones.

use super::Worker;
use crate::fen::{Convention, Fen};
use crate::records::Record;
use crate::records::key_map::Key;
use crate::records::read::{RowOutcome, Slot, finder};
use crate::records::record::Role;
use crate::semantic::Sameness;
use crate::text::{self, Span};

pub(in crate::records) struct Entry {
    /// `None` for a record whose row may not be dropped.
    pub(in crate::records) identity: Option<Identity>,
    pub(in crate::records) line: u64,
    /// Its row in the block, or its line in the listing.
    pub(in crate::records) row: Span,
}

pub(in crate::records) struct Identity {
    /// Of the record or of its mirror, whichever stands for both.
    pub(in crate::records) position: Key,
    pub(in crate::records) is_mirrored: bool,
    pub(in crate::records) fen: Fen,
    /// 0 but for the further columns of a table, each of which is held only against itself.
    pub(in crate::records) column: usize,
}

impl Identity {
    #[inline]
    fn of(fen: Fen, slot: Slot, sameness: Sameness) -> Identity {
        let column = if let Slot::Column(index) = slot { index + 1 } else { 0 };
        let (representative, is_mirrored) = sameness.representative(&fen);
        Identity { position: Key::of_position(&representative.key()), is_mirrored, fen, column }
    }
}

impl Worker<'_> {
    #[inline]
    pub(super) fn identify(&mut self, record: &Record<'_>) {
        let (report, line) = (&record.report, record.line());
        if matches!(record.role, Role::Start | Role::Game | Role::BadMove) {
            // It is no position. Its error still protects its game.
            let protects = !self.lists_fens && (!report.is_valid() || report.has_faulty_moves());
            return self.batch.entries.extend(protects.then_some(Entry { identity: None, line, row: Span::default() }));
        }
        let row = match report.fen() {
            _ if !self.lists_fens => Span::default(),
            Some(fen) => self.list(|listing| fen.write_to(listing)),
            None => self.list_text(&report.source[report.span()]),
        };
        let fen = record.position(self.sameness.by);
        if fen.is_none() {
            self.batch.summary.count_uncompared(report);
        }
        // A row whose position is followed by moves is a game, and equal starts do not make equal games.
        let is_game = !self.lists_fens && report.parsed.moves.is_some();
        let identity =
            fen.filter(|_| report.is_valid() && !is_game).map(|fen| Identity::of(fen, record.slot, self.sameness));
        self.batch.entries.push(Entry { identity, line, row });
    }

    /// Tells the row's entries where it lies. One that was not read whole neither is a duplicate nor makes any.
    #[inline]
    pub(super) fn end_entries(&mut self, row: &RowOutcome<'_>) {
        if self.lists_fens {
            // A listing has no rows to keep, so it takes the boards that were not read as they are.
            for board in row
                .unread
                .iter()
                .flat_map(|unread| finder::boards(unread.of(self.bytes)).map(|it| it.shifted(unread.start)))
            {
                self.list_text(board.of(self.bytes));
            }
            return;
        }
        let is_whole = row.unread.is_empty() && !row.has_null_move;
        for entry in &mut self.batch.entries[self.first_entry_of_row..] {
            entry.row = row.span;
            if !is_whole {
                entry.identity = None;
            }
        }
        self.first_entry_of_row = self.batch.entries.len();
    }

    fn list_text(&mut self, text: &[u8]) -> Span {
        self.list(|listing| listing.extend(text::decode(text).replace(['\r', '\n'], " ").bytes()))
    }

    /// Adds a line to the listing, and gives its span.
    fn list(&mut self, write: impl FnOnce(&mut Vec<u8>)) -> Span {
        let listing = &mut self.batch.listing;
        let start = listing.len();
        write(listing);
        listing.push(b'\n');
        Span::new(start, listing.len())
    }

    /// Keeps the records that another convention would spell differently.
    pub(super) fn note_spelling(&mut self, record: &Record<'_>) {
        let Some(fen) = record.report.fen().filter(|_| record.has_written_en_passant()) else { return };
        if fen.en_passant.is_none() {
            let summary = &mut self.batch.summary;
            summary.possible_pushes += u64::from(fen.spelling(Convention::Standard).is_none());
            summary.possible_xfen_squares += u64::from(fen.spelling(Convention::Xfen).is_none());
        }
        let is_respellable = match fen.en_passant {
            Some(_) => fen.double_push().is_some() && fen.capture_square().is_none(),
            // Whatever the clock, since the same position may come with a square and other counters.
            None => Fen { halfmove: 0, ..fen.clone() }.spelling(Convention::Standard).is_none(),
        };
        let identity = is_respellable.then(|| Identity::of(fen, record.slot, Sameness::default()));
        self.batch.entries.extend(identity.map(|it| Entry {
            identity: Some(it),
            line: record.line(),
            row: Span::default(),
        }));
    }
}
