use std::error::Error;
use std::fmt;
use std::str::FromStr;

use crate::chess::Board;
use crate::fen::{Castling, Fen};
use crate::grammar::{self, Form, Parsed};
use crate::rules::{Diagnostic, Severity};
use crate::text::{InvalidValue, Span};

/// Why a text is not a [`Fen`]. It displays as its first mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseFenError {
    diagnostics: Vec<Diagnostic>,
}

impl ParseFenError {
    /// The `syntax` errors in column order, at least one, with spans into the text that was parsed.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}

impl fmt::Display for ParseFenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("invalid FEN")?;
        if let [first, rest @ ..] = &self.diagnostics[..] {
            write!(f, " at byte {}: {first}", first.span.start)?;
            if !rest.is_empty() {
                write!(f, " (and {} more)", rest.len())?;
            }
        }
        Ok(())
    }
}

impl Error for ParseFenError {}

/// Succeeds exactly when [`check`](crate::check()) finds the text valid. So packaging, odd spelling and an impossible
/// position all parse; [`grammar::fen`] is the strict parser.
impl FromStr for Fen {
    type Err = ParseFenError;

    #[inline]
    fn from_str(text: &str) -> Result<Fen, ParseFenError> {
        // A clean record needs no spans, so it skips building them.
        if let Ok(("", fen)) = grammar::fen(text) {
            return Ok(fen);
        }
        let mut parsed = Parsed::default();
        crate::packaging::read(&mut parsed, text.as_bytes(), Span::new(0, text.len()), Form::default());
        parsed.diagnostics.retain(|diagnostic| diagnostic.severity == Severity::Error);
        parsed.values.fen().filter(|_| parsed.diagnostics.is_empty()).ok_or_else(|| {
            parsed.sort_diagnostics();
            ParseFenError { diagnostics: parsed.diagnostics }
        })
    }
}

/// A `Fen` is stored as its text.
#[cfg(feature = "serde")]
impl serde::Serialize for Fen {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.text().as_str())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Fen {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Fen, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

/// A `PositionKey` is stored as its text.
#[cfg(feature = "serde")]
impl serde::Serialize for crate::fen::PositionKey {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.text().as_str())
    }
}

/// Takes exactly what [`grammar::placement`] does, and nothing after it.
impl FromStr for Board {
    type Err = InvalidValue;

    fn from_str(text: &str) -> Result<Board, InvalidValue> {
        match grammar::placement(text) {
            Ok(("", board)) => Ok(board),
            _ => Err(refusal(text, "a placement", &format!("{text} w - - 0 1"))),
        }
    }
}

/// Takes exactly what [`grammar::castling`] does, and nothing after it.
impl FromStr for Castling {
    type Err = InvalidValue;

    fn from_str(text: &str) -> Result<Castling, InvalidValue> {
        match grammar::castling(text) {
            Ok(("", castling)) => Ok(castling),
            _ => Err(refusal(text, "a castling field", &format!("8/8/8/8/8/8/8/8 w {text} - 0 1"))),
        }
    }
}

/// Why `field` is refused: the first mistake in `record`, whose other fields are well formed.
fn refusal(field: &str, expected: &'static str, record: &str) -> InvalidValue {
    if field.is_empty() {
        return InvalidValue::new(field, expected, "it is empty");
    }
    if field.contains(char::is_whitespace) {
        return InvalidValue::new(field, expected, "one field holds no whitespace");
    }
    let mut parsed = Parsed::default();
    parsed.read(record.as_bytes(), Span::new(0, record.len()), Form::default());
    parsed.sort_diagnostics();
    let reason = parsed.diagnostics.first().map_or("it is not well formed".to_owned(), Diagnostic::message);
    InvalidValue::new(field, expected, reason)
}
