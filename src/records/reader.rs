//! Cutting a stream into blocks of whole rows.

use std::io::{self, Read};

use super::encoding::{self, Encoding};
use super::lines::{Breaks, LOOKAHEAD};
use super::{Error, Layout, Settings, Shape, detect};
use crate::text::Span;

/// The most that is read at a time, once the shape is known.
const BLOCK: usize = 128 << 10;
/// The least from which the shape is told.
const SAMPLE: usize = 64 << 10;
/// How far to read in search of enough lines to tell the shape from.
const LARGEST_SAMPLE: usize = 4 << 20;
const LONGEST_LINE: usize = 64 << 20;

/// Whole rows of the input, as UTF-8 if it was UTF-16.
#[derive(Default)]
pub(crate) struct Block {
    pub(crate) bytes: Vec<u8>,
    pub(super) first_line: u64,
    /// Whether this is the input's first block, which starts with its preamble.
    pub(super) first: bool,
}

pub(crate) struct Reader<R> {
    source: Source<R>,
    layout: Layout,
    /// What has been read past the last block.
    pending: Vec<u8>,
    line: u64,
    first: bool,
}

struct Source<R> {
    input: R,
    encoding: Encoding,
    /// UTF-16 that is not yet a whole character.
    raw: Vec<u8>,
    /// How much is read at a time.
    step: usize,
    ended: bool,
}

impl<R: Read> Source<R> {
    fn read_more(&mut self, out: &mut Vec<u8>) -> io::Result<()> {
        let buffer = if self.encoding == Encoding::Bytes { &mut *out } else { &mut self.raw };
        buffer.reserve(self.step);
        self.ended = self.input.by_ref().take(self.step as u64).read_to_end(buffer)? < self.step;
        self.decode(out)
    }

    fn decode(&mut self, out: &mut Vec<u8>) -> io::Result<()> {
        match self.encoding {
            Encoding::Bytes => Ok(()),
            Encoding::Utf16 { big_endian } => encoding::decode_utf16(&mut self.raw, big_endian, self.ended, out),
        }
    }
}

impl<R: Read> Reader<R> {
    /// Reads enough of `input` to know its encoding and shape.
    pub(crate) fn new(input: R, settings: &Settings) -> Result<Reader<R>, Error> {
        let mut source = Source { input, encoding: Encoding::Bytes, raw: Vec::new(), step: SAMPLE, ended: false };
        let mut sample = Vec::new();
        source.read_more(&mut sample).map_err(Error::Read)?;
        source.encoding = Encoding::of(&sample).map_err(Error::NotText)?;
        if source.encoding != Encoding::Bytes {
            source.raw = std::mem::take(&mut sample);
            source.decode(&mut sample).map_err(Error::Read)?;
        }
        while !source.ended && sample.len() < LARGEST_SAMPLE && detect::content(&sample, false).take(16).count() < 16 {
            source.step = sample.len().max(SAMPLE);
            source.read_more(&mut sample).map_err(Error::Read)?;
        }
        source.step = BLOCK;
        let layout = detect::layout(&sample, source.ended, source.encoding, settings)?;
        Ok(Reader { source, layout, pending: sample, line: 1, first: true })
    }

    /// One record given on its own, whatever it holds, numbered `line`. Nothing is read from `unused`.
    pub(crate) fn single(unused: R, text: &str, line: u64, shape: Shape) -> Reader<R> {
        let encoding = Encoding::Bytes;
        let layout =
            Layout { shape, breaks: Breaks::LineFeed, encoding, table: None, bom: 0, preamble: 0, single: true };
        let source = Source { input: unused, encoding, raw: Vec::new(), step: BLOCK, ended: true };
        Reader { source, layout, pending: format!("{text}\n").into_bytes(), line, first: true }
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Makes later blocks about `size` bytes, if that is smaller than they would be.
    pub(crate) fn limit_blocks(&mut self, size: usize) {
        self.source.step = size.clamp(1, BLOCK);
    }

    /// Whether at most one more block will come.
    pub(crate) fn is_drained(&self) -> bool {
        self.source.ended
    }

    /// Fills `block`, and says whether there was anything left.
    pub(crate) fn next(&mut self, block: &mut Block) -> Result<bool, Error> {
        let bytes = &mut block.bytes;
        bytes.clear();
        bytes.shrink_to(4 * BLOCK);
        if self.first {
            std::mem::swap(bytes, &mut self.pending)
        } else {
            bytes.append(&mut self.pending)
        }
        let mut searched = 0;
        let end = loop {
            if !self.source.ended && (searched > 0 || !self.first) {
                self.source.read_more(bytes).map_err(Error::Read)?;
            }
            let end = if self.source.ended { Some(bytes.len()) } else { self.last_row_end(bytes, searched) };
            if bytes.len() > LONGEST_LINE
                && (end.is_some() || bytes.len() > LONGEST_LINE + LOOKAHEAD)
                && (end.is_none() || self.layout.breaks.line(bytes, 0).text.len() > LONGEST_LINE)
            {
                return Err(Error::LineTooLong(self.line));
            }
            match end {
                Some(end) => break end,
                None => searched = bytes.len().saturating_sub(LOOKAHEAD + 1).max(1),
            }
        };
        self.pending.extend_from_slice(&bytes[end..]);
        block.first_line = self.line;
        block.first = std::mem::take(&mut self.first);
        self.line += self.layout.breaks.count(bytes, Span::new(0, end));
        bytes.truncate(end);
        Ok(end > 0)
    }

    fn last_row_end(&self, bytes: &[u8], from: usize) -> Option<usize> {
        let end = self.layout.breaks.last_end(bytes, from.min(bytes.len()))?;
        let start = if self.first { self.layout.preamble.min(end) } else { 0 };
        let end = self.layout.table.as_ref().map_or(end, |table| start + table.dialect.last_end(&bytes[start..end]));
        (end > start).then_some(end)
    }
}
