//! What a record's surroundings say about how to read it.

use super::characters::escapes::Escapes;
use crate::chess::Variant;

/// How much is known of where a record ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Bounds {
    /// All of the text is one FEN: six fields and nothing more.
    #[default]
    Fen,
    /// All of the text is the record, as in a cell or a JSON string: four fields or six, then only EPD operations.
    Enclosed,
    /// The text is a line of EPD: four fields or six, then any tail.
    EpdLine,
    /// The text starts with the record and runs on, as prose and source code do.
    Open,
}

impl Bounds {
    /// Whether four fields are a whole record.
    pub(super) fn allows_four_fields(self) -> bool {
        self != Bounds::Fen
    }

    /// Whether any text at all may follow the fields.
    pub(super) fn allows_any_tail(self) -> bool {
        matches!(self, Bounds::EpdLine | Bounds::Open)
    }
}

/// The game that a tag, an address or the rest of a file says that a record belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Chess(Variant),
    /// A game whose rules fenlint does not know, by its English name.
    Other(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Form {
    pub(crate) bounds: Bounds,
    pub(crate) escapes: Escapes,
    pub(crate) game: Option<Game>,
    /// The fields after this many may be absent.
    pub(crate) min_fields: u8,
}

impl Form {
    pub(crate) const fn new(bounds: Bounds) -> Form {
        Form { bounds, escapes: Escapes::None, game: None, min_fields: 6 }
    }

    /// How many fields a record must have, if the last that it has is the `last_written`th.
    pub(super) fn fields_required(self, last_written: usize) -> usize {
        let most = if self.bounds.allows_four_fields() && last_written <= 4 { 4 } else { 6 };
        usize::from(self.min_fields).min(most).max(last_written)
    }
}

impl Default for Form {
    fn default() -> Form {
        Form::new(Bounds::Fen)
    }
}
