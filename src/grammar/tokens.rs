//! The recovering parser as editors and highlighters want it: spanned tokens, mistakes, and the value if it is certain.

use std::ops::Range;

use nom_locate::LocatedSpan;

use super::characters::alphabet::is_blank;
use super::characters::escapes::Escapes;
use super::characters::normalized::NormalizedText;
use super::diagnosis;
use super::extent::{Tail, blanks_from};
use super::form::{Bounds, Form};
use super::parsed::Parsed;
use super::productions::operations::operations;
use super::recovery::placement::Placement;
use super::recovery::rank::Symbol;
use super::recovery::reading::Reading;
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
    /// The name of an EPD operation, such as `bm`.
    Opcode,
    /// All the operands of an EPD operation, with the whitespace between them.
    Operands,
    /// The `;` of EPD.
    Semicolon,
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

/// What [`recover`] or [`recover_epd`] read.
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
    recover_as(input, Form::new(Bounds::Fen))
}

/// Reads all of `input` as one line of EPD, whatever is wrong with it: four fields or six, and then any tail.
///
/// The counters of four fields are those of the operations `hmvc` and `fmvn`. A tail that is no operations is one
/// [`Unknown`](TokenKind::Unknown) token.
///
/// ```
/// use fenlint::grammar::{TokenKind, recover_epd};
/// use fenlint::nom_locate::LocatedSpan;
///
/// let line = "4k3/8/8/8/8/8/4P3/4K3 W - - bm e4; fmvn 9;";
/// let read = recover_epd(LocatedSpan::new(line));
/// let opcodes = read.tokens().iter().filter(|token| token.kind() == TokenKind::Opcode);
/// assert_eq!(opcodes.map(|token| &line[token.span()]).collect::<Vec<_>>(), ["bm", "fmvn"]);
/// assert_eq!((read.diagnostics().len(), read.fen().unwrap().fullmove()), (1, 9));
/// ```
pub fn recover_epd<X>(input: LocatedSpan<&str, X>) -> Recovered {
    recover_as(input, Form::new(Bounds::EpdLine))
}

fn recover_as<X>(input: LocatedSpan<&str, X>, form: Form) -> Recovered {
    let (source, offset) = (input.fragment().as_bytes(), input.location_offset());
    let (mut parsed, text, reading) = diagnosis::read_text(source, Span::new(0, source.len()), form);
    parsed.sort_diagnostics();
    for diagnostic in &mut parsed.diagnostics {
        diagnostic.move_spans(|span| span.shifted(offset));
    }
    let mut leaves = Vec::new();
    if parsed.span.len() <= Parsed::LONGEST {
        leaves.extend(field_leaves(&text, reading.as_ref()).filter(|leaf| leaf.span.end <= parsed.span.end));
        leaves.extend(tail_leaves(source, parsed.span.end));
    }
    let mut tokens = without_gaps(leaves, source.len());
    for token in &mut tokens {
        token.span = token.span.shifted(offset);
    }
    Recovered { tokens, fen: parsed.values.fen(), diagnostics: parsed.diagnostics }
}

/// The fields' tokens and the whitespace outside them, in order and with spans of the source.
fn field_leaves(text: &NormalizedText<'_>, reading: Option<&Reading>) -> impl Iterator<Item = Token> {
    let mut leaves = Vec::new();
    for (name, span) in reading.into_iter().flat_map(Reading::fields) {
        match name {
            FieldName::Placement => leaves.extend(placement_leaves(text.bytes(), span)),
            _ => leaves.push((TokenKind::Field(name), span)),
        }
    }
    let blanks = text.bytes().iter().enumerate().filter(|&(_, &byte)| is_blank(byte)).map(|(at, _)| Span::sized(at, 1));
    let outside: Vec<Span> = blanks.filter(|&blank| !leaves.iter().any(|(_, leaf)| leaf.overlaps(blank))).collect();
    leaves.extend(outside.into_iter().map(|blank| (TokenKind::Space, blank)));
    leaves.sort_by_key(|(_, span)| span.start);
    leaves.into_iter().map(|(kind, span)| Token { kind, span: text.origin(span) })
}

fn placement_leaves(text: &[u8], field: Span) -> Vec<(TokenKind, Span)> {
    let placement = Placement::at(text, field);
    let symbols = placement.symbols().filter_map(|(span, symbol)| match symbol {
        Symbol::Piece(piece) => Some((TokenKind::Piece(piece), span)),
        Symbol::Run(squares) => Some((TokenKind::Empty(squares), span)),
        Symbol::Dot | Symbol::Whitespace | Symbol::Slash | Symbol::Stray(_) => None,
    });
    let board = field.start..placement.pocket.map_or(field.end, |pocket| pocket.start);
    symbols.chain(board.filter(|&at| text[at] == b'/').map(|at| (TokenKind::Slash, Span::sized(at, 1)))).collect()
}

/// The tokens of the operations from `start` of `source` on. Of any other tail, only the whitespace before it.
fn tail_leaves(source: &[u8], start: usize) -> Vec<Token> {
    let tail = &source[start..];
    let mut leaves = Vec::new();
    let mut add =
        |kind, span: Span| leaves.extend((!span.is_empty()).then_some(Token { kind, span: span.shifted(start) }));
    let mut done = 0;
    if Tail::after(tail, 0) == Tail::Operations {
        for operation in operations(tail, Escapes::None) {
            add(TokenKind::Space, Span::new(done, operation.opcode.start));
            add(TokenKind::Opcode, operation.opcode);
            add(TokenKind::Space, Span::new(operation.opcode.end, operation.operands.start));
            add(TokenKind::Operands, operation.operands);
            add(TokenKind::Semicolon, operation.semicolon);
            done = operation.semicolon.end;
        }
    }
    add(TokenKind::Space, blanks_from(tail, done));
    leaves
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
