//! The recovering parser as editors and highlighters want it: spanned tokens, mistakes, and the value if it is certain.

use std::ops::Range;

use nom_locate::LocatedSpan;

use super::alphabet::is_blank;
use super::diagnosis;
use super::form::Form;
use super::normalized::NormalizedText;
use super::parsed::Parsed;
use super::tree::{Placement, Symbol, Tree};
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
    let (mut parsed, text, tree) = diagnosis::read_with_tree(source, Span::new(0, source.len()), Form::default());
    parsed.sort_diagnostics();
    for diagnostic in &mut parsed.diagnostics {
        diagnostic.move_spans(|span| span.shifted(offset));
    }
    let leaves = if source.len() > Parsed::LONGEST { Vec::new() } else { leaves(&text, &tree) };
    let mut tokens = without_gaps(leaves, source.len());
    for token in &mut tokens {
        token.span = token.span.shifted(offset);
    }
    Recovered { tokens, fen: parsed.values.fen(), diagnostics: parsed.diagnostics }
}

/// The tree's tokens that have a public kind, and the whitespace, in order and with spans of the source.
fn leaves(text: &NormalizedText<'_>, tree: &Tree) -> Vec<Token> {
    let blanks = text.bytes().iter().enumerate().filter(|&(_, &byte)| is_blank(byte));
    let mut leaves: Vec<(TokenKind, Span)> = blanks.map(|(at, _)| (TokenKind::Space, Span::sized(at, 1))).collect();
    if let Tree::Record(record) = tree {
        leaves.extend(record.placement.iter().flat_map(|field| placement_leaves(&field.value)));
        let later_fields = record.fields().filter(|(name, _)| *name != FieldName::Placement);
        leaves.extend(later_fields.map(|(name, field)| (TokenKind::Field(name), field.span)));
    }
    leaves.sort_by_key(|(_, span)| span.start);
    leaves.into_iter().map(|(kind, span)| Token { kind, span: text.origin(span) }).collect()
}

fn placement_leaves(placement: &Placement) -> impl Iterator<Item = (TokenKind, Span)> {
    let symbols = placement.symbols().filter_map(|symbol| match symbol.value {
        Symbol::Piece(piece) => Some((TokenKind::Piece(piece), symbol.span)),
        Symbol::Run(squares) => Some((TokenKind::Empty(squares), symbol.span)),
        Symbol::Dot | Symbol::Whitespace | Symbol::Stray(_) => None,
    });
    let dividers = placement.ranks.windows(2).map(|pair| Span::new(pair[0].span.end, pair[1].span.start));
    symbols.chain(dividers.filter(|_| placement.divider == b'/').map(|span| (TokenKind::Slash, span)))
}

/// `leaves`, with each gap up to `end` as an unknown token and each run of whitespace as one token.
fn without_gaps(leaves: Vec<Token>, end: usize) -> Vec<Token> {
    let unknown = |start, end| (start < end).then_some(Token { kind: TokenKind::Unknown, span: Span::new(start, end) });
    let mut tokens: Vec<Token> = Vec::new();
    let mut covered = 0;
    for leaf in leaves {
        tokens.extend(unknown(covered, leaf.span.start));
        match tokens.last_mut() {
            Some(last) if last.kind == TokenKind::Space && leaf.kind == TokenKind::Space => {
                last.span.end = leaf.span.end
            }
            _ => tokens.push(leaf),
        }
        covered = leaf.span.end;
    }
    tokens.extend(unknown(covered, end));
    tokens
}
