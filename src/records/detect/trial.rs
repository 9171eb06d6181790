//! One reading of the sample, by the reader that would read the whole input.

use super::sample::Sample;
use crate::check::Report;
use crate::chess::Variant;
use crate::grammar::{Game, Parsed};
use crate::packaging::game_name::CRAZYHOUSE;
use crate::packaging::resemblance;
use crate::records::layout::{Chess960Evidence, Container, Layout};
use crate::records::read::{self, finder};
use crate::rules::Fault;
use crate::rules::syntax::UnsupportedVariant;
use crate::text::Span;

/// Fewer records than this that need Chess960 may as well be mistakes.
const FEWEST_CHESS960: u64 = 10;
/// A reading may miss one good FEN in this many, as a table does whose column of prose quotes one now and then.
const FENS_PER_MISS: usize = 10;

pub(super) struct Trial {
    pub(super) layout: Layout,
    pub(super) valid: usize,
    pub(super) failed: usize,
    /// The records that have a board, good or broken.
    pub(super) boards: usize,
    /// The rows that hold those.
    pub(super) rows_with_board: Vec<Span>,
    chess960: Chess960Evidence,
    crazyhouse: bool,
    swallows_rows: Option<u64>,
}

impl Trial {
    pub(super) fn of(sample: &Sample<'_>, layout: Layout) -> Trial {
        let (mut valid, mut failed, mut boards, mut rows_with_board) = (0, 0, 0, Vec::new());
        let (mut chess960, mut crazyhouse) = (Chess960Evidence { with_rights: 0, only_chess960: 0 }, false);
        let passed = read::records(&sample.block, &layout, sample.settings, &mut |record| {
            let report = &record.report;
            *if report.is_valid() { &mut valid } else { &mut failed } += 1;
            if has_board(report) {
                boards += 1;
                rows_with_board.extend(Some(record.row).filter(|row| rows_with_board.last() != Some(row)));
            }
            // A game that declares itself says nothing of the others.
            if report.parsed.form.game.is_none() {
                weigh_castling(report, &mut chess960);
            }
            crazyhouse |= shows_crazyhouse(report);
        });
        let swallows_rows = passed.swallowing.first_line();
        Trial { layout, valid, failed, boards, rows_with_board, chess960, crazyhouse, swallows_rows }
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
        if let Container::Table(table) = &mut layout.container {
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
