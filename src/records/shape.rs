/// How a file holds its FENs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// Six fields a line and nothing more.
    Fen,
    /// Four or six fields a line, then any tail.
    Epd,
    /// The columns of FENs in a table.
    Csv,
    /// Each `FEN` tag.
    Pgn,
    /// Whatever looks like a FEN in logs, Markdown or source code.
    Text,
    /// The strings of JSON or JSON Lines.
    Json,
}

impl Shape {
    /// Every shape.
    pub const ALL: &[Shape] = &[Shape::Fen, Shape::Epd, Shape::Csv, Shape::Pgn, Shape::Text, Shape::Json];

    /// Its name on the command line and in JSON.
    pub const fn name(self) -> &'static str {
        ["fen", "epd", "csv", "pgn", "text", "json"][self as usize]
    }

    pub(crate) const fn english(self) -> &'static str {
        ["FEN lines", "EPD", "a table", "PGN", "text", "JSON"][self as usize]
    }

    /// Whether each record has a row to itself.
    pub(crate) const fn has_row_for_each_record(self) -> bool {
        matches!(self, Shape::Fen | Shape::Epd | Shape::Csv)
    }
}
