//! One reading of the sample, by the reader that would read the whole input.

use super::sample::Sample;
use crate::check::Report;
use crate::chess::Variant;
use crate::grammar::{Game, Parsed};
use crate::packaging::game_name::CRAZYHOUSE;
use crate::packaging::resemblance;
use crate::records::layout::{Chess960Evidence, Layout, Reader};
use crate::records::read::{self, Part, RowOutcome, Sink, finder};
use crate::records::{Record, Unread};
use crate::rules::Fault;
use crate::rules::syntax::UnsupportedVariant;
use crate::text::Span;

/// Fewer records than this that need Chess960 may as well be mistakes.
const FEWEST_CHESS960: u64 = 10;
/// A reading may miss one good FEN in this many, as a table does whose column of prose quotes one now and then.
const FENS_PER_MISS: usize = 10;
/// The operations of this many records are searched for moves.
const TAILS_SEARCHED: usize = 64;

pub(super) struct Trial {
    pub(super) layout: Layout,
    pub(super) valid: usize,
    pub(super) failed: usize,
    /// The records that have a board, good or broken.
    pub(super) boards: usize,
    /// The rows that hold those.
    pub(super) rows_with_board: Vec<Span>,
    /// Whether the row that is being read holds one.
    row_has_board: bool,
    chess960: Chess960Evidence,
    crazyhouse: bool,
    swallows_rows: Option<u64>,
}

impl Sink for Trial {
    fn record(&mut self, Record { report, .. }: &mut Record<'_>, _: &[Part]) {
        *if report.is_valid() { &mut self.valid } else { &mut self.failed } += 1;
        if has_board(report) {
            (self.boards, self.row_has_board) = (self.boards + 1, true);
        }
        // A game that declares itself says nothing of the others.
        if report.parsed.form.game.is_none() {
            weigh_castling(report, &mut self.chess960);
        }
        self.crazyhouse |= shows_crazyhouse(report);
        if !self.layout.has_move_operations && self.valid <= TAILS_SEARCHED {
            self.layout.has_move_operations = report.move_operations().next().is_some();
        }
    }

    fn end_row(&mut self, row: &RowOutcome<'_>) {
        self.rows_with_board.extend(std::mem::take(&mut self.row_has_board).then_some(row.span));
    }
}

impl Trial {
    pub(super) fn of(sample: &Sample<'_>, layout: Layout) -> Trial {
        let mut trial = Trial {
            layout: layout.clone(),
            valid: 0,
            failed: 0,
            boards: 0,
            rows_with_board: Vec::new(),
            row_has_board: false,
            chess960: Chess960Evidence { with_rights: 0, only_chess960: 0 },
            crazyhouse: false,
            swallows_rows: None,
        };
        let account = read::records(&sample.block, &layout, sample.settings, &mut trial).account;
        Trial { swallows_rows: account.of_unread(Unread::SwallowedRows).first_line(), ..trial }
    }

    /// Whether `unexplained` lines hold too many good FENs for this to be the right reading.
    pub(super) fn misses_too_much(&self, unexplained: &[&[u8]]) -> bool {
        let missed = unexplained.iter().filter(|line| holds_good_fen(line)).count();
        let found = self.rows_with_board.len();
        missed > found || missed > 1 && missed * FENS_PER_MISS > found
    }

    /// Its layout, with what the records showed.
    pub(super) fn into_layout(self, sample: &Sample<'_>) -> Layout {
        let Chess960Evidence { with_rights, only_chess960 } = self.chess960;
        let is_chess960 = only_chess960 >= FEWEST_CHESS960 && 2 * only_chess960 > with_rights;
        let mut layout = self.layout;
        layout.chess960 = Some(self.chess960).filter(|_| is_chess960 && sample.settings.options.variant.is_none());
        layout.crazyhouse = self.crazyhouse;
        layout.shows_board = !self.rows_with_board.is_empty();
        if let Reader::Table(table) = &mut layout.reader {
            table.swallows_rows = self.swallows_rows;
        }
        layout
    }
}

/// Whether the record starts with something that is meant as a board.
pub(crate) fn has_board(report: &Report<'_>) -> bool {
    let text = &report.source[report.span()];
    report.is_valid()
        || resemblance::board_slashes(text, report.parsed.form.escapes).is_some()
        || resemblance::has_fields(text)
}

fn holds_good_fen(line: &[u8]) -> bool {
    let mut parsed = Parsed::default();
    finder::windows(line).any(|window| {
        parsed.read(line, window.span, window.form);
        parsed.values.fen().is_some()
    })
}

fn weigh_castling(report: &Report<'_>, evidence: &mut Chess960Evidence) {
    /// a1, e1 and h1, and the same on rank 8.
    const STANDARD_HOMES: u64 = 0x91 | 0x91 << 56;
    let values = &report.parsed.values;
    if let (Some(board), Some(castling)) = (&values.board, values.castling.filter(|rights| !rights.is_empty())) {
        let holders = castling.holders(board, Variant::Chess960);
        evidence.with_rights += 1;
        evidence.only_chess960 += u64::from(holders.is_some_and(|men| men & !STANDARD_HOMES != 0));
    }
}

fn shows_crazyhouse(report: &Report<'_>) -> bool {
    let is_pocket = |fault: &Fault| matches!(fault, Fault::UnsupportedVariant(UnsupportedVariant::Crazyhouse { .. }));
    let declared: Option<Game> = report.parsed.form.game;
    declared != Some(CRAZYHOUSE) && report.diagnostics().iter().any(|found| is_pocket(&found.fault))
}
