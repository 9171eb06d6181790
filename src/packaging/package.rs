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
    pub(super) missing_keyword: Option<MissingKeyword>,
}

/// A word that a UCI command lacks.
#[derive(Clone, Copy)]
pub(super) enum MissingKeyword {
    /// `fen`, which belongs here.
    Fen(Span),
    /// `moves`, before or in place of the word that is here.
    Moves(Span),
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
        Package { content, span, escapes: Escapes::None, game: None, moves: None, missing_keyword: None }
    }
}
