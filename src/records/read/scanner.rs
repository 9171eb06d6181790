//! What all readers share: following lines and columns, checking each record, and noting what holds none.

use super::Block;
use crate::chess::Variant;
use crate::grammar::{Bounds, Escapes, Form, Game};
use crate::packaging::game_name::CRAZYHOUSE;
use crate::records::layout::Layout;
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

    /// Checks a record and shows it.
    #[inline(always)]
    pub(super) fn read(&mut self, found: Found) {
        self.claim(found.span);
        let last_line = if found.span.end > self.line.text.end { self.line_from(found.span.end) } else { self.line };
        self.read_within(Span::new(self.line.text.start.min(found.span.start), last_line.text.end), found);
    }

    fn line_from(&self, offset: usize) -> Line {
        self.layout.breaks.line(self.bytes, offset)
    }

    /// The same, where `lines` is the record's source.
    #[inline(always)]
    pub(super) fn read_within(&mut self, lines: Span, Found { span, form, packaged, row }: Found) {
        let form = Form { game: form.game.or_else(|| self.game_of_file(span)), ..form };
        let (source, within) = (lines.of(self.bytes), Span::sized(span.start - lines.start, span.len()));
        let record = &mut self.record;
        if packaged {
            record.report.read_packaged(source, within, form, &self.settings.options);
        } else {
            record.report.read(source, within, form, &self.settings.options);
        }
        let start = lines.start + record.report.parsed.span.start;
        if start > self.counted {
            record.column += columns(&self.bytes[self.counted..start]);
            self.counted = start;
        }
        record.doubtful = !record.report.is_valid() && may_be_meant(span.of(self.bytes), form, packaged);
        (record.offset, record.row, self.done) = (lines.start, row, lines.start + record.report.parsed.end);
        (self.each)(record);
    }

    /// The game that the start of the input shows the record in `span` to be of.
    #[inline]
    fn game_of_file(&self, span: Span) -> Option<Game> {
        let has_empty_pocket =
            || span.of(self.bytes).split(u8::is_ascii_whitespace).next().is_some_and(|board| board.ends_with(b"/"));
        if self.layout.crazyhouse && has_empty_pocket() {
            return Some(CRAZYHOUSE);
        }
        self.layout.chess960.map(|_| Game::Chess(Variant::Chess960))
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
