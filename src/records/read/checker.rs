//! From the rows that a reader yields to checked records.

use super::Block;
use super::ledger::Ledger;
use super::marks::Marks;
use super::places::Places;
use super::row::{Part, RecordText, Row};
use crate::check::Report;
use crate::grammar::{Bounds, Escapes, Form, Game, Moves};
use crate::packaging::game_name::CRAZYHOUSE;
use crate::records::account::LeftOut;
use crate::records::layout::{Layout, Reader};
use crate::records::record::Role;
use crate::records::{Account, PassedOver, Record, Settings, Tally};
use crate::rules::Rule;
use crate::text::Span;

/// Takes what a block holds, in order.
pub(in crate::records) trait Sink {
    /// `parts` are those of the record's row.
    fn record(&mut self, record: &mut Record<'_>, parts: &[Part]);

    /// A row, after its records.
    fn end_row(&mut self, row: &RowOutcome<'_>);
}

/// What became of a row.
pub(in crate::records) struct RowOutcome<'a> {
    pub(in crate::records) span: Span,
    /// See [`Row::is_data`].
    pub(in crate::records) is_data: bool,
    /// Its text that may hold a position and was not read.
    pub(in crate::records) unread: &'a [Span],
    /// Whether some of that is marked as broken on purpose.
    pub(in crate::records) is_marked: bool,
    /// Whether a null move ended the play of its game.
    pub(in crate::records) has_null_move: bool,
}

/// What a block holds beside its records.
#[derive(Default)]
pub(in crate::records) struct BlockAccount {
    pub(in crate::records) account: Account,
    pub(in crate::records) skipped_lines: u64,
    pub(in crate::records) games_played: u64,
    pub(in crate::records) null_moves: Tally,
}

pub(super) struct Checker<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) layout: &'a Layout,
    pub(super) settings: &'a Settings,
    pub(super) places: Places<'a>,
    pub(super) sink: &'a mut dyn Sink,
    /// It is large, so this one is filled anew for each FEN.
    pub(super) record: Record<'a>,
    pub(super) totals: BlockAccount,
    pub(super) ledger: Ledger<'a>,
    /// Those of the current record, by their places in the block.
    pub(super) moves: Vec<Moves>,
    first_line: u64,
}

impl<'a> Checker<'a> {
    pub(super) fn new(
        block: &'a Block,
        layout: &'a Layout,
        settings: &'a Settings,
        sink: &'a mut dyn Sink,
    ) -> Checker<'a> {
        let (bytes, places) = (&block.bytes[..], Places::new(block, layout));
        let heeds_marks = !settings.ignores_marks && !matches!(layout.reader, Reader::Argument(_));
        let marks = if heeds_marks { Marks::of(block, layout.breaks) } else { Marks::default() };
        let mut ledger = Ledger::new(bytes, layout, marks);
        // A title above a table may hold a board too.
        ledger.open_row(Row::new(Span::new(0, block.start(layout)), &[]));
        let (record, totals) = (Record::empty(), BlockAccount::default());
        Checker {
            bytes,
            layout,
            settings,
            places,
            sink,
            record,
            totals,
            ledger,
            moves: Vec::new(),
            first_line: block.first_line,
        }
    }

    #[inline(always)]
    pub(super) fn row(&mut self, row: Row<'_>) {
        let null_moves_before = self.totals.null_moves.count();
        self.ledger.open_row(row);
        if self.settings.plays_all_moves() && row.parts.is_empty() {
            self.ledger.search_for_games(row.span);
        }
        // All lines of a table's row belong to its record.
        if row.is_data && matches!(self.layout.reader, Reader::Table(_)) {
            self.places.occupy(Span::point(row.span.start));
            self.places.occupy_until(row.span.end);
        }
        let mut records_end = row.span.start;
        for (index, part) in row.parts.iter().enumerate() {
            match *part {
                Part::Record(RecordText { span, .. }) | Part::Game { span, .. } if self.is_marked(span, row) => {
                    self.ledger.enter_marked(span);
                }
                // In running text, what looked like a record may have been a piece of the one before.
                Part::Record(text) if text.span.start >= records_end => records_end = self.read(text, row.parts, index),
                Part::Game { span, game } => self.read_game(span, game, row.parts, index),
                _ => {}
            }
        }
        let has_null_move = self.totals.null_moves.count() > null_moves_before;
        self.sink.end_row(&RowOutcome {
            span: row.span,
            is_data: row.is_data,
            unread: &self.ledger.unread,
            is_marked: self.ledger.row_is_marked,
            has_null_move,
        });
        self.places.pass(row.span.end);
    }

    /// Whether the record in `span` is broken on purpose. In PGN, a mark on any line covers its game.
    #[inline(always)]
    fn is_marked(&self, span: Span, row: Row<'_>) -> bool {
        let marks = &self.ledger.marks;
        let is_game = || matches!(self.layout.reader, Reader::Pgn);
        !marks.is_empty() && marks.cover(if is_game() { row.span } else { Span::point(span.start) })
    }

    /// Checks and shows the record of `parts[index]`, and plays its moves. Gives where its fields end.
    #[inline(always)]
    fn read(&mut self, text: RecordText, parts: &[Part], index: usize) -> usize {
        self.check(text);
        let Record { report, source_offset, .. } = &self.record;
        let (end, has_moves) = (source_offset + end_of_own_text(report), report.parsed.moves.is_some());
        // Where one FEN is all that may stand, a record with no error has shown that nothing else does.
        if text.form.bounds != Bounds::Fen || !report.is_valid() {
            let next_record =
                parts[index + 1..].iter().find(|part| matches!(part, Part::Record(_)) && part.claim().start >= end);
            let tail_end = next_record.map_or(text.span.end, |next| next.claim().start.min(text.span.end));
            self.ledger.add_tail(Span::new(end.min(tail_end), tail_end), report.parsed.form.escapes);
        }
        self.record.may_be_rewritten =
            self.ledger.unread.is_empty() && (report.is_valid() || !may_be_meant(text, self.bytes));
        if self.settings.plays_all_moves() || self.settings.options.play_moves {
            self.show_with_moves(Role::Record, parts, index);
        } else {
            if has_moves {
                self.ledger.enter(text.span, LeftOut::PassedOver(PassedOver::Moves));
            }
            self.show(Role::Record, parts);
        }
        end
    }

    #[inline(always)]
    fn check(&mut self, RecordText { span, form, is_packaged, slot, .. }: RecordText) {
        let (lines, options) = (self.places.occupy(span), &self.settings.options);
        let form = Form { game: form.game.or_else(|| self.game_of_file(span)), ..form };
        let (source, within) = (lines.of(self.bytes), Span::sized(span.start - lines.start, span.len()));
        let record = &mut self.record;
        if is_packaged {
            record.report.read_packaged(source, within, form, options);
        } else {
            record.report.read(source, within, form, options);
        }
        record.place = self.places.move_to(lines.start + record.report.parsed.span.start);
        (record.written, record.source_offset, record.slot) = (source, lines.start, slot);
    }

    #[inline(always)]
    pub(super) fn show(&mut self, role: Role, parts: &[Part]) {
        self.record.role = role;
        self.sink.record(&mut self.record, parts);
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

    pub(super) fn finish(self) -> BlockAccount {
        let account = self.ledger.close(self.first_line, self.layout.breaks);
        BlockAccount { account, skipped_lines: self.places.finish(), ..self.totals }
    }
}

/// Where the text ends that `report` has read as its record. Text that it only reports as trailing was not read.
#[inline(always)]
fn end_of_own_text(report: &Report<'_>) -> usize {
    let trailing = report.diagnostics().iter().find(|found| found.rule() == Rule::TrailingText);
    trailing.map_or(report.span().end, |found| found.span.start.min(report.span().end))
}

/// Whether a broken record may be just what its author wanted, so that repairing it could do harm.
#[cold]
fn may_be_meant(RecordText { span, form, is_packaged, .. }: RecordText, bytes: &[u8]) -> bool {
    let text = span.of(bytes);
    let is_commented_out = text.starts_with(b"//");
    // In other text, fields joined as in a web address may be a part of one, or of a file's name.
    let first_word = text.split(|&byte| byte == b' ').next().unwrap_or_default();
    let is_joined = !is_packaged
        && form.bounds != Bounds::Fen
        && form.escapes != Escapes::Url
        && first_word.iter().any(|byte| b"_%+".contains(byte));
    is_commented_out || is_joined
}
