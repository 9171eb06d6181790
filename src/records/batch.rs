//! The work on one block that needs no other block, and so can be done on any thread.

use super::layout::Layout;
use super::read::{self, Block};
use super::record::Role;
use super::seen::Hashed;
use super::{Filter, PositionSet, Record, Settings, Summary, Task};
use crate::fen::{Convention, Fen, PositionKey};
use crate::fix::{Edits, fix_record};
use crate::text::Span;

/// What stays the same for all blocks of an input.
pub(super) struct Plan<'a> {
    pub(super) task: Task<'a>,
    pub(super) settings: Settings,
    pub(super) layout: Layout,
}

/// What the records of a block came to.
#[derive(Default)]
pub(super) struct Batch {
    pub(super) summary: Summary,
    /// Changes to the block, or to the listing where there is one.
    pub(super) edits: Edits,
    pub(super) entries: Vec<Entry>,
    /// The rows that a filter does not keep.
    pub(super) rejected: Vec<Span>,
    /// The FENs of a shape whose rows are not kept, a line each.
    pub(super) listing: Vec<u8>,
    /// The row that a filter is weighing.
    weighing: Option<Weighing>,
}

/// A record that must be held against the earlier ones.
pub(super) struct Entry {
    /// `None` for a record with an error, which protects its row.
    pub(super) identity: Option<Identity>,
    pub(super) line: u64,
    /// Its row in the block, or its line in the listing.
    pub(super) row: Span,
}

pub(super) struct Identity {
    pub(super) position: Hashed<PositionKey>,
    pub(super) fen: Fen,
}

struct Weighing {
    row: Span,
    /// Whether a record has an error, or a position that must not be there.
    barred: bool,
    /// Whether a record has a position that must be there.
    wanted: bool,
}

impl Batch {
    /// Works through `block`, and shows each record to `each` once the task is done with it.
    pub(super) fn fill(&mut self, block: &Block, plan: &Plan<'_>, each: &mut dyn FnMut(&Record<'_>)) {
        let Plan { task, settings, layout } = plan;
        let lists_fens = task.lists_fens(layout.shape(), settings);
        let sought = if let Task::Find(fen) = task { Some((*fen, fen.key())) } else { None };
        self.summary = Summary::default();
        self.edits.clear();
        self.entries.clear();
        self.rejected.clear();
        self.listing.clear();

        let passed = read::records(block, layout, settings, &mut |record| {
            match (task, sought) {
                (Task::Fix, _) => self.fix(record, settings),
                (Task::Dedupe | Task::Duplicates, _) => self.identify(record, lists_fens),
                (Task::Convention, _) => self.note_spelling(record),
                (Task::Filter(filter), _) => self.weigh(record, filter),
                (Task::Positions, _) => self.list_position(record, settings),
                (_, Some((fen, key))) => record.matched = self.compare(record, fen, key),
                _ => {}
            }
            self.summary.count(record);
            if settings.count_hints {
                self.summary.count_hints(record);
            }
            each(record);
        });
        if let Task::Filter(filter) = task {
            self.settle_row();
            if filter.only_in.is_some() {
                self.rejected.extend(&passed.empty_rows);
                self.rejected.sort_by_key(|row| row.start);
            }
        }
        if !lists_fens && !passed.unfinished_rows.is_empty() {
            self.protect(&passed.unfinished_rows);
        }
        self.summary.count_passed(&passed);
    }

    /// Keeps `rows`, which are in order, from being taken for duplicates or making any.
    fn protect(&mut self, rows: &[Span]) {
        for entry in &mut self.entries {
            if rows.binary_search_by_key(&entry.row.start, |row| row.start).is_ok() {
                entry.identity = None;
            }
        }
    }

    #[inline]
    fn fix(&mut self, record: &mut Record<'_>, settings: &Settings) {
        if !record.doubtful {
            let before = self.edits.len();
            let fixed =
                fix_record(&mut record.report, record.offset, &settings.options, settings.changes, &mut self.edits);
            self.summary.changed += u64::from(self.edits.len() > before);
            self.summary.count_fixed(fixed);
        }
        self.summary.unreadable += u64::from(!record.report.is_valid());
    }

    fn identify(&mut self, record: &Record<'_>, lists_fens: bool) {
        if matches!(record.role, Role::Start | Role::BadMove) {
            // It is no position. Its error still protects its game.
            let protects = !lists_fens && !record.report.is_valid();
            return self.entries.extend(protects.then_some(Entry {
                identity: None,
                line: record.line,
                row: record.row,
            }));
        }
        let fen = record.report.fen();
        let row = if lists_fens { self.list(record, fen.as_ref()) } else { record.row };
        self.summary.unreadable += u64::from(fen.is_none());
        // A row whose position is followed by moves is a game, and equal starts do not make equal games.
        let is_game = !lists_fens && record.report.parsed.moves.is_some();
        let identity = fen.filter(|_| record.report.is_valid() && !is_game).map(Identity::of);
        self.entries.push(Entry { identity, line: record.line, row });
    }

    fn list(&mut self, record: &Record<'_>, fen: Option<&Fen>) -> Span {
        let start = self.listing.len();
        match fen {
            Some(fen) => fen.write_to(&mut self.listing),
            None => self.listing.extend(record.text().replace(['\r', '\n'], " ").bytes()),
        }
        self.listing.push(b'\n');
        Span::new(start, self.listing.len())
    }

    #[inline]
    fn list_position(&mut self, record: &Record<'_>, settings: &Settings) {
        let Some(mut fen) = record.position() else { return };
        if record.role == Role::Record {
            match fen.spelling(settings.changes.en_passant.unwrap_or(Convention::Legal)) {
                Some(spelled) => fen = spelled,
                None => self.summary.fixing.left_en_passant += 1,
            }
        }
        fen.write_to(&mut self.listing);
        self.listing.push(b'\n');
        self.summary.listed += 1;
    }

    /// Keeps the records that another convention would spell differently.
    fn note_spelling(&mut self, record: &Record<'_>) {
        let Some(fen) = record.report.fen().filter(|_| record.has_written_en_passant()) else { return };
        let open = fen.en_passant.is_none() && fen.spelling(Convention::Standard).is_none();
        self.summary.possible_pushes += u64::from(open);
        let respellable = match fen.en_passant {
            Some(_) => fen.double_push().is_some() && fen.capture_square().is_none(),
            // Whatever the clock, since the same position may come with a square and other counters.
            None => Fen { halfmove: 0, ..fen.clone() }.spelling(Convention::Standard).is_none(),
        };
        if respellable {
            self.entries.push(Entry { identity: Some(Identity::of(fen)), line: record.line, row: record.row });
        }
    }

    /// Whether the record holds the position that is sought.
    #[inline]
    fn compare(&mut self, record: &Record<'_>, sought: &Fen, key: PositionKey) -> bool {
        let values = &record.report.parsed.values;
        self.summary.unreadable += u64::from(!record.report.is_valid() && values.fen().is_none());
        if values.board.as_ref() != Some(&sought.board) || record.role == Role::Start {
            return false;
        }
        let matched = values.fen().is_some_and(|fen| fen.key() == key);
        match values.side {
            _ if matched => self.summary.matches += 1,
            Some(side) if side != sought.side => self.summary.with_other_side.add(record.line),
            _ if values.fen().is_some() => self.summary.with_other_rights.add(record.line),
            _ => {}
        }
        matched
    }

    #[inline]
    fn weigh(&mut self, record: &Record<'_>, filter: &Filter<'_>) {
        if self.weighing.as_ref().is_some_and(|earlier| earlier.row != record.row) {
            self.settle_row();
        }
        let row = self.weighing.get_or_insert(Weighing { row: record.row, barred: false, wanted: false });
        let is_in = |set: &PositionSet| record.position().is_some_and(|fen| set.contains(fen.key()));
        row.barred |= record.report.has_errors() || filter.not_in.is_some_and(is_in);
        row.wanted |= filter.only_in.is_none_or(is_in);
    }

    #[inline]
    fn settle_row(&mut self) {
        match self.weighing.take() {
            Some(Weighing { barred: false, wanted: true, .. }) => self.summary.kept_rows += 1,
            Some(Weighing { row, .. }) => self.rejected.push(row),
            None => {}
        }
    }
}

impl Identity {
    fn of(fen: Fen) -> Identity {
        Identity { position: Hashed::new(fen.key()), fen }
    }
}
