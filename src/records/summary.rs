//! The counts of an input or a run, and what they show of its en-passant convention.

use super::account::LeftOut;
use super::layout::Layout;
use super::read::BlockAccount;
use super::write::Seam;
use super::{
    Account, BothSpellings, Chess960Evidence, Column, MoveColumn, Record, Settings, Shape, Tally, Unread, detect,
};
use crate::check::Report;
use crate::chess::Variant;
use crate::fix::Fixed;
use crate::rules::{HintKind, Rule, Severity};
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
    /// What was not read, and what was passed over. The next four fields are views of it.
    pub account: Account,
    /// The lines with an [`Unread::Board`].
    pub unread_lines: Tally,
    /// The lines where [`Unread::SwallowedRows`] start.
    pub swallowing_cells: Tally,
    /// The lines that are [`Unread::CutOff`].
    pub cut_off_lines: Tally,
    /// The games and UCI commands whose moves were not played, since nothing asked for that.
    pub unplayed_moves: Tally,
    /// The records with an error. After `fix`, those that still have one.
    pub with_errors: u64,
    /// The other records with a warning.
    pub with_warnings: u64,
    /// The records that `fix` or `dedupe` had to pass through, or that `find` could not compare.
    pub unreadable: u64,
    /// The records that `dedupe` held against no other: the unreadable ones, and all in a row that has an error or was
    /// not read whole.
    pub uncompared: u64,
    /// The repeats that `dedupe` kept, since their row also holds a record that is none.
    pub kept_repeats: u64,
    /// The records that `fix` changed.
    pub changed: u64,
    /// The records that `dedupe` dropped.
    pub duplicates: u64,
    /// Those of them whose en-passant field is unlike that of every earlier copy, so that `sort -u` would keep them.
    pub hidden_duplicates: u64,
    /// Those of them whose first copy is in an earlier input.
    pub inherited_duplicates: u64,
    /// Those of them whose every earlier copy is their colour mirror.
    pub mirrored_duplicates: u64,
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
    /// The keys of JSON that `fix` left, since their object might then have one key twice.
    pub(crate) left_keys: Tally,
    /// The rows that `filter` kept only because they were not read whole.
    pub(crate) kept_unread: u64,
    /// The lines of joined outputs that were taken for Windows-1252.
    pub(crate) guessed_lines: u64,
    /// How its rows differ from those before them in a joined output.
    pub(crate) seam: Option<Seam>,
    /// The records that stop short of the fields that are compared.
    pub(crate) too_short: u64,
    pub(crate) games_played: u64,
    pub(crate) move_columns: Vec<MoveColumn>,
    /// The inputs whose start has moves beside its FENs, in operations, a column or a key, which were not played.
    pub(crate) inputs_with_moves: u64,
    /// The records with a `syntax` error.
    pub(crate) invalid: u64,
    pub(crate) chess960: u64,
    /// The records with a warning that Chess960 would clear.
    pub(crate) fine_in_chess960: u64,
    /// The records with `-` where a double push may have been the last move. Only `convention` counts them.
    pub(crate) possible_pushes: u64,
    /// Those of them for which X-FEN would then name the square.
    pub(crate) possible_xfen_squares: u64,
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
            account: Account::default(),
            unread_lines: Tally::default(),
            swallowing_cells: Tally::default(),
            cut_off_lines: Tally::default(),
            unplayed_moves: Tally::default(),
            with_errors: 0,
            with_warnings: 0,
            unreadable: 0,
            uncompared: 0,
            kept_repeats: 0,
            changed: 0,
            duplicates: 0,
            hidden_duplicates: 0,
            inherited_duplicates: 0,
            mirrored_duplicates: 0,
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
            left_keys: Tally::default(),
            kept_unread: 0,
            guessed_lines: 0,
            seam: None,
            too_short: 0,
            games_played: 0,
            move_columns: Vec::new(),
            inputs_with_moves: 0,
            invalid: 0,
            chess960: 0,
            fine_in_chess960: 0,
            possible_xfen_squares: 0,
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
    pub(super) fn of(layout: &Layout, settings: &Settings) -> Summary {
        let (shape, columns) = (layout.shape(), layout.columns());
        let has_columns = layout.move_columns.iter().any(|moves| moves.has_fens && moves.lead.is_some());
        let mut account = Account::default();
        let is_unread =
            |moves: &&MoveColumn| settings.options.check_moves && moves.lead.is_none() && !moves.is_passed_over;
        layout.move_columns.iter().filter(is_unread).for_each(|_| account.add(LeftOut::Unread(Unread::MoveColumn), 1));
        Summary {
            shape,
            columns,
            account,
            detected_chess960: layout.chess960,
            rival: layout.rival,
            move_columns: layout.move_columns.clone(),
            inputs_with_moves: u64::from((has_columns || layout.has_move_operations) && !settings.plays_all_moves()),
            ..Summary::default()
        }
    }

    /// Each rule that fired, and how often: errors first, and then the commonest.
    pub(crate) fn fired(&self) -> Vec<(Rule, u64)> {
        let mut fired: Vec<_> =
            Rule::all().map(|rule| (rule, self.diagnostics(rule))).filter(|&(_, times)| times > 0).collect();
        fired.sort_by_key(|&(rule, times)| (rule.group().severity() != Severity::Error, std::cmp::Reverse(times)));
        fired
    }

    /// How often `rule` fired.
    pub fn diagnostics(&self, rule: Rule) -> u64 {
        self.rules[rule as usize]
    }

    /// The records that got a hint of this kind, if [`Settings::count_hints`] is set.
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

    /// Whether something that may hold a position is [unread](Account::unread).
    pub fn is_partial(&self) -> bool {
        self.account.unread().next().is_some()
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
        if record.has_findings() {
            *if record.has_errors() { &mut self.with_errors } else { &mut self.with_warnings } += 1;
            let elsewhere = record.faults_elsewhere.iter().flat_map(|it| it.report.diagnostics());
            report.diagnostics().iter().chain(elsewhere).for_each(|found| self.rules[found.rule() as usize] += 1);
            self.invalid += u64::from(!report.is_valid());
            self.fine_in_chess960 += u64::from(report.diagnostics().iter().any(|found| found.suggests_chess960()));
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

    /// Counts a record in which a field that is to be compared is not certain.
    #[cold]
    pub(super) fn count_uncompared(&mut self, report: &Report<'_>) {
        self.unreadable += 1;
        self.too_short += u64::from(report.is_too_short());
    }

    #[inline]
    pub(super) fn count_hints(&mut self, record: &Record<'_>) {
        record.report.hint_kinds().for_each(|kind| self.hints[kind as usize].add(record.line()));
    }

    fn count_standard(&mut self, record: &Record<'_>) {
        let adjacent = record.report.en_passant().is_some_and(|en_passant| en_passant.attempts().next().is_some());
        self.adjacent += u64::from(adjacent);
        let witness = &mut self.witnesses[usize::from(adjacent)];
        if witness.is_none() && record.can_witness() {
            *witness = Some(Witness { line: record.line(), input: record.text() });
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

    pub(super) fn count_block(&mut self, block: &BlockAccount) {
        let BlockAccount { account, skipped_lines, games_played, null_moves } = *block;
        (self.account, self.skipped_lines, self.games_played, self.null_moves) =
            (account, skipped_lines, games_played, null_moves);
    }

    /// Adds the counts of what came later.
    pub(super) fn absorb(&mut self, later: &Summary) {
        macro_rules! add {
            ($($($field:ident).+),*) => { $(self.$($field).+ += later.$($field).+;)* };
        }
        add!(records, skipped_lines, invalid, with_errors, with_warnings, unreadable, changed);
        add!(duplicates, hidden_duplicates, inherited_duplicates, recounted, kept_rows, rejected_rows);
        add!(matches, with_other_side, with_other_rights, chess960, possible_pushes, adjacent, boardless);
        add!(
            listed,
            null_moves,
            games_played,
            inputs_with_moves,
            left_keys,
            kept_unread,
            guessed_lines,
            fine_in_chess960,
            possible_xfen_squares
        );
        add!(mirrored_duplicates, too_short, uncompared, kept_repeats);
        self.account.absorb(&later.account);
        [self.unread_lines, self.swallowing_cells, self.cut_off_lines] =
            [Unread::Board, Unread::SwallowedRows, Unread::CutOff].map(|why| self.account.of_unread(why));
        self.unplayed_moves = self.account.unplayed();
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

/// What a whole file shows of its en-passant convention.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FileVerdict {
    /// A record of a possible position names a square with no enemy pawn beside the pushed one.
    Standard,
    /// Some squares allow no legal capture, but each has an enemy pawn beside the pushed one.
    StandardOrXfen,
    /// No record proves anything.
    Unknown,
}

impl FileVerdict {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        ["standard", "standard-or-xfen", "unknown"][self as usize]
    }
}

/// The first record that proves a [`FileVerdict`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Witness {
    /// Its line, from 1.
    pub line: u64,
    /// Its text.
    pub input: String,
}
