//! Which en-passant convention wrote a file.

/// What a whole file shows of its en-passant convention.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FileVerdict {
    /// A record of a possible position names a square with no enemy pawn beside the pushed one.
    Standard,
    /// Some squares allow no legal capture, but each has an enemy pawn beside the pushed one.
    StandardOrXfen,
    /// No record proves anything. Many records and no such square suggest a legal-only writer.
    Unknown,
}

impl FileVerdict {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        ["standard", "standard-or-xfen", "unknown"][self as usize]
    }
}

/// The first record that proves a [`FileVerdict`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Witness {
    /// Its line, from 1.
    pub line: u64,
    /// Its text.
    pub input: String,
}
