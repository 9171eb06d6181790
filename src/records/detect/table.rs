//! Finding a table's delimiter, header and FEN column.

use crate::diagnostic::{Span, text};
use crate::grammar::resemblance::{self, Ending};
use crate::grammar::{Escapes, packaging};
use crate::records::csv::Dialect;
use crate::records::lines::{Breaks, is_skipped, unpadded};
use crate::records::scan::Table;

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
    let readings = [b'\t', b',', b';', b'|'].into_iter().filter_map(|delimiter| {
        let dialect = Dialect { delimiter, breaks };
        let rows = rows(sample, start, dialect);
        // A Markdown table is text: its rows start with their delimiter, and prose surrounds it.
        if delimiter == b'|' && rows.iter().any(|row| row.has_board && row.cells[0].is_empty()) {
            return None;
        }
        let (column, header) = choose(&rows, delimiter, column, insist)?;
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
    board && (column > 0 || matches!(resemblance::ending(cell), Ending::Six | Ending::Four))
}

/// How surely a header cell names the FEN column.
fn merit(name: &[u8]) -> u8 {
    let name = text::snippet(name).to_lowercase();
    let has_word = name.split(|c: char| !c.is_ascii_alphabetic()).any(|word| matches!(word, "fen" | "fens" | "epd"));
    match name.as_str() {
        "fen" | "epd" => 3,
        _ if has_word || name.ends_with("fen") => 2,
        "position" | "positions" | "pos" | "board" => 1,
        _ => 0,
    }
}

/// The FEN column, and the index of the header row if there is one.
fn choose(rows: &[Row<'_>], delimiter: u8, wanted: Option<&str>, insist: bool) -> Option<(usize, Option<usize>)> {
    let first_data = rows.iter().position(|row| row.has_board).unwrap_or(rows.len());
    let above = || rows[..first_data.min(TITLE_ROWS)].iter().enumerate().rev();
    let votes = |column: usize| rows.iter().filter(|row| row.fens.contains(&column)).count();
    let width = rows.get(first_data).map(|row| row.cells.len());

    let named = match wanted {
        Some(wanted) => above().find_map(|(at, row)| {
            Some((
                row.cells.iter().position(|cell| text::decode(cell).to_lowercase() == wanted.trim().to_lowercase())?,
                at,
            ))
        }),
        None => above()
            .flat_map(|(at, row)| row.cells.iter().enumerate().map(move |(column, cell)| (merit(cell), column, at)))
            .filter(|&(merit, column, at)| {
                let cells = rows[at].cells.len();
                let below = rows.len() - at - 1;
                let filled = rows[at + 1..].iter().filter(|row| row.cells.len() > column).count();
                let fits_data =
                    merit > 0 && 2 * votes(column) >= below.max(1) && (cells > 1 || merit == 3 && width == Some(1));
                // A column called `fen` is read even if all of it is broken.
                fits_data
                    || merit == 3
                        && 2 * filled >= below
                        && width.is_none_or(|width| {
                            width == cells && votes(column) == 0 && rows[first_data].fens.is_empty()
                        })
            })
            .min_by_key(|&(merit, column, at)| (3 - merit, first_data - at, column))
            .map(|(_, column, at)| (column, at)),
    };
    if let Some((column, at)) = named {
        return Some((column, Some(at)));
    }

    let column = match wanted {
        Some(number) => number
            .trim()
            .parse::<usize>()
            .ok()?
            .checked_sub(1)
            .filter(|&at| rows.iter().any(|row| row.cells.len() > at))?,
        None => {
            rows.iter().flat_map(|row| row.fens.iter().copied()).min_by_key(|&column| (ROWS - votes(column), column))?
        }
    };
    // After a FEN, a tab, `;` or `|` starts an EPD tail, unless a header says otherwise.
    let like_epd = column == 0 && delimiter != b',';
    let header = above().next().filter(|(_, row)| {
        let is_name =
            |cell: &&[u8]| !cell.first().is_some_and(u8::is_ascii_digit) && !(like_epd && cell.contains(&b' '));
        let named = row.cells.get(column).is_some_and(|cell| !cell.is_empty() && !cell.contains(&b'/'));
        Some(row.cells.len()) == width && row.cells.len() > 1 && named && row.cells.iter().all(is_name)
    });
    let header = header.map(|(at, _)| at);
    let data = &rows[header.map_or(0, |at| at + 1)..];
    // Without a header, prose with commas could pass for a table, and its other FENs would go unread.
    let is_tabular = |row: &&Row<'_>| {
        let apart = |(at, cell): (usize, &&[u8])| match row.fens.contains(&at) {
            true => resemblance::ending(cell) != Ending::Other,
            false => crate::records::text::fens(cell).next().is_none(),
        };
        let filled = row.cells.iter().filter(|cell| !cell.is_empty()).count();
        row.fens.contains(&column) && filled > 1 && (header.is_some() || row.cells.iter().enumerate().all(apart))
    };
    let convincing = 2 * data.iter().filter(is_tabular).count() >= data.len().max(1) && (header.is_some() || !like_epd);
    (insist || convincing).then_some((column, header))
}
