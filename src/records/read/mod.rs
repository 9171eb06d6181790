//! The records of one block.
//!
//! Each shape's reader cuts the block into rows, and claims the parts of a row that it understands. The [`Checker`]
//! makes records of those, `places` says on which line and column each is, and the `ledger` accounts for all the rest.

mod bare_lines;
pub(super) mod cells;
mod checker;
pub(super) mod finder;
pub(super) mod json;
mod ledger;
mod lines;
mod literal;
mod marks;
mod moves;
mod pgn;
mod places;
mod row;
pub(super) mod table;
mod text;

pub(super) use self::checker::{BlockAccount, RowOutcome, Sink};
pub(super) use self::marks::ends_with_mark;
pub(crate) use self::places::Place;
pub(super) use self::row::{Part, Row, Slot};

use self::checker::Checker;
use super::Settings;
use super::layout::{Layout, Reader};

/// Whole rows of the input, as UTF-8 if it was UTF-16.
#[derive(Default)]
pub(super) struct Block {
    pub(super) bytes: Vec<u8>,
    pub(super) first_line: u64,
    /// How many bytes of the input come before it. The first block starts with the input's preamble.
    pub(super) offset: u64,
    /// The arrays and objects of JSON that are open where it starts.
    pub(super) nesting: json::Nesting,
    /// The first byte after the block that is not whitespace.
    pub(super) next_solid_byte: Option<u8>,
    /// Whether the line before it says that its first line is broken on purpose.
    pub(super) starts_marked: bool,
}

impl Block {
    /// Where its rows begin.
    pub(super) fn start(&self, layout: &Layout) -> usize {
        if self.offset == 0 { layout.preamble } else { 0 }
    }
}

/// Shows each record and each row of `block` to `sink`, and gives the account of the rest.
pub(super) fn records(block: &Block, layout: &Layout, settings: &Settings, sink: &mut dyn Sink) -> BlockAccount {
    let mut checker = Checker::new(block, layout, settings, sink);
    match &layout.reader {
        Reader::Argument(shape) => lines::read_argument(&mut checker, *shape),
        Reader::Lines(shape) => lines::read(&mut checker, *shape),
        Reader::Table(table) => table::rows(block, layout, table, |row| checker.row(row)),
        Reader::Json(keys) => json::rows(block, layout, keys, settings, |row| checker.row(row)),
        Reader::Pgn => pgn::rows(block, layout, settings, |row| checker.row(row)),
        Reader::Text => text::read(&mut checker, block.next_solid_byte),
    }
    checker.finish()
}

/// Where the last row of `bytes` ends that no later byte can change, and what is open there. The rows begin at `start`,
/// within `nesting`. With `is_last`, no more bytes will come.
pub(super) fn last_row_end(
    bytes: &[u8],
    start: usize,
    is_last: bool,
    nesting: &json::Nesting,
    layout: &Layout,
) -> Option<(usize, json::Nesting)> {
    let breaks = layout.breaks;
    let lines = &bytes[..breaks.last_end(bytes).filter(|&end| end > start)?];
    let end = match &layout.reader {
        Reader::Json(keys) if !keys.line_is_row && !is_last => {
            return json::last_end(lines, start, nesting, breaks, json::Wanted::of(layout, keys));
        }
        Reader::Table(table) => start + cells::Dialect { delimiter: table.delimiter, breaks }.last_end(&lines[start..]),
        Reader::Pgn => pgn::last_end(lines, start)?,
        Reader::Text if !is_last => text::last_end(lines, breaks)?,
        _ => lines.len(),
    };
    Some((end, json::Nesting::default()))
}
