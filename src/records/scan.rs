//! The records of one block, checked.

use super::csv::{Dialect, Row};
use super::encoding::Encoding;
use super::lines::{Breaks, Line, is_skipped, unpadded};
use super::{Block, Shape, text};
use crate::check::{Options, Report};
use crate::grammar::resemblance::{self};
use crate::grammar::{Bounds, Escapes, Form};
use crate::packaging;
use crate::text::Span;
use crate::text::columns;

/// All that was learnt from the start of an input.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(crate) shape: Shape,
    pub(super) breaks: Breaks,
    pub(super) encoding: Encoding,
    pub(super) table: Option<Table>,
    /// The length of the byte-order mark, and of that with a table's title and header.
    pub(super) bom: usize,
    pub(super) preamble: usize,
    /// Whether the whole input is one record.
    pub(super) single: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Table {
    pub(super) dialect: Dialect,
    pub(super) column: usize,
    /// The column's header, which comes again where tables were joined.
    pub(super) name: Option<Vec<u8>>,
}

impl Layout {
    /// The FEN column's number from 1, and its name.
    pub(crate) fn column(&self) -> Option<(usize, Option<&[u8]>)> {
        self.table.as_ref().map(|table| (table.column + 1, table.name.as_deref()))
    }
}

/// One FEN of a file.
#[derive(Debug)]
pub struct Record<'a> {
    pub(crate) report: Report<'a>,
    pub(crate) line: u64,
    pub(crate) column: usize,
    /// Where the report's source starts in the block.
    pub(super) offset: usize,
    /// The row that holds it in the block, with its ending.
    pub(super) row: Span,
}

impl Record<'_> {
    /// What checking it found. The spans are offsets into its line, as UTF-8.
    pub fn report(&self) -> &Report<'_> {
        &self.report
    }

    /// Its line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The column at which it starts, in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }
}

/// Shows each record of `block` to `each`, and gives the number of lines that hold none.
#[inline]
pub(crate) fn scan(block: &Block, layout: &Layout, options: &Options, each: impl FnMut(&mut Record<'_>)) -> u64 {
    let (bytes, start) = (&block.bytes[..], if block.first { layout.preamble } else { 0 });
    let skipped = layout.breaks.count(bytes, Span::new(0, start));
    let record = Record {
        report: Report::blank(),
        line: block.first_line + skipped,
        column: 1,
        offset: 0,
        row: Span::default(),
    };
    let mut scanner = Scanner { bytes, options, each, record, counted: 0, skipped };
    match &layout.table {
        _ if layout.single => scanner.single(layout.shape),
        Some(table) => scanner.table(table, start),
        None => layout.breaks.lines(bytes, start).for_each(|line| scanner.line(line, layout.shape)),
    }
    scanner.skipped
}

struct Scanner<'a, F> {
    bytes: &'a [u8],
    options: &'a Options,
    each: F,
    /// Filled anew for each FEN.
    record: Record<'a>,
    /// The offset in the line whose column the record holds.
    counted: usize,
    skipped: u64,
}

impl<'a, F: FnMut(&mut Record<'_>)> Scanner<'a, F> {
    /// Moves to the line `source`, within `row`.
    #[inline]
    fn enter(&mut self, source: Span, row: Span) -> &'a [u8] {
        (self.record.offset, self.record.row, self.record.column, self.counted) = (source.start, row, 1, 0);
        self.record.report.source = source.of(self.bytes);
        self.record.report.source
    }

    /// Examines and shows the record that has just been read.
    #[inline]
    fn emit(&mut self) {
        let report = &mut self.record.report;
        let start = report.parsed.span.start;
        if start > self.counted {
            self.record.column += columns(&report.source[std::mem::replace(&mut self.counted, start)..start]);
        }
        (self.each)(&mut self.record);
    }

    fn single(&mut self, shape: Shape) {
        let whole = Span::new(0, self.bytes.len() - 1);
        let source = self.enter(whole, Span::new(0, self.bytes.len()));
        self.record.report.read_packaged(source, whole, form(shape), self.options);
        self.emit();
    }

    #[inline]
    fn line(&mut self, line: Line, shape: Shape) {
        let source = self.enter(line.text, Span::new(line.text.start, line.next));
        let content = unpadded(source, Span::new(0, source.len()));
        let found = match shape {
            Shape::Pgn => self.each_of(source, tags(source)),
            Shape::Text => self.each_of(source, text::fens(source)),
            _ if is_skipped(content.of(source)) => false,
            _ => {
                self.record.report.read_packaged(source, content, form(shape), self.options);
                self.emit();
                true
            }
        };
        self.skipped += u64::from(!found);
        self.record.line += 1;
    }

    /// Says whether there was any.
    fn each_of(&mut self, source: &'a [u8], fens: impl Iterator<Item = (Span, Form)>) -> bool {
        let mut any = false;
        for (span, form) in fens {
            self.record.report.read(source, span, form, self.options);
            self.emit();
            any = true;
        }
        any
    }

    fn table(&mut self, table: &Table, mut at: usize) {
        let (bytes, breaks) = (self.bytes, table.dialect.breaks);
        while at < bytes.len() {
            let (row, cell) = table.cell(bytes, at);
            let lines = 1 + if row.multiline { breaks.count(bytes, row.text) } else { 0 };
            let next_line = self.record.line + lines;
            if let Some(cell) = cell {
                let mut start = at;
                if row.multiline {
                    for line in
                        breaks.lines(bytes, at).take_while(|line| line.next <= cell.start && line.text.end < cell.start)
                    {
                        (start, self.record.line) = (line.next, self.record.line + 1);
                    }
                }
                let source = self.enter(Span::new(start, row.text.end), Span::new(at, row.next));
                self.record.report.read_packaged(
                    source,
                    Span::sized(cell.start - start, cell.len()),
                    Form::new(Bounds::Enclosed),
                    self.options,
                );
                self.emit();
            } else {
                self.skipped += lines;
            }
            (at, self.record.line) = (row.next, next_line);
        }
    }
}

fn form(shape: Shape) -> Form {
    Form::new(if shape == Shape::Fen { Bounds::Fen } else { Bounds::EpdLine })
}

impl Table {
    /// The row at `start` and its FEN cell, unless the row is empty, a comment or the header again.
    fn cell(&self, bytes: &[u8], start: usize) -> (Row, Option<Span>) {
        let (mut index, mut wanted, mut filled) = (0, None, false);
        let row = self.dialect.row(bytes, start, |cell| {
            filled = filled || !unpadded(bytes, cell).is_empty();
            wanted = if index == self.column { Some(unpadded(bytes, cell)) } else { wanted };
            index += 1;
        });
        let cell = wanted.unwrap_or(Span::point(row.text.end));
        let text = unpadded(bytes, row.text).of(bytes);
        let commented = is_skipped(text) && text.first() != Some(&self.dialect.delimiter);
        let comment =
            commented && (self.column == 0 || resemblance::board_slashes(cell.of(bytes), Escapes::None).is_none());
        let header = self.name.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(cell.of(bytes)));
        (row, (filled && !comment && !header).then_some(cell))
    }
}

fn tags(line: &[u8]) -> impl Iterator<Item = (Span, Form)> {
    let mut end = 0;
    memchr::memchr_iter(b'[', line).filter_map(move |at| {
        let value = (at >= end).then(|| packaging::tag_value(&line[at..]))??.shifted(at);
        end = value.end;
        Some((value, Form::default()))
    })
}
