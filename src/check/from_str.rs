use std::error::Error;
use std::fmt;
use std::str::FromStr;

use crate::fen::Fen;
use crate::grammar::{self, Form, Parsed};
use crate::rules::{Diagnostic, Severity};
use crate::text::Span;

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
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Fen {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Fen, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
