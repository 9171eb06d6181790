//! The records of one block, checked.

use super::csv::Dialect;
use super::encoding::Encoding;
use super::lines::{Breaks, is_skipped, unpadded};
use super::{Block, Shape, text};
use crate::check::{Options, Report};
use crate::diagnostic::Span;
use crate::diagnostic::text::columns;
use crate::grammar::resemblance::{self, Ending};
use crate::grammar::{self, Escapes, Form, Parsed, Tail, packaging};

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
pub(crate) fn scan(block: &Block, layout: &Layout, options: &Options, mut each: impl FnMut(&mut Record<'_>)) -> u64 {
    let (bytes, breaks) = (&block.bytes[..], layout.breaks);
    let start = if block.first { layout.preamble } else { 0 };
    let mut skipped = breaks.count(bytes, Span::new(0, start));
    let mut line = block.first_line + skipped;
    let mut emit = |source: Span, parsed: Parsed, line: u64, column: usize, row: Span| {
        let report = Report::new(source.of(bytes), parsed, options);
        each(&mut Record { report, line, column, offset: source.start, row });
    };
    let tail = if layout.shape == Shape::Fen { Tail::Forbidden } else { Tail::Allowed };

    if layout.single {
        let whole = Span::new(0, bytes.len() - 1);
        let parsed = grammar::parse_packaged(whole.of(bytes), whole, tail);
        let column = 1 + columns(&bytes[..parsed.span.start]);
        emit(whole, parsed, line, column, Span::new(0, bytes.len()));
    } else if let Some(table) = &layout.table {
        let mut at = start;
        while at < bytes.len() {
            let (row, cell) = table.cell(bytes, at);
            let lines = if row.multiline { breaks.count(bytes, row.text) } else { 0 };
            if let Some(cell) = cell {
                let own_line =
                    breaks.lines(bytes, at).enumerate().take_while(|(_, line)| line.text.start <= cell.start);
                let last = if row.multiline { own_line.last() } else { None };
                let (below, start) = last.map_or((0, at), |(index, line)| (index as u64, line.text.start));
                let source = Span::new(start, row.text.end);
                let parsed = parse_cell(source.of(bytes), Span::new(cell.start - start, cell.end - start));
                let column = 1 + columns(&bytes[start..][..parsed.span.start]);
                emit(source, parsed, line + below, column, Span::new(at, row.next));
            }
            skipped += if cell.is_some() { 0 } else { 1 + lines };
            line += 1 + lines;
            at = row.next;
        }
    } else {
        for (row, line) in breaks.lines(bytes, start).zip(line..) {
            let source = row.text.of(bytes);
            let (mut counted, mut column, mut found) = (0, 1, false);
            let mut emit = |parsed: Parsed| {
                column += columns(&source[std::mem::replace(&mut counted, parsed.span.start)..parsed.span.start]);
                found = true;
                emit(row.text, parsed, line, column, Span::new(row.text.start, row.next));
            };
            match layout.shape {
                Shape::Pgn => tags(source).for_each(&mut emit),
                Shape::Text => text::fens(source).for_each(|(span, form)| emit(grammar::parse(source, span, form))),
                _ => {
                    let content = unpadded(source, Span::new(0, source.len()));
                    if !is_skipped(content.of(source)) {
                        emit(grammar::parse_packaged(source, content, tail));
                    }
                }
            }
            skipped += u64::from(!found);
        }
    }
    skipped
}

impl Table {
    /// The row at `start` and its FEN cell, unless the row is empty, a comment or the header again.
    fn cell(&self, bytes: &[u8], start: usize) -> (super::csv::Row, Option<Span>) {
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

/// A cell holds four fields or six. Only EPD operations may follow them.
fn parse_cell(source: &[u8], cell: Span) -> Parsed {
    let parsed = grammar::parse_packaged(source, cell, Tail::Allowed);
    if parsed.span.end == parsed.end
        || resemblance::ending(&source[parsed.span.start..parsed.end]) == Ending::Operations
    {
        return parsed;
    }
    grammar::parse_packaged(source, cell, Tail::Forbidden)
}

fn tags(line: &[u8]) -> impl Iterator<Item = Parsed> {
    let mut end = 0;
    memchr::memchr_iter(b'[', line).filter_map(move |at| {
        let value = (at >= end).then(|| packaging::tag_value(&line[at..]))??.shifted(at);
        end = value.end;
        Some(grammar::parse(line, value, Form { tail: Tail::Forbidden, escapes: Escapes::None }))
    })
}
