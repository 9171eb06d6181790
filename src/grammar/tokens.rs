//! The recovering parser as editors and highlighters want it: spanned tokens, mistakes, and the value if it is certain.

use std::ops::Range;

use nom_locate::LocatedSpan;

use super::clean::{Clean, Escapes};
use super::form::Form;
use super::record::Parsed;
use super::words::is_space;
use crate::chess::Piece;
use crate::fen::{Fen, FieldName};
use crate::rules::Diagnostic;
use crate::text::Span;

/// What a [`Token`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TokenKind {
    /// A man's letter in the placement.
    Piece(Piece),
    /// A digit in the placement, with the number of empty squares.
    Empty(u8),
    /// The `/` between two ranks.
    Slash,
    /// One of the five fields after the placement, well formed or not.
    Field(FieldName),
    /// Whitespace.
    Space,
    /// Anything else.
    Unknown,
}

/// A piece of the text and what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    kind: TokenKind,
    span: Span,
}

impl Token {
    /// What it is.
    pub fn kind(&self) -> TokenKind {
        self.kind
    }

    /// Its bytes, as offsets into the host's document.
    pub fn span(&self) -> Range<usize> {
        self.span.range()
    }
}

/// What [`recover`] read.
#[derive(Clone, Debug)]
pub struct Recovered {
    tokens: Vec<Token>,
    diagnostics: Vec<Diagnostic>,
    fen: Option<Fen>,
}

impl Recovered {
    /// The tokens, in order. They cover the input without a gap.
    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    /// The `syntax` and `spelling` diagnostics, in order, with spans that are offsets into the host's document.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The record that was meant, if every field is certain.
    pub fn fen(&self) -> Option<&Fen> {
        self.fen.as_ref()
    }
}

/// Reads all of `input` as one FEN, whatever is wrong with it.
///
/// Give it the part of your document that should be a FEN. It removes no packaging and examines no position:
/// [`check`](crate::check()) does both.
///
/// ```
/// use fenlint::nom::Input;
/// use fenlint::nom_locate::LocatedSpan;
///
/// let document = "start: 4k3/8/8/8/8/8/8/4K3 x - - 0 1";
/// let read = fenlint::grammar::recover(LocatedSpan::new(document).take_from(7));
/// assert_eq!(&document[read.diagnostics()[0].span()], "x");
/// assert_eq!(read.tokens()[0].span(), 7..8);
/// ```
pub fn recover<X>(input: LocatedSpan<&str, X>) -> Recovered {
    let (source, offset) = (input.fragment().as_bytes(), input.location_offset());
    let mut parsed = Parsed::default();
    parsed.read(source, Span::new(0, source.len()), Form::default());
    parsed.sort_diagnostics();
    parsed.diagnostics.iter_mut().for_each(|diagnostic| diagnostic.move_spans(|span| span.shifted(offset)));
    let mut tokens = tokenize(source, &parsed);
    tokens.iter_mut().for_each(|token| token.span = token.span.shifted(offset));
    Recovered { tokens, fen: parsed.values.fen(), diagnostics: parsed.diagnostics }
}

fn tokenize(source: &[u8], parsed: &Parsed) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut push = |kind: TokenKind, end: usize| match tokens.last_mut() {
        Some(last) if end <= last.span.end => {}
        Some(last) if last.kind == kind && matches!(kind, TokenKind::Space | TokenKind::Unknown) => last.span.end = end,
        last => {
            let span = Span::new(last.map_or(0, |last| last.span.end), end);
            tokens.extend((end > 0).then_some(Token { kind, span }));
        }
    };
    let examined = if source.len() > Parsed::LONGEST { Span::point(0) } else { parsed.span };
    let clean = Clean::new(source, examined, Escapes::None, &mut Vec::new());
    for (index, &byte) in clean.text().iter().enumerate() {
        let span = clean.origin(Span::sized(index, 1));
        push(TokenKind::Unknown, span.start);
        match FieldName::ALL.into_iter().find(|&name| parsed.field(name).overlaps(span)) {
            _ if is_space(byte) => push(TokenKind::Space, span.end),
            None => push(TokenKind::Unknown, span.end),
            Some(FieldName::Placement) => push(in_placement(byte), span.end),
            Some(name) => push(TokenKind::Field(name), parsed.field(name).end),
        }
    }
    push(TokenKind::Unknown, source.len());
    tokens
}

fn in_placement(byte: u8) -> TokenKind {
    match byte {
        b'/' => TokenKind::Slash,
        b'1'..=b'8' => TokenKind::Empty(byte - b'0'),
        _ => Piece::from_letter(char::from(byte)).map_or(TokenKind::Unknown, TokenKind::Piece),
    }
}
