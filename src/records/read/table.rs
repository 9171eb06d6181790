//! The `csv` shape: each cell in a column of FENs is a record.

use super::Block;
use super::cells::{Cell, CellRow, Dialect};
use super::row::{Part, RecordText, Row, Slot};
use crate::grammar::{Bounds, Escapes, Form, Game, Lead, Moves};
use crate::packaging::game_name::game_named;
use crate::records::layout::{Column, Layout, Table, names_the_start, stands_for_the_usual_start};
use crate::records::stream::{is_skipped, starts_with_board, unpadded};
use crate::records::{PassedOver, Unread};
use crate::text::{self, Span};

/// Cells past this many are not kept, so that a hostile row takes no memory. Detection looks no further either.
pub(in crate::records) const MOST_CELLS: usize = 1 << 14;

pub(in crate::records) fn rows(block: &Block, layout: &Layout, table: &Table, mut each: impl FnMut(Row<'_>)) {
    let (bytes, dialect) = (&block.bytes[..], Dialect { delimiter: table.delimiter, breaks: layout.breaks });
    let (mut at, mut cells, mut parts) = (block.start(layout), Vec::new(), Vec::new());
    let (Some(main), move_columns) = (layout.main_column(), Vec::from_iter(layout.yielded_moves())) else { return };
    let places = table.columns.iter().chain([main]).chain(move_columns.iter().map(|&(_, column, _)| column));
    let needed =
        places.filter_map(|column| column.number).chain(table.variant.map(|index| index + 1)).max().unwrap_or(1);
    let mut wanted = needed;
    while at < bytes.len() {
        cells.clear();
        parts.clear();
        let row = dialect.first_cells(bytes, at, wanted, |cell| {
            if cells.len() < MOST_CELLS {
                cells.push(Cell { span: unpadded(bytes, cell.span), ..cell });
            }
        });
        let is_data = holds_data(bytes, row, &cells, table, main);
        if !is_data && wanted == needed {
            // Only all of its cells can show that a row is empty or a comment.
            wanted = usize::MAX;
            continue;
        }
        wanted = needed;
        if is_data {
            let game = table.variant.and_then(|index| game_named(cells.get(index)?.span.of(bytes)));
            add_records(block, row, &cells, table, game, &mut parts);
            if !move_columns.is_empty() {
                add_moves(&cells, table, &move_columns, game, &mut parts);
            }
        } else if is_skipped(unpadded(bytes, row.text).of(bytes)) {
            parts.push(Part::PassedOver(row.text, PassedOver::Comment));
        }
        each(Row { span: Span::new(at, row.next), parts: &parts, is_data });
        at = row.next;
    }
}

/// Whether the row is not empty, a comment or the header again.
fn holds_data(bytes: &[u8], row: CellRow, cells: &[Cell], table: &Table, main: &Column) -> bool {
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

fn escapes_of(cell: Cell) -> Escapes {
    if cell.quoted { Escapes::Csv } else { Escapes::None }
}

fn add_records(block: &Block, row: CellRow, cells: &[Cell], table: &Table, game: Option<Game>, parts: &mut Vec<Part>) {
    let bytes = &block.bytes[..];
    let record = |cell: Cell, column: usize| {
        let escapes = escapes_of(cell);
        let slot = match column == table.main {
            is_main if table.is_paired => {
                Slot::Paired { is_other: !is_main, group: block.offset + row.text.start as u64 }
            }
            true => Slot::Main,
            false => Slot::Column(column),
        };
        Part::Record(RecordText {
            slot,
            ..RecordText::packaged(cell.span, Form { escapes, game, ..Form::new(Bounds::Enclosed) })
        })
    };
    let mut columns = table.columns.iter().enumerate().peekable();
    for (index, &cell) in cells.iter().enumerate() {
        let (text, column) = (cell.span.of(bytes), columns.next_if(|(_, column)| column.is_at(index)));
        if row.multiline && cell.quoted && swallows_rows(text, index, table) {
            parts.push(Part::Unread(cell.span, Unread::SwallowedRows));
        }
        match column {
            Some((_, column))
                if stands_for_the_usual_start(text)
                    && column.name.as_ref().is_some_and(|name| names_the_start(name.as_bytes())) => {}
            Some((at, Column { read: true, .. })) => parts.push(record(cell, at)),
            Some(_) if !text.is_empty() => parts.push(Part::Unread(cell.span, Unread::OtherColumn)),
            _ => {}
        }
    }
    // A row that ends too soon is one mistake, however many columns it lacks.
    if let Some((at, _)) = columns.find(|(_, column)| column.read) {
        parts.push(record(Cell { span: Span::point(row.text.end), quoted: false }, at));
    }
}

/// Gives the row's moves to its main record. Without one, as in a sheet of moves alone, they are a game.
#[inline]
fn add_moves(
    cells: &[Cell],
    table: &Table,
    columns: &[(usize, &Column, Lead)],
    game: Option<Game>,
    parts: &mut Vec<Part>,
) {
    let record_in = |column: &Column| {
        let span = cell_of(column, cells)?.span;
        parts.iter().any(|part| matches!(part, Part::Record(record) if record.span == span)).then_some(span.start)
    };
    let is_start = |column: &&Column| column.name.as_ref().is_some_and(|name| names_the_start(name.as_bytes()));
    let own_start = table.columns.iter().filter(is_start).find_map(record_in);
    let main = table.columns.get(table.main);
    let mut owner = own_start.or_else(|| record_in(main?));
    if owner.is_none() && main.is_some_and(|main| !is_start(&main)) {
        // The row ends before its FEN, which is its one mistake.
        return;
    }
    for &(column, place, lead) in columns {
        let Some(cell) = cell_of(place, cells).filter(|cell| !cell.span.is_empty()) else { continue };
        parts.extend(owner.is_none().then_some(Part::Game { span: cell.span, game }));
        let moves =
            Moves::in_cell(cell.span, if own_start.is_some() { Lead::FromPosition } else { lead }, escapes_of(cell));
        parts.push(Part::Moves { owner: *owner.get_or_insert(cell.span.start), moves, column });
    }
    Part::sort(parts);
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
