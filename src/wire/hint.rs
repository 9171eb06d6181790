use serde::Serialize;

use crate::fen::Fen;
use crate::rules::{self, HintKind};

/// A likely cause, which proves nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// Which cause this is.
    pub hint: HintKind,
    /// The cause, in English.
    pub message: String,
    /// The FENs that may have been meant, those with fewest warnings first.
    pub candidates: Vec<Fen>,
}

impl Hint {
    pub(super) fn new(hint: &rules::Hint) -> Hint {
        Hint { hint: hint.kind(), message: hint.message().to_owned(), candidates: hint.candidates().cloned().collect() }
    }
}
