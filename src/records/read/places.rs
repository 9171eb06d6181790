//! The line, column and byte offset of each record. It moves through a block from its start to its end, and goes back only
//! where moves are written before their FEN, or after another record.

use super::Block;
use crate::records::layout::Layout;
use crate::records::stream::{Breaks, Encoding, Line};
use crate::text::{Span, columns};

/// Where a record starts in its input.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Place {
    pub(crate) line: u64,
    pub(crate) column: usize,
    pub(crate) offset: u64,
}

pub(super) struct Places<'a> {
    bytes: &'a [u8],
    breaks: Breaks,
    encoding: Encoding,
    /// Where the block's first line starts.
    start: usize,
    line: Line,
    /// A byte of that line, and its place.
    at: usize,
    place: Place,
    /// A line that starts before this offset has a record on it.
    occupied_until: usize,
    skipped_lines: u64,
}

impl<'a> Places<'a> {
    pub(super) fn new(block: &'a Block, &Layout { breaks, encoding, bom, .. }: &Layout) -> Places<'a> {
        let (bytes, at) = (&block.bytes[..], if block.offset == 0 { bom } else { 0 });
        let place =
            Place { line: block.first_line, column: 1, offset: block.offset + encoding.length_of(&bytes[..at]) };
        Places {
            bytes,
            breaks,
            encoding,
            start: at,
            line: breaks.line(bytes, at),
            at,
            place,
            occupied_until: 0,
            skipped_lines: 0,
        }
    }

    /// The line that it has come to, unless the block has ended.
    #[inline(always)]
    pub(super) fn line(&self) -> Option<Line> {
        (self.line.text.start < self.bytes.len()).then_some(self.line)
    }

    /// Leaves each line that ends by `end`.
    #[inline(always)]
    pub(super) fn pass(&mut self, end: usize) {
        while self.line.text.start < end && self.line.next <= end {
            self.skipped_lines += u64::from(self.line.text.start >= self.occupied_until);
            self.leave(self.line.next);
            self.line = self.breaks.line(self.bytes, self.at);
        }
    }

    /// Comes to the line that starts at `next`.
    #[inline(always)]
    fn leave(&mut self, next: usize) {
        let offset = self.place.offset + self.encoding.length_of(&self.bytes[self.at..next]);
        (self.at, self.place) = (next, Place { line: self.place.line + 1, column: 1, offset });
    }

    /// Moves to the line on which `span` starts, counts its lines as having a record, and gives them.
    #[inline(always)]
    pub(super) fn occupy(&mut self, span: Span) -> Span {
        if span.start > self.line.text.end {
            self.pass(span.start);
        } else if span.start < self.at {
            self.go_back(span.start);
        }
        self.occupy_until(span.end.max(span.start + 1));
        let last = if span.end > self.line.text.end { self.breaks.line(self.bytes, span.end) } else { self.line };
        Span::new(self.line.text.start.min(span.start), last.text.end)
    }

    #[cold]
    fn go_back(&mut self, offset: usize) {
        let (bytes, offset, Place { line, column, offset: before }) = (self.bytes, offset.max(self.start), self.place);
        let place_of = |at: usize, line, column| Place {
            line,
            column,
            offset: before - self.encoding.length_of(&bytes[at..self.at]),
        };
        if offset >= self.line.text.start {
            (self.place, self.at) =
                (place_of(offset, line, column.saturating_sub(columns(&bytes[offset..self.at]))), offset);
            return;
        }
        let ends_line = |&at: &usize| self.breaks.ending(&bytes[at..]) == Some(1);
        let start =
            memchr::memrchr2_iter(b'\n', b'\r', &bytes[..offset]).find(ends_line).map_or(self.start, |end| end + 1);
        let lines_back = self.breaks.count(bytes, Span::new(start, self.line.text.start));
        (self.place, self.at) = (place_of(start, line - lines_back, 1), start);
        // The lines between have been counted.
        self.occupy_until(self.line.text.start);
        self.line = self.breaks.line(bytes, start);
    }

    #[inline(always)]
    pub(super) fn occupy_until(&mut self, end: usize) {
        self.occupied_until = self.occupied_until.max(end);
    }

    /// The place of `offset`, within the lines that were occupied last. Its column counts from the first of them.
    #[inline(always)]
    pub(super) fn move_to(&mut self, offset: usize) -> Place {
        if offset <= self.at {
            return self.place;
        }
        let (between, Place { line, column, offset: before }) = (&self.bytes[self.at..offset], self.place);
        let place =
            Place { line, column: column + columns(between), offset: before + self.encoding.length_of(between) };
        if offset <= self.line.text.end {
            (self.at, self.place) = (offset, place);
        }
        place
    }

    /// Shows where each line starts to `read`, in the block and in the input, for as long as it gives the line's length.
    /// Those lines have records.
    #[inline(always)]
    pub(super) fn take_lines(&mut self, mut read: impl FnMut(usize, Place) -> Option<usize>) {
        let first = self.at;
        while let Some(length) = read(self.at, self.place) {
            self.leave(self.at + length);
        }
        if self.at > first {
            self.line = self.breaks.line(self.bytes, self.at);
        }
    }

    /// How many lines of the block have no record.
    pub(super) fn finish(mut self) -> u64 {
        self.pass(self.bytes.len());
        self.skipped_lines
    }
}
