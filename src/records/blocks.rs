//! Cutting an input into blocks of whole rows, which can be read on any thread.

use std::io::Read;

use super::layout::{Layout, Reader};
use super::read::json::Nesting;
use super::read::{self, Block};
use super::stream::{Breaks, Encoding, LOOKAHEAD, Source};
use super::{Failure, Settings, Shape, detect};
use crate::text::Span;

/// The most that is read at a time, once the shape is known.
const BLOCK: usize = 128 << 10;
/// How far to read in search of enough lines to tell the shape from.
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
    offset: u64,
    nesting: Nesting,
    starts_marked: bool,
}

impl<R: Read> Blocks<R> {
    /// Reads enough of `input` to know its encoding and shape. The extension in `name` may break a tie.
    pub(crate) fn open(name: &str, input: R, settings: &Settings) -> Result<Blocks<R>, Failure> {
        let mut sample = Vec::new();
        let mut source = Source::open(input, detect::SAMPLE, &mut sample)?;
        while !source.ended && sample.len() < LARGEST_STEP && !detect::is_enough(&sample) {
            source.read_more(sample.len().max(detect::SAMPLE), &mut sample);
        }
        let whole = source.ended && source.failure.is_none();
        match detect::layout(name, &sample, whole, source.encoding, settings) {
            Ok(layout) => Ok(Blocks::new(source, layout, sample, 1)),
            Err(failure) => Err(source.failure.unwrap_or(failure)),
        }
    }

    /// One record given on its own, whatever it holds, numbered `line`. Nothing is read from `unused`.
    pub(crate) fn of_argument(unused: R, text: &str, line: u64, shape: Shape) -> Blocks<R> {
        let layout = Layout::new(Reader::Argument(shape), Breaks::LineFeed, Encoding::Bytes, 0);
        Blocks::new(Source::ended(unused), layout, format!("{text}\n").into_bytes(), line)
    }

    fn new(source: Source<R>, layout: Layout, pending: Vec<u8>, line: u64) -> Blocks<R> {
        Blocks {
            source,
            layout,
            pending,
            step: BLOCK,
            line,
            offset: 0,
            nesting: Nesting::default(),
            starts_marked: false,
        }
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
    pub(super) fn next(&mut self, block: &mut Block) -> Result<bool, Failure> {
        let bytes = &mut block.bytes;
        bytes.clear();
        // A long row should not keep its memory for the rest of the input.
        bytes.shrink_to(4 * BLOCK);
        if self.offset == 0 {
            std::mem::swap(bytes, &mut self.pending);
        } else {
            bytes.append(&mut self.pending);
            self.read_more(self.step, bytes);
        }
        let (end, nesting) = self.read_to_row_end(bytes);
        if end == 0 {
            return self.source.failure.take().map_or(Ok(false), Err);
        }
        if self.source.failure.is_none() {
            self.pending.extend_from_slice(&bytes[end..]);
        }
        (block.first_line, block.offset) = (self.line, self.offset);
        block.nesting = std::mem::replace(&mut self.nesting, nesting);
        block.next_solid_byte = bytes[end..].trim_ascii_start().first().copied();
        block.starts_marked =
            std::mem::replace(&mut self.starts_marked, read::ends_with_mark(&bytes[..end], self.layout.breaks));
        self.line += self.layout.breaks.count(bytes, Span::new(0, end));
        self.offset += self.layout.encoding.length_of(&bytes[..end]);
        bytes.truncate(end);
        Ok(true)
    }

    fn read_more(&mut self, size: usize, bytes: &mut Vec<u8>) {
        if !self.source.ended {
            self.source.read_more(size, bytes);
        }
    }

    /// Reads on until `bytes` holds a whole row or the input ends. Gives the end of the last whole row, and what is open
    /// there.
    fn read_to_row_end(&mut self, bytes: &mut Vec<u8>) -> (usize, Nesting) {
        loop {
            self.stop_at_long_line(bytes);
            let Source { ended, failure, .. } = &self.source;
            if *ended && failure.is_none() {
                return (bytes.len(), Nesting::default());
            }
            let start = if self.offset == 0 { self.layout.preamble } else { 0 };
            match read::last_row_end(bytes, start, *ended, &self.nesting, &self.layout).filter(|&(end, _)| end > start)
            {
                Some(found) => return found,
                None if *ended => return (0, Nesting::default()),
                // In growing steps, since the row is searched from its start each time.
                None => self.read_more(bytes.len().clamp(self.step, LARGEST_STEP).max(bytes.len() / 4), bytes),
            }
        }
    }

    /// Ends the input before a line of `bytes` that is too long.
    fn stop_at_long_line(&mut self, bytes: &mut Vec<u8>) {
        // A carriage return near the end may yet turn out to end its line.
        let unsure = if self.source.ended { 0 } else { LOOKAHEAD };
        if bytes.len() > LONGEST_LINE + unsure {
            let mut lines = self.layout.breaks.lines(bytes, 0).zip(self.line..);
            let long = lines.find(|(line, _)| line.text.end.min(bytes.len() - unsure) > line.text.start + LONGEST_LINE);
            drop(lines);
            if let Some((line, number)) = long {
                bytes.truncate(line.text.start);
                self.source.fail(Failure::LineTooLong(number));
            }
        }
    }
}
