//! What all readers share: following lines and columns, checking each record, and noting what holds none.

mod bare_lines;

use super::Block;
use crate::check::Report;
use crate::chess::Variant;
use crate::fen::{Convention, Fen};
use crate::game::{self, BadMove};
use crate::grammar::{Bounds, Escapes, Form, Game};
use crate::packaging::game_name::CRAZYHOUSE;
use crate::records::layout::Layout;
pub(super) use crate::records::record::Role;
use crate::records::stream::{Line, starts_with_board, unpadded};
use crate::records::{Record, Settings, Tally};
use crate::text::{Span, columns};

/// What a block holds beside its records.
#[derive(Default)]
pub(in crate::records) struct Passed {
    pub(in crate::records) skipped_lines: u64,
    /// The lines with a board that was not read.
    pub(in crate::records) unread: Tally,
    /// The quoted cells that swallow whole rows, by their first lines.
    pub(in crate::records) swallowing: Tally,
    /// The JSON lines that end before their value does.
    pub(in crate::records) cut_off: Tally,
    /// The games and UCI commands whose moves were not played.
    pub(in crate::records) unplayed: Tally,
    /// The games that were not played to their end.
    pub(in crate::records) unfinished_rows: Vec<Span>,
    /// The null moves, after which a game was not played on.
    pub(in crate::records) null_moves: Tally,
    /// The games and JSON lines that hold no record.
    pub(in crate::records) empty_rows: Vec<Span>,
}

/// Where a reader has found a record, with spans of the block.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub(super) span: Span,
    pub(super) form: Form,
    /// Whether it may be within quotes, a tag, an address or a command.
    pub(super) packaged: bool,
    pub(super) row: Span,
}

/// Moves through a block from its start to its end, and never back.
pub(super) struct Scanner<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) layout: &'a Layout,
    pub(super) settings: &'a Settings,
    /// Where the rows begin.
    pub(super) start: usize,
    pub(super) passed: Passed,
    each: &'a mut dyn FnMut(&mut Record<'_>),
    /// Filled anew for each FEN. Its line and column are the scanner's own.
    record: Record<'a>,
    line: Line,
    /// The offset whose column the record holds.
    counted: usize,
    /// A line that starts before this offset belongs to a record.
    claimed: usize,
    /// Where the last record ended.
    pub(super) done: usize,
    /// How many records have been shown.
    pub(super) shown: u64,
    /// The number of the last line that was noted as unread.
    last_unread: u64,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(
        block: &'a Block,
        layout: &'a Layout,
        settings: &'a Settings,
        each: &'a mut dyn FnMut(&mut Record<'_>),
    ) -> Scanner<'a> {
        let (first_line, start) = if block.first { (layout.bom, layout.preamble) } else { (0, 0) };
        Scanner {
            bytes: &block.bytes,
            layout,
            settings,
            start,
            passed: Passed::default(),
            each,
            record: Record::blank(block.first_line),
            line: layout.breaks.line(&block.bytes, first_line),
            counted: first_line,
            claimed: 0,
            done: 0,
            shown: 0,
            last_unread: 0,
        }
    }

    /// Shows each line to `read`, for a shape in which no record spans lines.
    #[inline(always)]
    pub(super) fn each_line(&mut self, mut read: impl FnMut(&mut Scanner<'a>, Line)) {
        while self.line.text.start < self.bytes.len() {
            read(self, self.line);
            self.leave_line();
        }
    }

    #[inline(always)]
    fn leave_line(&mut self) {
        if self.line.text.start >= self.claimed {
            self.skip_line();
        }
        self.line = self.layout.breaks.line(self.bytes, self.line.next);
        (self.record.line, self.record.column, self.counted) = (self.record.line + 1, 1, self.line.text.start);
    }

    fn skip_line(&mut self) {
        self.passed.skipped_lines += 1;
        if starts_with_board(unpadded(self.bytes, self.line.text).of(self.bytes)) {
            self.note_unread(self.line.text.start);
        }
    }

    /// Moves to the line that holds `offset`, and gives its number.
    #[inline]
    pub(super) fn move_to(&mut self, offset: usize) -> u64 {
        while self.line.text.end < offset && self.line.next <= offset {
            self.leave_line();
        }
        self.record.line
    }

    /// Counts no line of `span` as skipped.
    #[inline]
    pub(super) fn claim(&mut self, span: Span) {
        self.move_to(span.start);
        self.claimed = self.claimed.max(span.end).max(span.start + 1);
    }

    /// Notes a board at `offset` that is no record.
    pub(super) fn note_unread(&mut self, offset: usize) {
        let line = self.move_to(offset);
        if line != self.last_unread {
            self.passed.unread.add(line);
            self.last_unread = line;
        }
    }

    /// Notes a game or a command at `offset` whose moves are not played.
    pub(super) fn note_unplayed(&mut self, offset: usize) {
        let line = self.move_to(offset);
        self.passed.unplayed.add(line);
    }

    /// Checks a record and shows it.
    #[inline(always)]
    pub(super) fn read(&mut self, found: Found) {
        self.examine(found);
        if self.record.report.parsed.moves.is_some() && !self.settings.options.play_moves {
            self.passed.unplayed.add(self.record.line);
        }
        self.show(Role::Record);
    }

    /// Checks a record. Gives its report, and where the report's source starts in the block.
    #[inline(always)]
    pub(super) fn examine(&mut self, Found { span, form, packaged, row }: Found) -> (&Report<'a>, usize) {
        let lines = self.lines_around(span);
        let form = Form { game: form.game.or_else(|| self.game_of_file(span)), ..form };
        let (source, within) = (lines.of(self.bytes), Span::sized(span.start - lines.start, span.len()));
        if packaged {
            self.record.report.read_packaged(source, within, form, &self.settings.options);
        } else {
            self.record.report.read(source, within, form, &self.settings.options);
        }
        self.place(lines, lines.start + self.record.report.parsed.span.start, row);
        self.record.doubtful = !self.record.report.is_valid() && may_be_meant(span.of(self.bytes), form, packaged);
        self.done = lines.start + self.record.report.parsed.end;
        (&self.record.report, lines.start)
    }

    /// Shows the record that was examined last.
    #[inline(always)]
    pub(super) fn show(&mut self, role: Role) {
        self.record.role = role;
        self.shown += 1;
        (self.each)(&mut self.record);
    }

    /// Moves to the line on which `span` starts, and gives the lines that it covers.
    #[inline(always)]
    fn lines_around(&mut self, span: Span) -> Span {
        self.claim(span);
        let last =
            if span.end > self.line.text.end { self.layout.breaks.line(self.bytes, span.end) } else { self.line };
        Span::new(self.line.text.start.min(span.start), last.text.end)
    }

    /// Says where the record is: it starts at `start`, within `lines` and `row`.
    #[inline(always)]
    fn place(&mut self, lines: Span, start: usize, row: Span) {
        if start > self.counted {
            self.record.column += columns(&self.bytes[self.counted..start]);
            self.counted = start;
        }
        (self.record.written, self.record.offset, self.record.row) = (lines.of(self.bytes), lines.start, row);
    }

    /// Shows the position that the move at `offset` has led to.
    #[inline]
    pub(super) fn show_position(&mut self, fen: &Fen, variant: Variant, offset: usize, row: Span) {
        let lines = self.lines_around(Span::point(offset));
        self.place(lines, offset, row);
        let fen = game::respell(fen, self.settings.changes.en_passant.unwrap_or(Convention::Legal));
        if self.settings.trusts_positions {
            self.record.report.hold(fen, variant);
            return self.show(Role::Position);
        }
        let (text, form) = (fen.text(), Form { game: Some(Game::Chess(variant)), ..Form::default() });
        let Record { line, column, written, .. } = self.record;
        let mut record = Record { column, written, row, role: Role::Position, ..Record::blank(line) };
        record.report.read(text.as_bytes(), Span::new(0, text.as_bytes().len()), form, &self.settings.options);
        self.shown += 1;
        (self.each)(&mut record);
    }

    /// Shows the error at which a game stopped. Its span is one of the block.
    #[cold]
    pub(super) fn show_bad_move(&mut self, bad: BadMove, row: Span) {
        let lines = self.lines_around(bad.span);
        self.place(lines, bad.span.start, row);
        let within = BadMove { span: Span::sized(bad.span.start - lines.start, bad.span.len()), ..bad };
        self.record.report = Report::of_bad_move(lines.of(self.bytes), within);
        self.show(Role::BadMove);
    }

    /// The game that the start of the input shows the record in `span` to be of.
    #[inline]
    fn game_of_file(&self, span: Span) -> Option<Game> {
        let has_empty_pocket =
            || span.of(self.bytes).split(u8::is_ascii_whitespace).next().is_some_and(|board| board.ends_with(b"/"));
        if self.layout.crazyhouse && has_empty_pocket() {
            return Some(CRAZYHOUSE);
        }
        self.layout.detected_game()
    }

    pub(super) fn finish(mut self) -> Passed {
        self.each_line(|_, _| {});
        self.passed
    }
}

/// Whether a broken record may be just what its author wanted, so that repairing it could do harm.
#[cold]
fn may_be_meant(text: &[u8], form: Form, packaged: bool) -> bool {
    let is_commented_out = text.starts_with(b"//");
    // In other text, fields joined as in a web address may be a part of one, or of a file's name.
    let first_word = text.split(|&byte| byte == b' ').next().unwrap_or_default();
    let is_joined = !packaged
        && form.bounds != Bounds::Fen
        && form.escapes != Escapes::Url
        && first_word.iter().any(|byte| b"_%+".contains(byte));
    is_commented_out || is_joined
}
