//! Places in a JavaScript string, and the men on a board.

use crate::chess::{self, Color, Role};
use crate::text::{self, Span};

documents! {
    /// A stretch of the text that was given: `text.slice(start, end)`. It is empty where something is missing.
    pub(super) struct Place {
        start: usize,
        end: usize,
    }

    /// A man.
    pub(super) struct Piece {
        color: Color,
        role: Role,
    }
}

impl From<chess::Piece> for Piece {
    fn from(piece: chess::Piece) -> Piece {
        Piece { color: piece.color, role: piece.role }
    }
}

/// The part of a source that JavaScript holds as a string.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub(super) source: &'a [u8],
    pub(super) span: Span,
}

impl<'a> Shown<'a> {
    pub(super) fn all_of(source: &'a [u8]) -> Shown<'a> {
        Shown { source, span: Span::new(0, source.len()) }
    }

    /// Where `span` of the source is in the string. What lies outside it is moved to its edge.
    pub(super) fn place(self, span: Span) -> Place {
        Place { start: self.index(span.start), end: self.index(span.end) }
    }

    fn index(self, offset: usize) -> usize {
        let before = &self.source[self.span.start..offset.clamp(self.span.start, self.span.end)];
        if before.is_ascii() { before.len() } else { text::chars(before).map(|(_, c)| c.len_utf16()).sum() }
    }
}
