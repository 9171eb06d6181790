//! All that is learnt from the start of an input.

use super::stream::{Breaks, Encoding};
use super::{Settings, Shape};
use crate::chess::Variant;
use crate::grammar::{Game, Lead};

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(super) reader: Reader,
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
    /// The columns or keys of moves, from left to right.
    pub(super) move_columns: Vec<MoveColumn>,
    /// Whether a record of the sample has an EPD operation with moves.
    pub(super) has_move_operations: bool,
    /// Whether the lines under a record's own belong to it, as its moves or its solution.
    pub(super) has_lines_under_records: bool,
    /// Whether the sample is only blank lines and comments.
    pub(crate) is_blank: bool,
    /// Whether any record of the sample has a board.
    pub(super) shows_board: bool,
    /// Whether it has games or commands, which are records once they are played.
    pub(super) shows_games: bool,
}

/// The reader of a [`Shape`], with what it needs to know.
#[derive(Clone, Debug)]
pub(super) enum Reader {
    /// The whole input is one record, read as a line of this shape would be.
    Argument(Shape),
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
    /// The columns of FENs, from left to right. A sheet of moves alone has none.
    pub(super) columns: Vec<Column>,
    /// The one that stands for its row, by its index in `columns`.
    pub(super) main: usize,
    /// Whether a column was asked for, so that FENs elsewhere are no concern.
    pub(super) chosen: bool,
    /// Whether there are two, and the main one is paired with the other.
    pub(super) is_paired: bool,
    /// The index of the column that names each row's game.
    pub(super) variant: Option<usize>,
    /// The first line of a quoted cell of the sample that swallows whole rows.
    pub(super) swallows_rows: Option<u64>,
}

/// A column of a table, or a key of JSON, that holds moves. It is [`read`](Column::read) if they are played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveColumn {
    pub(crate) column: Column,
    /// `None` if its moves fit too few FENs of the sample to be meant for them.
    pub(crate) lead: Option<Lead>,
    /// Whether it has no lead because it holds past moves or mere squares. Any other column with no lead is unread.
    pub(crate) is_passed_over: bool,
    /// Not in a sheet of moves alone, where each row is a game.
    pub(crate) has_fens: bool,
}

/// A column of a table, or a key of JSON, that holds FENs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column {
    /// Its number from 1. A JSON key has none.
    pub number: Option<usize>,
    /// Its name, if there is a header.
    pub name: Option<String>,
    /// Whether it was read. Listing positions and telling the convention read only one column of a table.
    pub read: bool,
}

/// The keys of a JSON input whose every value is a record.
#[derive(Clone, Debug)]
pub(super) struct Keys {
    /// Sorted.
    pub(super) names: Vec<Vec<u8>>,
    /// The one that the moves of an object belong to, if there are several.
    pub(super) main: Option<Vec<u8>>,
    /// Whether a key was asked for, so that nothing else is read.
    pub(super) chosen: bool,
    /// The one of `names` that is paired with the rest.
    pub(super) other: Option<Vec<u8>>,
    /// Whether each line is a value of its own, as in JSON Lines.
    pub(super) line_is_row: bool,
    /// Whether an object whose keys are FENs is one row, so that a fix can see all of them.
    pub(super) holds_objects_whole: bool,
}

impl Keys {
    pub(super) fn holds_fens(&self, key: &[u8]) -> bool {
        self.names.binary_search_by(|name| name[..].cmp(key)).is_ok()
            || !self.chosen && key.eq_ignore_ascii_case(b"fen")
    }
}

/// Whether a column or a key of this name says which game its row is of, as PGN's tag does. chess.com says `rules`.
pub(super) fn names_the_variant(name: &[u8]) -> bool {
    name.eq_ignore_ascii_case(b"variant") || name.eq_ignore_ascii_case(b"rules")
}

/// Whether this is chess.com's or Lichess's name for where a game starts, which has no FEN in an ordinary game.
pub(super) fn names_the_start(name: &[u8]) -> bool {
    name.eq_ignore_ascii_case(b"initial_setup") || name.eq_ignore_ascii_case(b"initialFen")
}

/// Whether this is what they write there for an ordinary game.
pub(super) fn stands_for_the_usual_start(value: &[u8]) -> bool {
    matches!(value, b"" | b"null" | b"startpos")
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
    pub(super) fn new(reader: Reader, breaks: Breaks, encoding: Encoding, bom: usize) -> Layout {
        Layout {
            reader,
            breaks,
            encoding,
            bom,
            preamble: bom,
            chess960: None,
            crazyhouse: false,
            rival: None,
            move_columns: Vec::new(),
            has_move_operations: false,
            has_lines_under_records: false,
            is_blank: false,
            shows_board: true,
            shows_games: false,
        }
    }

    pub(crate) fn shape(&self) -> Shape {
        match self.reader {
            Reader::Argument(shape) | Reader::Lines(shape) => shape,
            Reader::Table(_) => Shape::Csv,
            Reader::Json(_) => Shape::Json,
            Reader::Pgn => Shape::Pgn,
            Reader::Text => Shape::Text,
        }
    }

    /// Whether it is one JSON value, whose lines are no rows.
    pub(super) fn is_json_document(&self) -> bool {
        matches!(&self.reader, Reader::Json(keys) if !keys.line_is_row)
    }

    pub(super) fn has_header(&self) -> bool {
        self.main_column().is_some_and(|column| column.name.is_some())
    }

    /// The column that stands for a table's row.
    pub(super) fn main_column(&self) -> Option<&Column> {
        let Reader::Table(table) = &self.reader else { return None };
        table.columns.get(table.main).or(self.move_columns.first().map(|moves| &moves.column))
    }

    /// Marks the columns whose moves are played under `settings`. A row is replayed once, however often it spells its moves.
    pub(super) fn choose_moves(&mut self, settings: &Settings) {
        let (mut wants_a_line, checks) = (settings.replay.is_some(), settings.options.check_moves);
        for MoveColumn { column, lead, .. } in &mut self.move_columns {
            let is_replayed = lead.is_some_and(Lead::is_whole_line) && std::mem::take(&mut wants_a_line);
            column.read = is_replayed || checks && lead.is_some();
        }
    }

    /// The columns of moves that a reader yields, each with its index. Games with no FEN are accounted for in any case.
    pub(super) fn yielded_moves(&self) -> impl Iterator<Item = (usize, &Column, Lead)> {
        let all = self.move_columns.iter().enumerate();
        all.filter_map(|(index, it)| Some((index, &it.column, it.lead?)).filter(|_| it.column.read || !it.has_fens))
    }

    /// Whether a header, a key or a tag says where the FENs are, so that what stands there is a record however wrong.
    pub(crate) fn declares_fens(&self) -> bool {
        self.has_header() || matches!(self.shape(), Shape::Json | Shape::Pgn)
    }

    /// Whether a column or a key was asked for, so that boards elsewhere are no concern.
    pub(super) fn has_chosen_column(&self) -> bool {
        matches!(self.reader, Reader::Table(Table { chosen: true, .. }) | Reader::Json(Keys { chosen: true, .. }))
    }

    /// Whether the sample shows that the input has records under `settings`.
    pub(crate) fn shows_records(&self, settings: &Settings) -> bool {
        self.shows_board || self.shows_games && settings.plays_all_moves()
    }

    pub(super) fn hold_objects_whole(&mut self) {
        if let Reader::Json(keys) = &mut self.reader {
            keys.holds_objects_whole = true;
        }
    }

    /// Reads only the column that stands for a table's row.
    pub(super) fn keep_main_column(&mut self) {
        if let Reader::Table(table) = &mut self.reader {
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
        match &self.reader {
            Reader::Table(table) => table.columns.clone(),
            Reader::Json(keys) => keys.names.iter().map(key).collect(),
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
