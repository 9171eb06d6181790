//! The work on one block that needs no other block, and so can be done on any thread.

mod filter;
mod fix;
mod identify;

pub(super) use identify::{Entry, Identity};

use self::filter::RowVerdict;
use self::fix::ObjectKeys;
use super::layout::Layout;
use super::read::{self, Block, Part, RowOutcome, Sink};
use super::record::Role;
use super::{Record, Settings, Summary, Task};
use crate::fen::{BoardText, Convention, Fen};
use crate::fix::Edits;
use crate::semantic::{By, Sameness};
use crate::text::Span;

/// What stays the same for all blocks of an input.
pub(super) struct Plan<'a> {
    pub(super) task: Task<'a>,
    pub(super) settings: Settings,
    pub(super) layout: Layout,
}

impl Plan<'_> {
    pub(super) fn lists_fens(&self) -> bool {
        self.task.lists_fens(self.layout.shape(), &self.settings)
    }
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
}

impl Batch {
    /// Works through `block`, and shows each record to `each` once the task is done with it.
    pub(super) fn fill(&mut self, block: &Block, plan: &Plan<'_>, each: &mut dyn FnMut(&Record<'_>)) {
        self.summary = Summary::default();
        self.edits.clear();
        self.entries.clear();
        self.rejected.clear();
        self.listing.clear();
        let mut worker = Worker {
            batch: self,
            plan,
            bytes: &block.bytes,
            each,
            lists_fens: plan.lists_fens(),
            sameness: plan.task.sameness(&plan.settings),
            last_listed: BoardText::default(),
            first_entry_of_row: 0,
            verdict: None,
            keys: None,
        };
        let account = read::records(block, &plan.layout, &plan.settings, &mut worker);
        self.summary.count_block(&account);
    }
}

/// Does a task on each record and row of a block.
struct Worker<'a> {
    batch: &'a mut Batch,
    plan: &'a Plan<'a>,
    bytes: &'a [u8],
    each: &'a mut dyn FnMut(&Record<'_>),
    lists_fens: bool,
    sameness: Sameness,
    last_listed: BoardText,
    // What each task knows of the current row.
    first_entry_of_row: usize,
    verdict: Option<RowVerdict>,
    keys: Option<ObjectKeys>,
}

impl Sink for Worker<'_> {
    fn record(&mut self, record: &mut Record<'_>, parts: &[Part]) {
        match &self.plan.task {
            Task::Check => {}
            Task::Fix => self.fix(record, parts),
            Task::Dedupe | Task::Duplicates => self.identify(record),
            Task::Convention => self.note_spelling(record),
            Task::Filter(filter) => self.weigh(record, filter),
            Task::Positions => self.list_position(record),
            Task::Find(fen) => record.matched = self.compare(record, fen),
        }
        self.batch.summary.count(record);
        if self.plan.settings.count_hints {
            self.batch.summary.count_hints(record);
        }
        (self.each)(record);
        record.faults_elsewhere.iter().for_each(&mut *self.each);
    }

    fn end_row(&mut self, row: &RowOutcome<'_>) {
        match &self.plan.task {
            Task::Fix => self.keys = None,
            Task::Dedupe | Task::Duplicates => self.end_entries(row),
            Task::Filter(filter) => self.keep_or_reject(row, filter),
            _ => {}
        }
    }
}

impl Worker<'_> {
    #[inline]
    fn list_position(&mut self, record: &Record<'_>) {
        let (Some(mut fen), Batch { summary, listing, .. }) = (record.position(By::Record), &mut *self.batch) else {
            return;
        };
        if record.role == Role::Record {
            match fen.spelling(self.plan.settings.changes.en_passant.unwrap_or(Convention::Legal)) {
                Some(spelled) => fen = spelled,
                None => summary.fixing.left_en_passant += 1,
            }
        }
        fen.write_after(&mut self.last_listed, listing);
        listing.push(b'\n');
        summary.listed += 1;
    }

    /// Whether the record holds the position that is sought.
    #[inline]
    fn compare(&mut self, record: &Record<'_>, sought: &Fen) -> bool {
        let (values, summary, by) = (&record.report.parsed.values, &mut self.batch.summary, self.sameness.by);
        let Some(fen) = by.read(values) else {
            summary.count_uncompared(&record.report);
            return false;
        };
        let matched = self.sameness.holds(&fen, sought);
        match record.role {
            Role::Start => return false,
            _ if matched => summary.matches += 1,
            _ if fen.board != sought.board => {}
            _ if fen.side != sought.side => summary.with_other_side.add(record.line()),
            _ if fen.key() != sought.key() => summary.with_other_rights.add(record.line()),
            _ => {}
        }
        matched
    }
}
