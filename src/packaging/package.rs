use crate::grammar::{Escapes, Game, Moves};
use crate::text::Span;

/// What pasted text holds, and what its packaging says about that.
#[derive(Clone, Copy)]
pub(super) struct Package {
    pub(super) content: Content,
    /// Where the content is in the source.
    pub(super) span: Span,
    pub(super) escapes: Escapes,
    pub(super) game: Option<Game>,
    pub(super) moves: Option<Moves>,
    pub(super) omission: Option<Omission>,
}

/// Something that the packaging itself lacks, and where.
#[derive(Clone, Copy)]
pub(super) enum Omission {
    FenKeyword(Span),
    MovesKeyword(Span),
    ClosingQuote(Span),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    /// Text for the grammar.
    Fen,
    /// Something that stands for the start position.
    Start,
    /// Moves with no numbers, and nothing that says where they start.
    MoveList,
    AddressWithoutFen,
    /// PGN tags that do not say what the position is.
    TagsWithoutFen,
    /// The span is that of the second.
    SeveralFens(u32),
    SeveralGames(u32),
}

impl Package {
    pub(super) fn new(content: Content, span: Span) -> Package {
        Package { content, span, escapes: Escapes::None, game: None, moves: None, omission: None }
    }
}
