//! The start of an input, from which its shape is told.

use crate::records::Settings;
use crate::records::layout::{Layout, Reader};
use crate::records::read::Block;
use crate::records::stream::{BOM, Breaks, Encoding, is_skipped, unpadded};
use crate::text::Span;

/// The least from which the shape is told.
pub(in crate::records) const SAMPLE: usize = 64 << 10;
/// A sample of long lines or of comments grows until it has this many others.
const FEWEST_LINES: usize = 16;
/// Of still longer lines only this much is tried, since each shape reads it once.
const MOST_TRIED: usize = 4 * SAMPLE;

pub(super) struct Sample<'a> {
    pub(super) block: Block,
    /// Its lines that are neither blank nor comments, without their padding.
    pub(super) content: Vec<Span>,
    pub(super) breaks: Breaks,
    pub(super) bom: usize,
    /// They play no moves, since the shape is told from what is written.
    pub(super) settings: &'a Settings,
    encoding: Encoding,
}

/// Whether `start` has enough whole lines to tell the shape from.
pub(in crate::records) fn is_enough(start: &[u8]) -> bool {
    content(start, Breaks::of(start)).nth(FEWEST_LINES).is_some()
}

fn content(bytes: &[u8], breaks: Breaks) -> impl Iterator<Item = Span> {
    breaks.lines(bytes, 0).map(|line| unpadded(bytes, line.text)).filter(|line| !is_skipped(line.of(bytes)))
}

impl<'a> Sample<'a> {
    pub(super) fn new(start: &[u8], whole: bool, encoding: Encoding, settings: &'a Settings) -> Sample<'a> {
        let breaks = Breaks::of(start);
        let first_content = content(start, breaks).next().map_or(0, |line| line.start);
        let tried = &start[..start.len().min(first_content + MOST_TRIED)];
        let whole = whole && tried.len() == start.len();
        // The last line may be cut off, so it is left out unless it is the only one.
        let end = breaks.last_end(tried).filter(|&end| !whole && end > first_content).unwrap_or(tried.len());
        let bytes = tried[..end].to_vec();
        Sample {
            content: content(&bytes, breaks).collect(),
            bom: if bytes.starts_with(BOM) { BOM.len() } else { 0 },
            block: Block { bytes, first_line: 1, ..Block::default() },
            breaks,
            settings,
            encoding,
        }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.block.bytes
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.content.iter().map(|line| line.of(self.bytes()))
    }

    pub(super) fn layout(&self, container: Reader) -> Layout {
        Layout::new(container, self.breaks, self.encoding, self.bom)
    }

    /// Its lines that start within none of `spans`, which are in order.
    pub(super) fn outside(&self, spans: &[Span]) -> Vec<&[u8]> {
        let is_inside = |line: &Span| {
            let next = spans.partition_point(|span| span.end <= line.start);
            spans.get(next).is_some_and(|span| span.start <= line.start)
        };
        self.content.iter().filter(|line| !is_inside(line)).map(|line| line.of(self.bytes())).collect()
    }
}
