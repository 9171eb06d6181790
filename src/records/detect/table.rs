//! Finding a table's delimiter, header and FEN column.

use std::cmp::Reverse;

use crate::grammar::Escapes;
use crate::grammar::resemblance::{self, Ending};
use crate::packaging;
use crate::records::csv::Dialect;
use crate::records::lines::{Breaks, is_skipped, unpadded};
use crate::records::scan::Table;
use crate::text::{self, Span};

/// How many rows are examined, and how far down a header may be.
const ROWS: usize = 48;
const TITLE_ROWS: usize = 12;
const COLUMNS: usize = 4096;

struct Row<'a> {
    cells: Vec<&'a [u8]>,
    /// Which cells hold a FEN and nothing else but operations.
    fens: Vec<usize>,
    has_board: bool,
    next: usize,
}

/// The table that `sample` is from `start` on, and where its data begins. With `insist`, weak evidence will do.
pub(super) fn find(
    sample: &[u8],
    start: usize,
    breaks: Breaks,
    column: Option<&str>,
    insist: bool,
) -> Option<(Table, usize)> {
    // A comma is always tried, for a table of one column.
    let occurs = |&delimiter: &u8| delimiter == b',' || memchr::memchr(delimiter, sample).is_some();
    let readings = [b',', b'\t', b';', b'|'].into_iter().filter(occurs).filter_map(|delimiter| {
        let dialect = Dialect { delimiter, breaks };
        let rows = rows(sample, start, dialect);
        // A Markdown table is text: its rows start with their delimiter, and prose surrounds it.
        if delimiter == b'|' && rows.iter().any(|row| row.has_board && row.cells[0].is_empty()) {
            return None;
        }
        // After a FEN, a tab, a `;` or a spaced `|` starts an EPD tail, unless a header says otherwise.
        let starts_tail = delimiter != b',' && (delimiter != b'|' || memchr::memmem::find(sample, b" |").is_some());
        let (column, header) = choose(&rows, starts_tail, column, insist)?;
        let table =
            Table { dialect, column, name: header.and_then(|at| rows[at].cells.get(column)).map(|name| name.to_vec()) };
        let width = rows.get(header.unwrap_or(0)).map_or(0, |row| row.cells.len());
        let fens = rows.iter().filter(|row| row.fens.contains(&column)).count();
        Some(((header.is_some(), fens, width), table, header.map_or(start, |at| rows[at].next)))
    });
    readings.rev().max_by_key(|(merit, ..)| *merit).map(|(_, table, data)| (table, data))
}

fn rows(sample: &[u8], mut at: usize, dialect: Dialect) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    while at < sample.len() && rows.len() < ROWS {
        let mut cells = Vec::new();
        let row = dialect
            .row(sample, at, |cell| cells.extend((cells.len() < COLUMNS).then(|| unpadded(sample, cell).of(sample))));
        let indented = dialect.delimiter != b'\t'
            && matches!(row.text.of(sample), [b' ' | b'\t', ..])
            && sample[at..].trim_ascii_start().starts_with(b"\"");
        at = row.next;
        let comment = is_skipped(cells[0]) && !cells[0].is_empty() && cells[1..].iter().all(|cell| cell.is_empty());
        if comment || cells.iter().all(|cell| cell.is_empty()) {
            continue;
        }
        // An indented string among commas is source code.
        let fens = (0..cells.len()).filter(|&column| !indented && holds_fen(cells[column], column)).collect();
        let has_board = cells.iter().any(|cell| resemblance::board_slashes(cell, Escapes::None).is_some());
        rows.push(Row { cells, fens, has_board, next: at });
    }
    rows
}

/// In the first column a FEN must be whole, or the line is more likely a FEN with odd separators or a tail.
fn holds_fen(cell: &[u8], column: usize) -> bool {
    let starts_plainly = cell.first().is_some_and(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii());
    let cell = if starts_plainly { cell } else { packaging::unwrap(cell, Span::new(0, cell.len())).0.of(cell) };
    let board = cell.first().is_some_and(|byte| !b"\"'([{".contains(byte))
        && resemblance::board_slashes(cell, Escapes::None).is_some();
    board && (column > 0 || matches!(resemblance::ending(cell, Escapes::None), Ending::Six | Ending::Four))
}

const SURE: u8 = 3;

/// How surely a header cell names the FEN column.
fn merit(name: &[u8]) -> u8 {
    let name = text::snippet(name).to_lowercase();
    let has_word = name.split(|c: char| !c.is_ascii_alphabetic()).any(|word| matches!(word, "fen" | "fens" | "epd"));
    match name.as_str() {
        "fen" | "epd" => SURE,
        _ if has_word || name.ends_with("fen") => 2,
        "position" | "positions" | "pos" | "board" => 1,
        _ => 0,
    }
}

/// The FEN column, and the index of the header row if there is one.
fn choose(rows: &[Row<'_>], starts_tail: bool, wanted: Option<&str>, insist: bool) -> Option<(usize, Option<usize>)> {
    let first_data = rows.iter().position(|row| row.has_board).unwrap_or(rows.len());
    let above = &rows[..first_data.min(TITLE_ROWS)];
    let names = above
        .iter()
        .enumerate()
        .rev()
        .flat_map(|(at, row)| row.cells.iter().enumerate().map(move |(column, name)| (at, column, *name)));
    let named = match wanted {
        Some(wanted) => {
            names.into_iter().find(|(.., name)| text::decode(name).to_lowercase() == wanted.trim().to_lowercase())
        }
        None => names
            .filter(|&(at, column, _)| heads(&rows[at], column, &rows[at + 1..]))
            .min_by_key(|(.., name)| Reverse(merit(name))),
    };
    if let Some((at, column, _)) = named {
        return Some((column, Some(at)));
    }

    let column = match wanted {
        Some(number) => number
            .trim()
            .parse::<usize>()
            .ok()?
            .checked_sub(1)
            .filter(|&at| rows.iter().any(|row| row.cells.len() > at))?,
        None => rows
            .iter()
            .flat_map(|row| row.fens.iter().copied())
            .min_by_key(|&column| (Reverse(votes(rows, column)), column))?,
    };
    let like_epd = column == 0 && starts_tail;
    let is_header = |row: &Row<'_>| {
        let is_name =
            |cell: &&[u8]| !(cell.first().is_some_and(u8::is_ascii_digit) || like_epd && cell.contains(&b' '));
        let named = row.cells.get(column).is_some_and(|cell| !cell.is_empty() && !cell.contains(&b'/'));
        let as_wide = rows.get(first_data).is_some_and(|data| data.cells.len() == row.cells.len());
        as_wide && row.cells.len() > 1 && named && row.cells.iter().all(is_name)
    };
    let header = above.last().is_some_and(is_header).then(|| above.len() - 1);
    let data = &rows[header.map_or(0, |at| at + 1)..];
    let is_tabular = |row: &&Row<'_>| {
        let filled = row.cells.iter().filter(|cell| !cell.is_empty()).count();
        row.fens.contains(&column) && filled > 1 && (header.is_some() || !row.is_prose())
    };
    let convincing = is_most(data.iter().filter(is_tabular).count(), data) && (header.is_some() || !like_epd);
    (insist || convincing).then_some((column, header))
}

/// Whether the cell of `header` in `column` names the FENs of the rows below.
fn heads(header: &Row<'_>, column: usize, below: &[Row<'_>]) -> bool {
    let (merit, width) = (merit(header.cells[column]), header.cells.len());
    if merit == 0 {
        return false;
    }
    let (fens, as_wide) = (votes(below, column), below.iter().filter(|row| row.cells.len() == width).count());
    // A column called `fen` is read however much of it is broken, unless the FENs are plainly elsewhere.
    let elsewhere = || {
        fens == 0 && below.iter().any(|row| !row.fens.is_empty())
            || (fens == 0 || width == 1) && below.iter().any(Row::is_prose)
    };
    width > 1 && is_most(fens, below)
        || merit == SURE && is_most(as_wide, below) && (is_most(fens, below) || !elsewhere())
}

fn votes(rows: &[Row<'_>], column: usize) -> usize {
    rows.iter().filter(|row| row.fens.contains(&column)).count()
}

fn is_most(count: usize, rows: &[Row<'_>]) -> bool {
    count > 0 && 2 * count >= rows.len()
}

impl Row<'_> {
    /// Whether a FEN shares a cell with other words. Read as a table, prose with commas would have FENs go unread.
    fn is_prose(&self) -> bool {
        self.cells.iter().enumerate().any(|(at, cell)| match self.fens.contains(&at) {
            true => resemblance::ending(cell, Escapes::None) == Ending::Other,
            false => crate::records::text::fens(cell).any(|(span, _)| span.start > 0),
        })
    }
}
