//! All that is learnt from the start of an input.

use super::Shape;
use super::stream::{Breaks, Encoding};
use crate::chess::Variant;
use crate::grammar::Game;

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(super) container: Container,
    pub(super) breaks: Breaks,
    pub(super) encoding: Encoding,
    /// The length of the byte-order mark, and of that with a table's title and header.
    pub(super) bom: usize,
    pub(super) preamble: usize,
    pub(super) chess960: Option<Chess960Evidence>,
    /// Whether the sample shows crazyhouse, so that a `/` after the board is an empty pocket.
    pub(super) crazyhouse: bool,
    /// Another shape, under which far fewer records of the sample fail.
    pub(super) rival: Option<Shape>,
    /// Whether any record of the sample has a board.
    pub(crate) shows_board: bool,
}

/// A [`Shape`], with what its reader needs to know.
#[derive(Clone, Debug)]
pub(super) enum Container {
    /// The whole input is one record, read as a line of this shape would be.
    Single(Shape),
    /// [`Shape::Fen`] or [`Shape::Epd`].
    Lines(Shape),
    Table(Table),
    Json(Keys),
    Pgn,
    Text,
}

#[derive(Clone, Debug)]
pub(super) struct Table {
    pub(super) delimiter: u8,
    /// How many cells a row has.
    pub(super) width: usize,
    /// The columns of FENs, from left to right.
    pub(super) columns: Vec<Column>,
    /// The one that stands for its row, by its index in `columns`.
    pub(super) main: usize,
    /// Whether a column was asked for, so that FENs elsewhere are no concern.
    pub(super) chosen: bool,
    /// The index of the column that names each row's game.
    pub(super) variant: Option<usize>,
    /// The first line of a quoted cell of the sample that swallows whole rows.
    pub(super) swallows_rows: Option<u64>,
}

/// A column of a table, or a key of JSON, that holds FENs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column {
    /// Its number from 1. A JSON key has none.
    pub number: Option<usize>,
    /// Its name, if there is a header.
    pub name: Option<String>,
    /// Whether it was read. Only checking and fixing read every column of a table.
    pub read: bool,
}

/// The keys of a JSON input whose every value is a record.
#[derive(Clone, Debug)]
pub(super) struct Keys {
    /// Sorted.
    pub(super) names: Vec<Vec<u8>>,
    /// Whether a key was asked for, so that nothing else is read.
    pub(super) chosen: bool,
    /// Whether each line is a value of its own, as in JSON Lines.
    pub(super) line_is_row: bool,
    /// Whether the lines have a key that names their game.
    pub(super) has_variant: bool,
}

/// Whether a column or a key of this name says which game its row is of, as PGN's tag does.
pub(super) fn names_the_variant(name: &[u8]) -> bool {
    name.eq_ignore_ascii_case(b"variant")
}

/// Why a file was taken for Chess960, from the records at its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chess960Evidence {
    /// How many of them have castling rights.
    pub with_rights: u64,
    /// How many of those make sense only in Chess960.
    pub only_chess960: u64,
}

impl Layout {
    pub(super) fn new(container: Container, breaks: Breaks, encoding: Encoding, bom: usize) -> Layout {
        Layout {
            container,
            breaks,
            encoding,
            bom,
            preamble: bom,
            chess960: None,
            crazyhouse: false,
            rival: None,
            shows_board: true,
        }
    }

    pub(crate) fn shape(&self) -> Shape {
        match self.container {
            Container::Single(shape) | Container::Lines(shape) => shape,
            Container::Table(_) => Shape::Csv,
            Container::Json(_) => Shape::Json,
            Container::Pgn => Shape::Pgn,
            Container::Text => Shape::Text,
        }
    }

    pub(super) fn has_header(&self) -> bool {
        matches!(&self.container, Container::Table(table) if table.columns[table.main].name.is_some())
    }

    /// Reads only the column that stands for a table's row.
    pub(super) fn keep_main_column(&mut self) {
        if let Container::Table(table) = &mut self.container {
            for (index, column) in table.columns.iter_mut().enumerate() {
                column.read = index == table.main;
            }
        }
    }

    /// The game that the start of the input shows all of its records to be of.
    pub(super) fn detected_game(&self) -> Option<Game> {
        self.chess960.map(|_| Game::Chess(Variant::Chess960))
    }

    pub(super) fn columns(&self) -> Vec<Column> {
        let key = |name: &Vec<u8>| Column { number: None, name: Some(crate::text::decode(name)), read: true };
        match &self.container {
            Container::Table(table) => table.columns.clone(),
            Container::Json(keys) => keys.names.iter().map(key).collect(),
            _ => Vec::new(),
        }
    }
}

impl Column {
    /// Whether this is the table's column of this index from 0.
    pub(super) fn is_at(&self, index: usize) -> bool {
        self.number == Some(index + 1)
    }
}
