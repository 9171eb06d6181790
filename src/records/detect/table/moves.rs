//! The columns of a table that may hold moves, and a sheet that has no other.

use super::columns::Parts;
use super::grid::GridRow;
use super::{delimiters, is_framed, layout, rows};
use crate::game::{holds_a_move, is_mostly_moves};
use crate::records::detect::move_evidence::promises_moves;
use crate::records::detect::{Sample, Trial};
use crate::records::layout::{Column, Layout, Table};
use crate::text;

/// How far down the first moves of a sheet may be.
const TITLE_ROWS: usize = 12;

/// The column called `wanted`, or else those of `table` that hold no FENs and may hold moves.
pub(in crate::records::detect) fn move_candidates(
    sample: &Sample<'_>,
    layout: &Layout,
    table: &Table,
    wanted: Option<&str>,
) -> Vec<Column> {
    let rows = rows(sample, table.delimiter);
    let (above, data) = rows.split_at(rows.partition_point(|row| row.span.end <= layout.preamble));
    let parts = Parts { header: above.last(), data };
    let may_hold_moves = |&index: &usize| {
        let is_named_so = parts.name(index).is_some_and(promises_moves);
        let has_moves = || data.iter().filter_map(|row| row.cells.get(index)).any(|cell| mentions_a_move(cell));
        !table.columns.iter().any(|column| column.is_at(index)) && (is_named_so || has_moves())
    };
    let indices = match wanted {
        Some(name) => parts.column_called(name).into_iter().collect(),
        None => Vec::from_iter((0..table.width).filter(may_hold_moves)),
    };
    let column =
        |index: usize| Column { number: Some(index + 1), name: parts.name(index).map(text::decode), read: true };
    indices.into_iter().map(column).collect()
}

/// The reading as a table with no FEN, if most rows have the same cells and one of those holds moves.
pub(in crate::records::detect) fn sheet(sample: &Sample<'_>, wanted: Option<&str>) -> Option<Trial> {
    let sheets = delimiters(sample).into_iter().filter_map(|delimiter| {
        let rows = rows(sample, delimiter);
        let parts = parts_of_sheet(&rows)?;
        let is_regular = |row: &&GridRow<'_>| row.cells.len() == parts.width() && !row.is_code && !is_framed(row);
        let regular = parts.data.iter().filter(is_regular).count();
        let is_table = wanted.is_some() || is_more_than_a_game(&parts);
        (is_table && 2 * regular > parts.data.len())
            .then(|| (parts.width(), layout(sample, delimiter, &parts, &[], false)))
    });
    let widest = sheets.reduce(|widest, next| if next.0 > widest.0 { next } else { widest })?;
    Some(Trial::of(sample, widest.1))
}

fn has_moves(cell: &[u8]) -> bool {
    is_mostly_moves(cell) || cell.starts_with(b"[") && mentions_a_move(cell)
}

/// Also as an item of a list, in quotes.
fn mentions_a_move(cell: &[u8]) -> bool {
    cell.split(|byte| b"'\"".contains(byte)).any(holds_a_move)
}

/// The header is the first row that is as wide as the first with moves, and stands above it.
fn parts_of_sheet<'a>(rows: &'a [GridRow<'a>]) -> Option<Parts<'a>> {
    let first = rows.iter().take(TITLE_ROWS).position(|row| row.cells.iter().any(|cell| has_moves(cell)))?;
    let header = rows[..first]
        .iter()
        .position(|row| row.filled() >= rows[first].filled().min(2) && row.cells.len() == rows[first].cells.len());
    Some(Parts { header: header.map(|at| &rows[at]), data: &rows[header.map_or(first, |at| at + 1)..] })
}

/// The lines of a game may have commas, in comments or between moves, and a title above them. They start with its moves.
fn is_more_than_a_game(parts: &Parts<'_>) -> bool {
    let names_moves =
        |name: &[u8]| [&b"moves"[..], b"pgn", b"san", b"uci"].iter().any(|word| name.eq_ignore_ascii_case(word));
    let starts_with_moves = parts.data.iter().any(|row| has_moves(row.cells[0]) || row.cells[0].starts_with(b"["));
    !starts_with_moves || parts.name(0).is_some_and(names_moves)
}
