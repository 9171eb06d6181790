//! The `csv` shape: each cell in a column of FENs is a record.

use super::cells::{Cell, Dialect, Row};
use super::scanner::{Found, Scanner};
use crate::grammar::{Bounds, Escapes, Form};
use crate::packaging::game_name::game_named;
use crate::records::layout::{Column, Table};
use crate::records::stream::{is_skipped, starts_with_board, unpadded};
use crate::text::{self, Span};

/// Cells past this many are not kept, so that a hostile row takes no memory. Detection looks no further either.
pub(in crate::records) const MOST_CELLS: usize = 1 << 14;

pub(super) fn read(scanner: &mut Scanner<'_>, table: &Table) {
    let (bytes, dialect) = (scanner.bytes, Dialect { delimiter: table.delimiter, breaks: scanner.layout.breaks });
    let (mut at, mut cells) = (scanner.start, Vec::new());
    while at < bytes.len() {
        cells.clear();
        let row = dialect.row(bytes, at, |cell| {
            if cells.len() < MOST_CELLS {
                cells.push(Cell { span: unpadded(bytes, cell.span), ..cell });
            }
        });
        if holds_data(bytes, row, &cells, table) {
            read_row(scanner, row, &cells, table);
        }
        at = row.next;
    }
}

/// Whether the row is not empty, a comment or the header again.
fn holds_data(bytes: &[u8], row: Row, cells: &[Cell], table: &Table) -> bool {
    let main = &table.columns[table.main];
    let main_cell = cell_of(main, cells).map_or(&[][..], |cell| cell.span.of(bytes));
    let has_separators = table.width > 1 && cells.len() >= table.width;
    let is_comment =
        !has_separators && is_skipped(unpadded(bytes, row.text).of(bytes)) && !starts_with_board(main_cell);
    let is_header = main.name.as_ref().is_some_and(|name| is_same_name(name, main_cell));
    cells.iter().any(|cell| !cell.span.is_empty()) && !is_comment && !is_header
}

fn is_same_name(name: &str, cell: &[u8]) -> bool {
    if name.is_ascii() { name.as_bytes().eq_ignore_ascii_case(cell) } else { name == text::decode(cell) }
}

fn cell_of(column: &Column, cells: &[Cell]) -> Option<Cell> {
    cells.get(column.number? - 1).copied()
}

fn read_row(scanner: &mut Scanner<'_>, row: Row, cells: &[Cell], table: &Table) {
    let whole_row = Span::new(row.text.start, row.next);
    let game = table.variant.and_then(|index| game_named(cells.get(index)?.span.of(scanner.bytes)));
    let record = |cell: Cell| {
        let escapes = if cell.quoted { Escapes::Csv } else { Escapes::None };
        Found {
            span: cell.span,
            form: Form { escapes, game, ..Form::new(Bounds::Enclosed) },
            packaged: true,
            row: whole_row,
        }
    };
    scanner.claim(whole_row);
    let mut columns = table.columns.iter().peekable();
    for (index, &cell) in cells.iter().enumerate() {
        if row.multiline && cell.quoted && swallows_rows(cell.span.of(scanner.bytes), index, table) {
            let line = scanner.move_to(cell.span.start);
            scanner.passed.swallowing.add(line);
        }
        match columns.next_if(|column| column.is_at(index)) {
            Some(column) if column.read => scanner.read(record(cell)),
            None if !table.chosen && starts_with_board(cell.span.of(scanner.bytes)) => {
                scanner.note_unread(cell.span.start)
            }
            _ => {}
        }
    }
    // A row that ends too soon is one mistake, however many columns it lacks.
    if columns.any(|column| column.read) {
        scanner.read(record(Cell { span: Span::point(row.text.end), quoted: false }));
    }
}

/// Whether the text of a quoted cell, in the column of `index`, is really several rows between two stray quotes.
fn swallows_rows(cell: &[u8], index: usize, table: &Table) -> bool {
    let Some(first_break) = memchr::memchr2(b'\n', b'\r', cell) else { return false };
    let has_board_in_its_column = |line: &[u8], first_index: usize| {
        let mut parts = line.split(|&byte| byte == table.delimiter).zip(first_index..);
        line.contains(&table.delimiter)
            && parts.any(|(part, at)| {
                starts_with_board(part.trim_ascii()) && table.columns.iter().any(|column| column.is_at(at))
            })
    };
    let mut later_lines = cell[first_break..].split(|byte| b"\r\n".contains(byte));
    has_board_in_its_column(&cell[..first_break], index) || later_lines.any(|line| has_board_in_its_column(line, 0))
}
