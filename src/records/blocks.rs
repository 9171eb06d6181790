//! Cutting an input into blocks of whole rows, which can be read on any thread.

use std::io::Read;

use super::layout::{Container, Layout};
use super::read::{self, Block, Context};
use super::stream::{Breaks, Encoding, LOOKAHEAD, Source};
use super::{Error, Settings, Shape, detect};
use crate::text::Span;

/// The most that is read at a time, once the shape is known.
const BLOCK: usize = 128 << 10;
/// How far to read in search of enough lines to tell the shape from. A long row grows by at most as much at a time.
const LARGEST_STEP: usize = 4 << 20;
const LONGEST_LINE: usize = 64 << 20;

pub(crate) struct Blocks<R> {
    source: Source<R>,
    pub(super) layout: Layout,
    /// What has been read past the last block.
    pending: Vec<u8>,
    /// How much is read at a time.
    step: usize,
    /// Of the next block.
    line: u64,
    first: bool,
    context: Context,
}

impl<R: Read> Blocks<R> {
    /// Reads enough of `input` to know its encoding and shape. The extension in `name` may break a tie.
    pub(crate) fn open(name: &str, input: R, settings: &Settings) -> Result<Blocks<R>, Error> {
        let mut sample = Vec::new();
        let mut source = Source::open(input, detect::SAMPLE, &mut sample)?;
        while !source.ended && sample.len() < LARGEST_STEP && !detect::is_enough(&sample) {
            source.read_more(sample.len().max(detect::SAMPLE), &mut sample);
        }
        let whole = source.ended && source.failure.is_none();
        match detect::layout(name, &sample, whole, source.encoding, settings) {
            Ok(layout) => Ok(Blocks::new(source, layout, sample, 1)),
            Err(error) => Err(source.failure.map_or(error, Error::Read)),
        }
    }

    /// One record given on its own, whatever it holds, numbered `line`. Nothing is read from `unused`.
    pub(crate) fn single(unused: R, text: &str, line: u64, shape: Shape) -> Blocks<R> {
        let layout = Layout::new(Container::Single(shape), Breaks::LineFeed, Encoding::Bytes, 0);
        Blocks::new(Source::ended(unused), layout, format!("{text}\n").into_bytes(), line)
    }

    fn new(source: Source<R>, layout: Layout, pending: Vec<u8>, line: u64) -> Blocks<R> {
        Blocks { source, layout, pending, step: BLOCK, line, first: true, context: Context::default() }
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Makes later blocks about `size` bytes, if that is smaller than they would be.
    pub(super) fn limit(&mut self, size: usize) {
        self.step = size.clamp(1, BLOCK);
    }

    /// Whether at most one more block will come.
    pub(super) fn is_drained(&self) -> bool {
        self.source.ended
    }

    /// Fills `block`, and says whether there was anything left. After a failure to read, the whole rows before it come
    /// first and then the error.
    pub(super) fn next(&mut self, block: &mut Block) -> Result<bool, Error> {
        let bytes = &mut block.bytes;
        bytes.clear();
        // A long row should not keep its memory for the rest of the input.
        bytes.shrink_to(4 * BLOCK);
        if self.first {
            std::mem::swap(bytes, &mut self.pending);
        } else {
            bytes.append(&mut self.pending);
            self.read_more(self.step, bytes);
        }
        let end = self.read_to_row_end(bytes)?;
        if end == 0 {
            return self.source.failure.take().map_or(Ok(false), |failure| Err(Error::Read(failure)));
        }
        if self.source.failure.is_none() {
            self.pending.extend_from_slice(&bytes[end..]);
        }
        (block.first_line, block.first, block.context) = (self.line, self.first, self.context);
        block.next_mark = bytes[end..].trim_ascii_start().first().copied();
        self.line += self.layout.breaks.count(bytes, Span::new(0, end));
        self.first = false;
        bytes.truncate(end);
        self.context = read::context_after(block, &self.layout);
        Ok(true)
    }

    fn read_more(&mut self, size: usize, bytes: &mut Vec<u8>) {
        if !self.source.ended {
            self.source.read_more(size, bytes);
        }
    }

    /// Reads on until `bytes` holds a whole row or the input ends, and gives the end of the last whole row.
    fn read_to_row_end(&mut self, bytes: &mut Vec<u8>) -> Result<usize, Error> {
        loop {
            let end = match self.source {
                Source { ended: true, failure: None, .. } => Some(bytes.len()),
                Source { ended: true, .. } => Some(self.last_row_end(bytes).unwrap_or(0)),
                _ => self.last_row_end(bytes),
            };
            let may_end_soon = end.is_none() && bytes.len() <= LONGEST_LINE + LOOKAHEAD;
            if bytes.len() > LONGEST_LINE && !may_end_soon {
                let first_line = self.layout.breaks.line(bytes, 0).text;
                if end.is_none() || first_line.len() > LONGEST_LINE {
                    return Err(Error::LineTooLong(self.line));
                }
            }
            match end {
                Some(end) => return Ok(end),
                // In growing steps, since the row is searched from its start each time.
                None => self.read_more(bytes.len().clamp(self.step, LARGEST_STEP), bytes),
            }
        }
    }

    fn last_row_end(&self, bytes: &[u8]) -> Option<usize> {
        let start = if self.first { self.layout.preamble } else { 0 };
        read::last_row_end(bytes, start, self.source.ended, &self.layout).filter(|&end| end > start)
    }
}
