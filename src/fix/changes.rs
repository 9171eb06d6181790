use crate::fen::{Convention, Notation};

/// A way to spell castling rights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CastlingNotation {
    /// `KQkq` for an outermost rook, and a file letter for an inner one.
    Xfen,
    /// Always file letters.
    Shredder,
}

impl From<CastlingNotation> for Notation {
    fn from(notation: CastlingNotation) -> Notation {
        match notation {
            CastlingNotation::Xfen => Notation::Xfen,
            CastlingNotation::Shredder => Notation::Shredder,
        }
    }
}

/// Where the two counters are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Counters {
    /// As the fifth and sixth fields. Absent ones are supplied.
    Fields,
    /// As the EPD operations `hmvc` and `fmvn`.
    Operations,
    /// Nowhere.
    Dropped,
}

/// What fixing changes beside making the safe fixes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Changes {
    pub(crate) unsafe_fixes: bool,
    pub(crate) en_passant: Option<Convention>,
    pub(crate) castling: Option<CastlingNotation>,
    pub(crate) counters: Option<Counters>,
}

impl Changes {
    /// Only the safe fixes.
    pub fn new() -> Changes {
        Changes::default()
    }

    /// Also makes the fixes that may change the position, such as dropping a stale castling right.
    pub fn unsafe_fixes(self, unsafe_fixes: bool) -> Changes {
        Changes { unsafe_fixes, ..self }
    }

    /// Respells the en-passant field under `convention`, where [`Fen::spelling`](crate::Fen::spelling) can.
    pub fn en_passant(self, convention: Convention) -> Changes {
        Changes { en_passant: Some(convention), ..self }
    }

    /// Respells the castling rights, unless one of them is stale.
    pub fn castling(self, notation: CastlingNotation) -> Changes {
        Changes { castling: Some(notation), ..self }
    }

    /// Moves the counters, where the text around the record has room for that.
    pub fn counters(self, counters: Counters) -> Changes {
        Changes { counters: Some(counters), ..self }
    }
}
