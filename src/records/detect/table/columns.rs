//! Finding a table's header, and its columns of FENs.

use std::cmp::Reverse;

use super::grid::GridRow;
use crate::text;

/// How far down a header may be.
const TITLE_ROWS: usize = 12;

/// How surely a header cell names a column of FENs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Naming {
    No,
    /// `position`, `board`
    Perhaps,
    /// `fen_before`, `startFen`
    Likely,
    /// `fen`, `epd`
    Sure,
}

fn naming(cell: &[u8]) -> Naming {
    let name = text::snippet(cell).to_lowercase();
    let has_word = name.split(|c: char| !c.is_ascii_alphabetic()).any(|word| matches!(word, "fen" | "fens" | "epd"));
    match name.as_str() {
        "fen" | "epd" => Naming::Sure,
        _ if has_word || name.ends_with("fen") || name.starts_with("fen") => Naming::Likely,
        "position" | "positions" | "pos" | "board" => Naming::Perhaps,
        _ => Naming::No,
    }
}

/// The rows of a table, with its header told from its data.
pub(super) struct Parts<'a> {
    pub(super) header: Option<&'a GridRow<'a>>,
    pub(super) data: &'a [GridRow<'a>],
}

impl<'a> Parts<'a> {
    /// `wanted` is a name that the header must hold, if any row does.
    pub(super) fn of(rows: &'a [GridRow<'a>], delimiter: u8, wanted: Option<&str>) -> Parts<'a> {
        let first_data = rows.iter().position(|row| !row.boards.is_empty()).unwrap_or(rows.len());
        let above = &rows[..first_data.min(TITLE_ROWS)];
        let data_width = rows.get(first_data).map(|row| row.cells.len());
        let best_naming = |row: &GridRow<'_>| row.cells.iter().map(|cell| naming(cell)).max().unwrap_or(Naming::No);

        let with_wanted = above.iter().rposition(|row| wanted.is_some_and(|name| index_of(row, name).is_some()));
        // A title may mention FENs too, so the row that is as wide as the data counts most, and then the surer name.
        let with_name = (0..above.len())
            .filter(|&at| best_naming(&above[at]) > Naming::No && !above[at].is_code)
            .filter(|&at| best_naming(&above[at]) == Naming::Sure || !is_title(&above[at]))
            .max_by_key(|&at| (Some(above[at].cells.len()) == data_width, best_naming(&above[at])));
        let with_words = || {
            let data = rows.get(first_data)?;
            above.last().filter(|row| could_head(row, data, delimiter)).map(|_| above.len() - 1)
        };
        match with_wanted.or(with_name).or_else(with_words) {
            Some(at) => Parts { header: Some(&rows[at]), data: &rows[at + 1..] },
            None => Parts { header: None, data: rows },
        }
    }

    /// How many cells a row has: as many as the header, or as the first row with a FEN.
    pub(super) fn width(&self) -> usize {
        let typical = self.header.or_else(|| self.data.iter().find(|row| !row.boards.is_empty())).or(self.data.first());
        typical.map_or(0, |row| row.cells.len())
    }

    pub(super) fn name(&self, column: usize) -> Option<&'a [u8]> {
        self.header?.cells.get(column).copied()
    }

    pub(super) fn naming(&self, column: usize) -> Naming {
        self.name(column).map_or(Naming::No, naming)
    }

    pub(super) fn boards_in(&self, column: usize) -> usize {
        self.data.iter().filter(|row| row.boards.contains(&column)).count()
    }

    /// The columns of FENs, from left to right.
    pub(super) fn fen_columns(&self) -> Vec<usize> {
        let has_boards = self.data.iter().any(|row| !row.boards.is_empty());
        let holds_fens = |&column: &usize| match (self.naming(column), self.boards_in(column)) {
            // A column called `fen` is read however much of it is broken, unless the FENs are plainly elsewhere.
            (Naming::Sure, 0) => !has_boards,
            (_, 0) => false,
            (Naming::Sure | Naming::Likely, _) => true,
            (_, boards) => 2 * boards >= self.data.len(),
        };
        (0..self.width()).filter(holds_fens).collect()
    }

    /// The column with the most boards, however few, and of equals the first.
    pub(super) fn fullest_column(&self) -> Option<usize> {
        let with_board = self.data.iter().flat_map(|row| row.boards.iter().copied());
        with_board.min_by_key(|&column| (Reverse(self.boards_in(column)), column))
    }

    /// The column of this name, or of this number from 1.
    pub(super) fn column_called(&self, wanted: &str) -> Option<usize> {
        let numbered = || wanted.trim().parse::<usize>().ok()?.checked_sub(1);
        let exists = |&column: &usize| self.data.iter().any(|row| row.cells.len() > column);
        self.header.and_then(|header| index_of(header, wanted)).or_else(|| numbered().filter(exists))
    }
}

/// Whether `row` is a few words alone, where the header of a table of one column would be a name.
fn is_title(row: &GridRow<'_>) -> bool {
    matches!(row.cells[..], [only] if !only.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_'))
}

fn index_of(row: &GridRow<'_>, name: &str) -> Option<usize> {
    row.cells.iter().position(|cell| text::decode(cell).to_lowercase() == name.trim().to_lowercase())
}

/// Whether `row` could be a header over `data`, though no cell of it says FEN.
fn could_head(row: &GridRow<'_>, data: &GridRow<'_>, delimiter: u8) -> bool {
    // After a FEN, any other delimiter may start an EPD tail, and the row may be a broken line such as `oops; D1 5`.
    let may_be_epd = delimiter != b',' && data.boards.contains(&0);
    let is_data = |cell: &&[u8]| cell.first().is_some_and(u8::is_ascii_digit) || may_be_epd && cell.contains(&b' ');
    let names_fens =
        |&column: &usize| row.cells.get(column).is_some_and(|cell| !cell.is_empty() && !cell.contains(&b'/'));
    let as_wide = row.cells.len() > 1 && row.cells.len() == data.cells.len();
    as_wide && !row.is_code && !row.cells.iter().any(is_data) && data.boards.iter().all(names_fens)
}
