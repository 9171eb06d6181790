use std::borrow::Cow;
use std::fmt;

use serde::{Serialize, Serializer};

use crate::check::{self, Reading};
use crate::chess::{Color, Square};
use crate::fen::{Castling, FieldName, Right};
use crate::text::{self, Ruler};
use crate::words::{Caption, Language};

/// A field as it is written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Field<'a> {
    /// Which field this is.
    pub name: FieldName,
    /// Its text.
    pub value: Cow<'a, str>,
    /// Where it starts.
    pub column: usize,
    /// What it says.
    pub meaning: Meaning,
    /// The facts in its meaning, if it can be read with certainty.
    pub args: Option<FieldArgs>,
}

impl<'a> Field<'a> {
    pub(super) fn new(field: check::Field<'_>, ruler: Ruler<'a>, language: Language) -> Field<'a> {
        let reading = field.reading();
        Field {
            name: field.name(),
            value: text::decoded(&ruler.text[field.span()]),
            column: ruler.column(field.span().start),
            meaning: Meaning { reading, language },
            args: reading.map(FieldArgs::new),
        }
    }
}

/// A string that is worded only when it is displayed or serialised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meaning {
    pub(super) reading: Option<Reading>,
    pub(super) language: Language,
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.reading {
            // Every record has six of these, and the English needs no allocation.
            Some(reading) if self.language == Language::English => reading.fmt(f),
            Some(reading) => f.write_str(&self.language.plain(&reading)),
            None => f.write_str(&self.language.plain(&Caption::Unreadable)),
        }
    }
}

impl Serialize for Meaning {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The facts of a field. JSON holds a variant's keys alone, since the field's `name` tells which it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
#[non_exhaustive]
pub enum FieldArgs {
    /// The placement.
    #[non_exhaustive]
    Placement {
        /// How many men White has.
        white: u32,
        /// How many men Black has.
        black: u32,
    },
    /// The side to move.
    #[non_exhaustive]
    Side {
        /// Whose move it is.
        color: Color,
    },
    /// The castling rights.
    #[non_exhaustive]
    Castling {
        /// White's.
        white: Rights,
        /// Black's.
        black: Rights,
    },
    /// The en-passant field.
    #[non_exhaustive]
    EnPassant {
        /// The square that it names.
        square: Option<Square>,
    },
    /// The half-move clock or the move number.
    #[non_exhaustive]
    Counter {
        /// Its value.
        number: u32,
    },
}

impl FieldArgs {
    pub(super) fn new(reading: Reading) -> FieldArgs {
        match reading {
            Reading::Men { white, black } => FieldArgs::Placement { white, black },
            Reading::ToMove(color) => FieldArgs::Side { color },
            Reading::Rights(castling, _) => {
                let [white, black] = Color::ALL.map(|color| Rights { castling, color });
                FieldArgs::Castling { white, black }
            }
            Reading::NoSquare => FieldArgs::EnPassant { square: None },
            Reading::PassedOver(square) | Reading::ImpossibleSquare(square) => {
                FieldArgs::EnPassant { square: Some(square) }
            }
            Reading::Clock(number) | Reading::MoveNumber(number) => FieldArgs::Counter { number },
        }
    }
}

/// One colour's castling rights, written as the list of their [`names`](Rights::names).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rights {
    castling: Castling,
    color: Color,
}

impl Rights {
    /// Each right as `kingside`, `queenside` or the letter of its file.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.castling.rights_of(self.color).map(Right::name)
    }
}

impl Serialize for Rights {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.names())
    }
}
