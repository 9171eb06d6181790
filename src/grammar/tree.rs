//! The tree of spanned tokens that the productions make of any text.
//!
//! It says what is written and where, and judges nothing. Where the ABNF wants one thing and another stands, the tree
//! holds an error token. Its spans are offsets into the normalized text.

use crate::chess::{Color, Piece, Square};
use crate::fen::FieldName;
use crate::text::Span;

/// A token or a group of tokens, with its place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<T> {
    pub(super) span: Span,
    pub(super) value: T,
}

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "one tree lives at a time, and it is nearly always a record")]
pub(super) enum Tree {
    Record(Record),
    /// Error: nothing but whitespace.
    Empty,
    /// Error: text with neither a board nor a side to move.
    NotAFen(Span),
}

/// The fields that are written, and what stands around them.
#[derive(Debug)]
pub(super) struct Record {
    /// Error: whitespace before everything else. It is empty if there is none.
    pub(super) indent: Span,
    /// Error: words before the board.
    pub(super) preamble: Option<Span>,
    pub(super) placement: Option<Field<Placement>>,
    pub(super) side: Option<Field<Side>>,
    pub(super) castling: Option<Field<Vec<Node<CastlingSymbol>>>>,
    pub(super) en_passant: Option<Field<EnPassant>>,
    pub(super) halfmove: Option<Field<Counter>>,
    pub(super) fullmove: Option<Field<Counter>>,
    /// Error: the counts of three-check, such as `2+3`.
    pub(super) check_counts: Option<Span>,
    /// Where the last of all these ends.
    pub(super) end: usize,
    /// What follows, without the whitespace around it.
    pub(super) tail: Node<Tail>,
}

#[derive(Debug)]
pub(super) struct Field<T> {
    /// What stands between this field and the one before. The first field has none.
    pub(super) separator: Option<Node<Separator>>,
    pub(super) span: Span,
    pub(super) value: T,
}

impl<T> Field<T> {
    fn outline(&self) -> Field<()> {
        Field { separator: self.separator, span: self.span, value: () }
    }
}

impl Record {
    /// Each field's place and separator, in the order of [`FieldName::ALL`].
    pub(super) fn outline(&self) -> [Option<Field<()>>; 6] {
        [
            self.placement.as_ref().map(Field::outline),
            self.side.as_ref().map(Field::outline),
            self.castling.as_ref().map(Field::outline),
            self.en_passant.as_ref().map(Field::outline),
            self.halfmove.as_ref().map(Field::outline),
            self.fullmove.as_ref().map(Field::outline),
        ]
    }

    /// The fields that are written, in order.
    pub(super) fn fields(&self) -> impl Iterator<Item = (FieldName, Field<()>)> + use<> {
        FieldName::ALL.into_iter().zip(self.outline()).filter_map(|(name, field)| Some((name, field?)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Space,
    /// Error: any other whitespace.
    Whitespace,
    /// Error: nothing.
    Absent,
    /// Error: anything else, such as `_` or `, `.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tail {
    Nothing,
    /// It starts as EPD operations do. A line may hold megabytes of them, so they are parsed only as they are asked for.
    Operations,
    /// It starts after a tab, or with `|`.
    Column,
    Text,
}

#[derive(Debug)]
pub(super) struct Placement {
    /// At least one. A divider follows each but the last.
    pub(super) ranks: Vec<Node<Rank>>,
    /// `/`, or as an error the `-` or `\` that stands for it throughout. Any whitespace that does is a space here.
    pub(super) divider: u8,
    /// Error: whether its empty squares are dots.
    pub(super) has_dots: bool,
    /// Error: whether whitespace stands between all 64 squares, as in a diagram.
    pub(super) is_grid: bool,
    /// Error: the men in hand of crazyhouse.
    pub(super) pocket: Option<Span>,
}

impl Placement {
    pub(super) fn symbols(&self) -> impl Iterator<Item = &Node<Symbol>> {
        self.ranks.iter().flat_map(|rank| &rank.value.symbols)
    }

    /// Whether the ABNF accepts it.
    pub(super) fn is_well_formed(&self) -> bool {
        let plain = self.divider == b'/' && self.pocket.is_none();
        plain && self.ranks.len() == 8 && self.ranks.iter().all(|rank| rank.value.is_well_formed())
    }
}

#[derive(Debug)]
pub(super) struct Rank {
    pub(super) symbols: Vec<Node<Symbol>>,
    /// How many squares its men, digits and dots cover.
    pub(super) squares: u32,
    /// How many of its characters have no place in a rank, whitespace aside.
    pub(super) strays: u32,
    /// Whether it has no error token, and no digit after another.
    is_plain: bool,
}

impl Rank {
    pub(super) fn with_capacity(symbols: usize) -> Rank {
        Rank { symbols: Vec::with_capacity(symbols), squares: 0, strays: 0, is_plain: true }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, symbol: Node<Symbol>) {
        let is_run = |symbol: &Node<Symbol>| matches!(symbol.value, Symbol::Run(_));
        let is_lone_run = is_run(&symbol) & !self.symbols.last().is_some_and(is_run);
        self.is_plain &= is_lone_run | matches!(symbol.value, Symbol::Piece(_));
        self.squares += u32::from(symbol.value.squares());
        self.strays += u32::from(matches!(symbol.value, Symbol::Stray(_)));
        self.symbols.push(symbol);
    }

    pub(super) fn is_blank(&self) -> bool {
        self.squares + self.strays == 0
    }

    pub(super) fn is_well_formed(&self) -> bool {
        self.squares == 8 && self.is_plain
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Piece(Piece),
    /// This many empty squares.
    Run(u8),
    /// Error: an empty square, in a placement that writes them all so.
    Dot,
    /// Error: whitespace.
    Whitespace,
    /// Error: any other character.
    Stray(u8),
}

impl Symbol {
    /// How many squares it is known to cover.
    pub(super) fn squares(self) -> u8 {
        match self {
            Symbol::Run(squares) => squares,
            Symbol::Piece(_) | Symbol::Dot => 1,
            Symbol::Whitespace | Symbol::Stray(_) => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Letter(Color),
    /// Error: a capital or a whole word.
    Misspelt(Color),
    /// Error.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CastlingSymbol {
    Letter(u8),
    Dash,
    /// Error.
    Stray,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EnPassant {
    Dash,
    Square(Square),
    /// Error: a square with a capital, or on a rank other than 3 and 6.
    OtherSquare(Square),
    /// Error.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Counter {
    Number(u32),
    /// Error.
    LeadingZero(u32),
    /// Error: a number, and then the `.`, `!` or `?` of a sentence, which start at this offset.
    BeforeFullStop(u32, usize),
    /// Error: digits that do not fit 32 bits.
    TooLarge,
    /// Error.
    Dash,
    /// Error.
    Unknown,
}

/// One EPD operation. Its spans are offsets into the tail as it was given, escapes and all.
#[derive(Clone, Copy, Debug)]
pub(super) struct Operation {
    /// The whitespace character before the opcode, or else nothing.
    pub(super) space: Span,
    pub(super) opcode: Span,
    /// All the operands, without the whitespace before them.
    pub(super) operands: Span,
    /// The `;`. Error: it is empty where that is missing.
    pub(super) semicolon: Span,
}
