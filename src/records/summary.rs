use super::layout::Layout;
use super::read::Passed;
use super::{BothSpellings, Chess960Evidence, Column, FileVerdict, Record, Shape, Tally, Witness, detect};
use crate::chess::Variant;
use crate::fix::Fixed;
use crate::rules::{HintKind, Rule};
use crate::semantic::Verdict;

/// The counts of one input, or of a whole run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// How the input was read.
    pub shape: Shape,
    /// The columns of a table, or the keys of JSON, that hold FENs.
    pub columns: Vec<Column>,
    /// Why the input was read as Chess960 though nobody said so, if it was.
    pub detected_chess960: Option<Chess960Evidence>,
    /// The FENs found, broken ones too.
    pub records: u64,
    /// The lines that hold none: blank ones, comments, a header, other text.
    pub skipped_lines: u64,
    /// The lines that plainly hold a board, in a place that this shape does not read.
    pub unread_lines: Tally,
    /// The quoted cells that swallow whole rows, which are therefore not read.
    pub swallowing_cells: Tally,
    /// The lines of JSON Lines that end before their value does.
    pub cut_off_lines: Tally,
    /// The games and UCI commands whose moves were not played, since nothing asked for that.
    pub unplayed_moves: Tally,
    /// The records with an error. After `fix`, those that still have one.
    pub with_errors: u64,
    /// The other records with a warning.
    pub with_warnings: u64,
    /// The records that `fix` or `dedupe` had to pass through, or that `find` could not compare.
    pub unreadable: u64,
    /// The records that `fix` changed.
    pub changed: u64,
    /// The records that `dedupe` dropped.
    pub duplicates: u64,
    /// Those of them whose en-passant field is unlike that of every earlier copy, so that `sort -u` would keep them.
    pub hidden_duplicates: u64,
    /// Those of them whose first copy is in an earlier input.
    pub inherited_duplicates: u64,
    /// The records that `dedupe` kept only because their counters differ from those of an earlier one.
    pub recounted: u64,
    /// The records that `find` was looking for.
    pub matches: u64,
    /// The records with that board and the other side to move.
    pub with_other_side: Tally,
    /// The records with that board and side, and another right to castle or to capture en passant.
    pub with_other_rights: Tally,
    /// The FENs that [`Task::Positions`](super::Task::Positions) wrote.
    pub listed: u64,
    /// The null moves, each of which ended the main line of its game.
    pub null_moves: Tally,
    /// The rows with a record that `filter` kept.
    pub kept_rows: u64,
    /// The rows that it did not keep.
    pub rejected_rows: u64,
    /// The positions that come under both spellings. Only [`Task::Convention`](super::Task::Convention) lists them.
    pub both_spellings: Vec<BothSpellings>,
    pub(crate) fixing: Fixing,
    pub(crate) chess960: u64,
    /// The records with `-` where a double push may have been the last move. Only `convention` counts them.
    pub(crate) possible_pushes: u64,
    /// The `standard` records with an enemy pawn beside the pushed one.
    pub(crate) adjacent: u64,
    /// The records that fail and have nothing like a board.
    boardless: u64,
    rival: Option<Shape>,
    rules: [u64; Rule::ALL.len()],
    hints: [Tally; HintKind::ALL.len()],
    verdicts: [u64; 4],
    /// The first witness of each of the two verdicts that have one.
    witnesses: [Option<Witness>; 2],
}

/// The sums of what [`Fixed`] says of each record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fixing {
    pub(crate) repaired: u64,
    pub(crate) dropped_rights: u64,
    pub(crate) left_unsafe: u64,
    pub(crate) left_en_passant: u64,
    pub(crate) left_castling: u64,
    pub(crate) left_counters: u64,
}

impl Default for Summary {
    fn default() -> Summary {
        Summary {
            shape: Shape::Fen,
            columns: Vec::new(),
            detected_chess960: None,
            records: 0,
            skipped_lines: 0,
            unread_lines: Tally::default(),
            swallowing_cells: Tally::default(),
            cut_off_lines: Tally::default(),
            unplayed_moves: Tally::default(),
            with_errors: 0,
            with_warnings: 0,
            unreadable: 0,
            changed: 0,
            duplicates: 0,
            hidden_duplicates: 0,
            inherited_duplicates: 0,
            recounted: 0,
            matches: 0,
            with_other_side: Tally::default(),
            with_other_rights: Tally::default(),
            listed: 0,
            null_moves: Tally::default(),
            kept_rows: 0,
            rejected_rows: 0,
            both_spellings: Vec::new(),
            fixing: Fixing::default(),
            chess960: 0,
            possible_pushes: 0,
            adjacent: 0,
            boardless: 0,
            rival: None,
            rules: [0; Rule::ALL.len()],
            hints: [Tally::default(); HintKind::ALL.len()],
            verdicts: [0; 4],
            witnesses: [None, None],
        }
    }
}

impl Summary {
    pub(super) fn of(layout: &Layout) -> Summary {
        let (shape, columns) = (layout.shape(), layout.columns());
        Summary { shape, columns, detected_chess960: layout.chess960, rival: layout.rival, ..Summary::default() }
    }

    /// How often `rule` fired.
    pub fn diagnostics(&self, rule: Rule) -> u64 {
        self.rules[rule as usize]
    }

    /// The records that got a hint of this kind, if [`Settings::count_hints`](super::Settings::count_hints) is set.
    pub fn hints(&self, kind: HintKind) -> Tally {
        self.hints[kind as usize]
    }

    /// How many records got `verdict`.
    pub fn verdicts(&self, verdict: Verdict) -> u64 {
        self.verdicts[verdict as usize]
    }

    /// The verdict on the whole file.
    pub fn convention(&self) -> FileVerdict {
        match self.witnesses {
            [Some(_), _] => FileVerdict::Standard,
            [None, Some(_)] => FileVerdict::StandardOrXfen,
            [None, None] => FileVerdict::Unknown,
        }
    }

    /// The record that proves [`convention`](Self::convention).
    pub fn witness(&self) -> Option<&Witness> {
        self.witnesses.iter().flatten().next()
    }

    /// Whether something that may hold a FEN was not read, or not to its end.
    pub fn is_partial(&self) -> bool {
        [self.unread_lines, self.swallowing_cells, self.cut_off_lines].iter().any(|tally| tally.count() > 0)
    }

    /// Whether the output differs from the input.
    pub fn has_changes(&self) -> bool {
        self.changed + self.duplicates + self.rejected_rows > 0
    }

    /// Where many records fail, a shape under which far fewer would.
    pub fn better_shape(&self) -> Option<Shape> {
        /// Many is more than one in this many, and never just one.
        const RECORDS_PER_FAILURE: u64 = 10;
        let are_many = |failures: u64| failures > 1 && failures * RECORDS_PER_FAILURE > self.records;
        let is_declared = self.columns.iter().any(|column| column.name.is_some());
        let has_other_lines = self.shape.has_row_for_each_record() && !is_declared && are_many(self.boardless);
        self.rival.filter(|_| are_many(self.with_errors)).or(has_other_lines.then_some(Shape::Text))
    }

    #[inline]
    pub(super) fn count(&mut self, record: &Record<'_>) {
        let (report, values) = (&record.report, &record.report.parsed.values);
        self.records += 1;
        self.chess960 += u64::from(report.variant() == Variant::Chess960);
        if !report.diagnostics().is_empty() {
            *if report.has_errors() { &mut self.with_errors } else { &mut self.with_warnings } += 1;
            report.diagnostics().iter().for_each(|diagnostic| self.rules[diagnostic.rule() as usize] += 1);
            self.boardless += u64::from(values.board.is_none() && values.side.is_none() && !detect::has_board(report));
        }
        if let (Some(board), Some(side), Some(square)) = (&values.board, values.side, values.en_passant) {
            let verdict = Verdict::of(board, side, square);
            self.verdicts[verdict as usize] += 1;
            if verdict == Verdict::Standard {
                self.count_standard(record);
            }
        }
    }

    #[inline]
    pub(super) fn count_hints(&mut self, record: &Record<'_>) {
        record.report.hint_kinds().for_each(|kind| self.hints[kind as usize].add(record.line));
    }

    fn count_standard(&mut self, record: &Record<'_>) {
        let adjacent = record.report.en_passant().is_some_and(|en_passant| en_passant.attempts().next().is_some());
        self.adjacent += u64::from(adjacent);
        let witness = &mut self.witnesses[usize::from(adjacent)];
        if witness.is_none() && record.can_witness() {
            *witness = Some(Witness { line: record.line, input: record.text() });
        }
    }

    #[inline]
    pub(super) fn count_fixed(&mut self, fixed: Fixed) {
        let sums = &mut self.fixing;
        sums.repaired += u64::from(fixed.repaired);
        sums.dropped_rights += fixed.dropped_rights as u64;
        sums.left_unsafe += u64::from(fixed.left_unsafe);
        sums.left_en_passant += u64::from(fixed.left_en_passant);
        sums.left_castling += u64::from(fixed.left_castling);
        sums.left_counters += u64::from(fixed.left_counters);
    }

    pub(super) fn count_passed(&mut self, passed: &Passed) {
        self.skipped_lines += passed.skipped_lines;
        self.unread_lines += passed.unread;
        self.null_moves += passed.null_moves;
        self.swallowing_cells += passed.swallowing;
        self.cut_off_lines += passed.cut_off;
        self.unplayed_moves += passed.unplayed;
    }

    /// Adds the counts of what came later.
    pub(super) fn absorb(&mut self, later: &Summary) {
        macro_rules! add {
            ($($($field:ident).+),*) => { $(self.$($field).+ += later.$($field).+;)* };
        }
        add!(records, skipped_lines, unread_lines, swallowing_cells, with_errors, with_warnings, unreadable, changed);
        add!(duplicates, hidden_duplicates, inherited_duplicates, recounted, kept_rows, rejected_rows);
        add!(matches, with_other_side, with_other_rights, chess960, possible_pushes, adjacent, boardless);
        add!(listed, null_moves, cut_off_lines, unplayed_moves);
        add!(fixing.repaired, fixing.dropped_rights, fixing.left_unsafe);
        add!(fixing.left_en_passant, fixing.left_castling, fixing.left_counters);
        let counts = self.rules.iter_mut().chain(&mut self.verdicts);
        counts.zip(later.rules.into_iter().chain(later.verdicts)).for_each(|(sum, count)| *sum += count);
        self.hints.iter_mut().zip(later.hints).for_each(|(sum, tally)| *sum += tally);
        for (witness, later) in self.witnesses.iter_mut().zip(&later.witnesses) {
            *witness = witness.take().or_else(|| later.clone());
        }
    }
}
