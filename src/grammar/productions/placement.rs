//! The first field.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_a, tag, take_while, take_while1};
use nom::character::complete::char;
use nom::combinator::{eof, not, opt, value};
use nom::multi::{fold_many_m_n, fold_many0, separated_list1};
use nom::sequence::preceded;

use super::located::{Located, Parse, byte, parse_alone, span_of, spanned};
use crate::chess::Role;
use crate::grammar::alphabet::{is_blank, piece_of};
use crate::grammar::tree::{Node, Placement, Rank, Symbol};
use crate::text::Span;

/// `placement = rank 7( "/" rank )`
///
/// It takes any number of ranks, and a crazyhouse pocket after them.
pub(in crate::grammar) fn placement(input: Located<'_>) -> Parse<'_, Placement> {
    let notation = Notation::of(&input);
    let rank = |input| if notation.is_grid { row_of_a_grid(input) } else { rank(input, notation) };
    let ranks = separated_list1(|input| divider(input, notation), spanned(rank));
    let (rest, (mut ranks, pocket)) = (ranks, opt(span_of(pocket))).parse(input)?;
    let pocket = pocket.or_else(|| take_ninth_rank_as_pocket(&mut ranks));
    Ok((
        rest,
        Placement { ranks, divider: notation.divider, has_dots: notation.dots, is_grid: notation.is_grid, pocket },
    ))
}

/// Whether `word` is 8 ranks of 8 squares, whatever divides them and whichever letters stand for the men.
pub(crate) fn is_a_board_in_any_notation(word: &[u8]) -> bool {
    let count = |wanted: u8| word.iter().filter(|&&byte| byte == wanted).count();
    let is_whole = |rank: &Node<Rank>| rank.value.squares + rank.value.strays == 8;
    let has_men = |board: &Placement| board.symbols().any(|symbol| matches!(symbol.value, Symbol::Piece(_)));
    // The count spares nearly every other word the parse.
    [b'/', b'-', b'\\'].map(count).contains(&7)
        && parse_alone(placement, word)
            .is_some_and(|board| board.ranks.len() == 8 && board.ranks.iter().all(is_whole) && has_men(&board))
}

/// `"/"`, or what stands for it in `notation`.
fn divider(input: Located<'_>, notation: Notation) -> Parse<'_, ()> {
    match notation.divider {
        b' ' => value((), take_while1(is_blank)).parse(input),
        divider => value((), char(char::from(divider))).parse(input),
    }
}

/// Eight squares with whitespace between them.
fn row_of_a_grid(input: Located<'_>) -> Parse<'_, Rank> {
    let square = alt((piece, value(Symbol::Dot, char('.')), byte(|byte| Some(Symbol::Stray(byte)))));
    let mut rank = Rank::with_capacity(8);
    let square = preceded(take_while(is_blank), spanned(square));
    let (rest, ()) = fold_many_m_n(1, 8, square, || (), |(), square| rank.push(square)).parse(input)?;
    Ok((rest, rank))
}

/// `rank = squares-8`
///
/// It takes everything up to the next divider, and counts the squares.
fn rank(input: Located<'_>, notation: Notation) -> Parse<'_, Rank> {
    let dot = byte(|byte| (notation.dots && byte == b'.').then_some(Symbol::Dot));
    let stray = preceded(not(pocket), byte(|byte| Some(Symbol::Stray(byte))));
    let mistake = preceded(not(|input| divider(input, notation)), alt((dot, whitespace, stray)));
    let length = input.iter().take_while(|&&byte| byte != notation.divider).count();
    // The rank is filled where it lies, since moving it through the fold would cost more than parsing a symbol.
    let mut rank = Rank::with_capacity(length);
    let (rest, ()) =
        fold_many0(spanned(alt((piece, run, mistake))), || (), |(), symbol| rank.push(symbol)).parse(input)?;
    Ok((rest, rank))
}

/// `piece = %s"P" / %s"N" / %s"B" / %s"R" / %s"Q" / %s"K" / %s"p" / %s"n" / %s"b" / %s"r" / %s"q" / %s"k"`
#[inline]
fn piece(input: Located<'_>) -> Parse<'_, Symbol> {
    byte(piece_of).map(Symbol::Piece).parse(input)
}

/// `%x31-38`, the digit of `squares-N`: a run of empty squares.
#[inline]
fn run(input: Located<'_>) -> Parse<'_, Symbol> {
    byte(|digit| matches!(digit, b'1'..=b'8').then(|| Symbol::Run(digit - b'0'))).parse(input)
}

fn whitespace(input: Located<'_>) -> Parse<'_, Symbol> {
    value(Symbol::Whitespace, take_while1(is_blank)).parse(input)
}

/// The men in hand of crazyhouse, in brackets at the end of the field: `[Qn]`, `[]` or `[-]`.
fn pocket(input: Located<'_>) -> Parse<'_, ()> {
    value((), (char('['), opt(alt((is_a("PNBRQpnbrq"), tag("-")))), char(']'), eof)).parse(input)
}

/// Lichess writes the men in hand as a ninth rank, which has no digit and no king.
fn take_ninth_rank_as_pocket(ranks: &mut Vec<Node<Rank>>) -> Option<Span> {
    let [_, _, _, _, _, _, _, eighth, ninth] = &ranks[..] else { return None };
    let is_in_hand = |symbol: &Node<Symbol>| matches!(symbol.value, Symbol::Piece(man) if man.role != Role::King);
    if ranks.iter().any(|rank| rank.value.is_blank()) || !ninth.value.symbols.iter().all(is_in_hand) {
        return None;
    }
    let pocket = Span::new(eighth.span.end, ninth.span.end);
    ranks.pop();
    Some(pocket)
}

/// The ways of writing a board that are parsed on purpose, so that each is one mistake and not one for each character.
#[derive(Clone, Copy)]
struct Notation {
    divider: u8,
    /// Whether each empty square is a `.`.
    dots: bool,
    /// Whether each square is a word.
    is_grid: bool,
}

impl Notation {
    /// Seven are wanted. This leaves room for a miscounted board, and none for a date or a hyphenated word.
    const FEWEST_DIVIDERS: usize = 5;
    /// A rank's worth. Fewer, or any beside digits, may be slips for men.
    const FEWEST_DOTS: usize = 8;

    fn of(field: &[u8]) -> Notation {
        let count = |wanted: u8| field.iter().filter(|&&byte| byte == wanted).count();
        let has_slash = memchr::memchr(b'/', field).is_some();
        let divides = |&divider: &u8| !has_slash && count(divider) >= Notation::FEWEST_DIVIDERS;
        let words = if has_slash { 1 } else { field.split(|&byte| is_blank(byte)).filter(|it| !it.is_empty()).count() };
        let blank = (words > Notation::FEWEST_DIVIDERS).then_some(b' ');
        Notation {
            divider: blank.or_else(|| [b'-', b'\\'].into_iter().find(divides)).unwrap_or(b'/'),
            is_grid: words == 64,
            dots: !field.iter().any(u8::is_ascii_digit) && count(b'.') >= Notation::FEWEST_DOTS,
        }
    }
}
