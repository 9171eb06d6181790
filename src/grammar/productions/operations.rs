//! The operations that follow the fields in EPD.
//!
//! A tail may be long, is never repaired, and is no reason to allocate. So these productions do not wait for normalized
//! text: they read the source itself, a character at a time through its escapes, which ride along with the input.

use nom::branch::alt;
use nom::combinator::{eof, opt, peek, value};
use nom::multi::many0_count;
use nom::sequence::terminated;
use nom::{IResult, Input, Parser};
use nom_locate::LocatedSpan;

use crate::grammar::characters::escapes::Escapes;
use crate::text::Span;

type Escaped<'a> = LocatedSpan<&'a [u8], Escapes>;
type Parse<'a, T> = IResult<Escaped<'a>, T, ()>;

/// One EPD operation. Its spans are offsets into the tail as it was given, escapes and all.
#[derive(Clone, Copy, Debug)]
pub(in crate::grammar) struct Operation {
    /// The whitespace character before the opcode, or else nothing.
    pub(in crate::grammar) space: Span,
    pub(in crate::grammar) opcode: Span,
    /// All the operands, without the whitespace before them.
    pub(in crate::grammar) operands: Span,
    /// The `;`. It is empty where that is missing.
    pub(in crate::grammar) semicolon: Span,
}

/// Each operation of `tail`, however it is written.
pub(in crate::grammar) fn operations(tail: &[u8], escapes: Escapes) -> impl Iterator<Item = Operation> {
    let mut input = Escaped::new_extra(tail, escapes);
    std::iter::from_fn(move || {
        let (rest, operation) = operation(input).ok()?;
        input = rest;
        Some(operation)
    })
}

/// `operations = ( blank / *blank ";" ) 1*( *blank operation ) *blank`
///
/// Whether all of `tail` matches, as it must in a cell or a string.
pub(in crate::grammar) fn is_only_operations(tail: &[u8], escapes: Escapes) -> bool {
    let is_bare_semicolon = |operation: &Operation| operation.opcode.is_empty() && operation.operands.is_empty();
    let is_whole = |operation: Operation| is_opcode(operation.opcode.of(tail)) && !operation.semicolon.is_empty();
    let mut operations = operations(tail, escapes).peekable();
    operations.next_if(is_bare_semicolon);
    operations.peek().is_some() && operations.all(is_whole)
}

/// `opcode = letter 1*( letter / %x30-39 / "_" )`
fn is_opcode(word: &[u8]) -> bool {
    let goes_on = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    word.len() > 1 && word[0].is_ascii_alphabetic() && word.iter().all(goes_on)
}

/// `operation = opcode *( 1*blank operand ) *blank ";"`
///
/// It takes any word for the opcode, and does without the `;`. It fails only where nothing but whitespace is left.
fn operation(input: Escaped<'_>) -> Parse<'_, Operation> {
    let (input, spaces) = (many0_count(terminated(blank, peek(blank))), opt(blank)).parse(input)?;
    if input.is_empty() {
        return Err(nom::Err::Error(()));
    }
    let space = spaces.1.unwrap_or(Span::point(input.location_offset()));
    let (input, opcode) = characters(|c| !is_blank(c) && !matches!(c, ';' | '"' | '\\'))(input)?;
    let (input, _) = characters(is_blank)(input)?;
    let (after_operands, _) = many0_count(alt((bare_text, string))).parse(input)?;
    let (rest, _) = opt(character(';')).parse(after_operands)?;
    let [start, middle, end] = [input, after_operands, rest].map(|place| place.location_offset());
    Ok((rest, Operation { space, opcode, operands: Span::new(start, middle), semicolon: Span::new(middle, end) }))
}

/// Operands that are not strings, and the whitespace between operands.
fn bare_text(input: Escaped<'_>) -> Parse<'_, ()> {
    alt((some_characters(|c| !matches!(c, ';' | '"' | '\\')), backslash)).parse(input)
}

/// `string = %x22 *( "\" %x22 / "\\" / %x00-09 / %x0B-21 / %x23-FF ) %x22`
///
/// In `"C:\games\";` the backslash escapes nothing. So of the two readings, the one that ends the operation is taken.
/// A string that is never closed runs to the end.
fn string(input: Escaped<'_>) -> Parse<'_, ()> {
    let text_with_escapes = || many0_count(alt((some_characters(|c| !matches!(c, '"' | '\\')), backslash)));
    let closes_operation = || (character('"'), peek(end_of_operation));
    let (input, _) = character('"')(input)?;
    alt((
        value((), (text_with_escapes(), closes_operation())),
        value((), (characters(|c| c != '"'), closes_operation())),
        value((), (text_with_escapes(), opt(character('"')))),
    ))
    .parse(input)
}

/// A backslash, with the quote or backslash that it escapes.
fn backslash(input: Escaped<'_>) -> Parse<'_, ()> {
    value((), (character('\\'), opt(alt((character('"'), character('\\')))))).parse(input)
}

fn end_of_operation(input: Escaped<'_>) -> Parse<'_, ()> {
    value((), (characters(is_blank), alt((value((), character(';')), value((), eof))))).parse(input)
}

fn is_blank(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\n')
}

fn blank(input: Escaped<'_>) -> Parse<'_, Span> {
    one_character(input, is_blank)
}

fn character<'a>(wanted: char) -> impl Fn(Escaped<'a>) -> Parse<'a, Span> {
    move |input| one_character(input, |c| c == wanted)
}

#[inline]
fn one_character(input: Escaped<'_>, is_wanted: impl Fn(char) -> bool) -> Parse<'_, Span> {
    match input.extra.first_char(&input) {
        Some((c, length)) if is_wanted(c) => Ok(advance(input, length)),
        _ => Err(nom::Err::Error(())),
    }
}

/// nom's `take_while`, through the escapes.
fn characters<'a>(is_wanted: impl Fn(char) -> bool) -> impl Fn(Escaped<'a>) -> Parse<'a, Span> {
    move |input| {
        let mut taken = 0;
        while let Some((_, length)) = input.extra.first_char(&input[taken..]).filter(|&(c, _)| is_wanted(c)) {
            taken += length;
        }
        Ok(advance(input, taken))
    }
}

/// nom's `take_while1`, through the escapes.
fn some_characters<'a>(is_wanted: impl Fn(char) -> bool) -> impl Parser<Escaped<'a>, Output = (), Error = ()> {
    characters(is_wanted).map_opt(|span| (!span.is_empty()).then_some(()))
}

#[inline]
fn advance(input: Escaped<'_>, length: usize) -> (Escaped<'_>, Span) {
    (input.take_from(length), Span::sized(input.location_offset(), length))
}

/// The strings among the operands of `tail`, with their quotes. One that is never closed is left out.
pub(crate) fn quoted_operands(tail: &[u8], escapes: Escapes) -> impl Iterator<Item = Span> {
    let named = operations(tail, escapes).filter(|operation| is_opcode(operation.opcode.of(tail)));
    named.flat_map(move |Operation { operands, .. }| {
        let mut input = Escaped::new_extra(&tail[..operands.end], escapes).take_from(operands.start);
        let strings = std::iter::from_fn(move || {
            let (opening, _) = many0_count(bare_text).parse(input).ok()?;
            (input, _) = string(opening).ok()?;
            Some(Span::new(opening.location_offset(), input.location_offset()))
        });
        strings.filter(|string| string.of(tail).ends_with(b"\""))
    })
}
