//! The records of one block. Each shape has a reader of its own, which says where its records lie and how certain
//! their bounds are. The [`Scanner`] does the rest.

pub(super) mod cells;
pub(super) mod finder;
pub(super) mod games;
pub(super) mod json;
mod lines;
mod pgn;
mod scanner;
pub(super) mod table;
mod text;

pub(super) use scanner::Passed;
use scanner::Scanner;

use super::layout::{Container, Layout};
use super::{Record, Settings};

/// Whole rows of the input, as UTF-8 if it was UTF-16.
#[derive(Default)]
pub(super) struct Block {
    pub(super) bytes: Vec<u8>,
    pub(super) first_line: u64,
    /// Whether this is the input's first block, which starts with its preamble.
    pub(super) first: bool,
    pub(super) context: Context,
    /// The first byte after the block that is not whitespace.
    pub(super) next_mark: Option<u8>,
}

/// What a reader must know of the blocks before its own.
pub(super) type Context = json::Place<bool>;

/// Shows each record of `block` to `each`, and gives what was passed over.
pub(super) fn records(
    block: &Block,
    layout: &Layout,
    settings: &Settings,
    each: &mut dyn FnMut(&mut Record<'_>),
) -> Passed {
    let mut scanner = Scanner::new(block, layout, settings, each);
    match &layout.container {
        Container::Single(shape) => lines::read_single(&mut scanner, *shape),
        Container::Lines(shape) => lines::read(&mut scanner, *shape),
        Container::Table(table) => table::read(&mut scanner, table),
        Container::Json(keys) => json::read(&mut scanner, keys, block.context),
        Container::Pgn => pgn::read(&mut scanner),
        Container::Text => text::read(&mut scanner, block.next_mark),
    }
    scanner.finish()
}

/// The end of the last row of `bytes` that no later byte can change. The rows begin at `start`.
pub(super) fn last_row_end(bytes: &[u8], start: usize, is_last: bool, layout: &Layout) -> Option<usize> {
    let breaks = layout.breaks;
    let line_end = breaks.last_end(bytes).filter(|&end| end > start)?;
    match &layout.container {
        Container::Table(table) => {
            let dialect = cells::Dialect { delimiter: table.delimiter, breaks };
            Some(start + dialect.last_end(&bytes[start..line_end]))
        }
        Container::Pgn => pgn::last_end(&bytes[..line_end], start),
        Container::Text if !is_last && text::awaits_next_line(bytes) => breaks.last_end(bytes.trim_ascii_end()),
        _ => Some(line_end),
    }
}

/// The context of the block that follows `block`.
pub(super) fn context_after(block: &Block, layout: &Layout) -> Context {
    match &layout.container {
        Container::Json(keys) if !keys.line_is_row => {
            json::place_after(&block.bytes, layout.breaks, keys, block.context)
        }
        _ => Context::default(),
    }
}
