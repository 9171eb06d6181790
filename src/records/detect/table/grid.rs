//! The first rows of the sample, cut at one delimiter.

use crate::grammar::Escapes;
use crate::packaging::{self, resemblance};
use crate::records::detect::Sample;
use crate::records::detect::source_code::is_piece_of_code;
use crate::records::read::cells::{Cell, Dialect};
use crate::records::read::table::MOST_CELLS;
use crate::records::stream::{is_skipped, unpadded};
use crate::text::Span;

/// How many rows are examined.
const ROWS: usize = 64;

pub(super) struct GridRow<'a> {
    pub(super) cells: Vec<&'a [u8]>,
    /// The indices of the cells that start with a board.
    pub(super) boards: Vec<usize>,
    /// Whether it looks like a line of a list or of a call.
    pub(super) is_code: bool,
    /// With its ending.
    pub(super) span: Span,
}

impl GridRow<'_> {
    pub(super) fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

/// The rows that are neither empty nor comments.
pub(super) fn rows<'a>(sample: &'a Sample<'_>, delimiter: u8) -> Vec<GridRow<'a>> {
    let (bytes, dialect) = (sample.bytes(), Dialect { delimiter, breaks: sample.breaks });
    let (mut rows, mut at) = (Vec::new(), sample.bom);
    while at < bytes.len() && rows.len() < ROWS {
        let mut cells: Vec<Cell> = Vec::new();
        let row = dialect.row(bytes, at, |cell| cells.extend((cells.len() < MOST_CELLS).then_some(cell)));
        let text = |cell: &Cell| unpadded(bytes, cell.span).of(bytes);
        let is_indented_string =
            cells[0].quoted && cells[0].span.start > at + 1 || bytes[at..].starts_with(b"\t\"") && delimiter != b'\t';
        // Code is cut at its commas, and its FENs are in quotes.
        let may_be_code = delimiter == b',' && row.text.of(bytes).iter().any(|byte| b"\"'`".contains(byte));
        let has_piece_of_code = || cells.iter().any(|cell| !cell.quoted && is_piece_of_code(text(cell)));
        let grid_row = GridRow {
            cells: cells.iter().map(text).collect(),
            boards: (0..cells.len()).filter(|&index| starts_with_fen(text(&cells[index]))).collect(),
            is_code: is_indented_string || may_be_code && has_piece_of_code(),
            span: Span::new(at, row.next),
        };
        let is_comment = grid_row.filled() == 1 && !grid_row.cells[0].is_empty() && is_skipped(grid_row.cells[0]);
        if grid_row.filled() > 0 && !is_comment {
            rows.push(grid_row);
        }
        at = row.next;
    }
    rows
}

/// Whether a cell starts with something meant as a FEN, bare or in a tag. A web address in a table is another column.
fn starts_with_fen(cell: &[u8]) -> bool {
    let is_bare = cell.first().is_some_and(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii());
    let is_whole = !cell.contains(&b'\n') && matches!(cell.last(), Some(b']' | b'\'' | b'"'));
    let text = if !is_bare && is_whole { packaging::unwrap(cell, Span::new(0, cell.len())).0.of(cell) } else { cell };
    let first_word = text.split(|&byte| byte == b' ').next().unwrap_or_default();
    let is_board = resemblance::board_slashes(text, Escapes::None)
        .is_some_and(|slashes| slashes > 0 || first_word.len() < text.len());
    is_board && !first_word.iter().take_while(|&&byte| byte != b'/').any(|byte| b"\"'([{=:".contains(byte))
}
