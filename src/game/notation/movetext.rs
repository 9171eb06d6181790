//! The movetext of PGN, as a flat run of elements. A variation is one element, however much it holds.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_while, take_while1};
use nom::character::complete::char;
use nom::combinator::{not, opt, recognize, value};
use nom::multi::many0_count;
use nom::sequence::terminated;

use super::san::{dash, en_passant_mark, r#move, step};
use super::{Parsed, Written, byte_if, span_between};
use crate::game::Reason;
use crate::text::Span;

/// How deep variations may lie within one another.
pub(crate) const MAX_NESTING: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Element {
    Move(Written),
    MoveNumber,
    Result,
    /// Anything that has no bearing on the main line.
    Aside,
    /// A word that the grammar does not know. Reading goes on after it.
    Unknown(Reason),
    /// A bracket whose end cannot be found. Nothing after it is read.
    Unreadable(Reason),
}

/// `movetext = [ escape ] *( gap / element )`
pub(in crate::game) struct Elements<'a> {
    text: &'a [u8],
    rest: &'a [u8],
}

impl<'a> Elements<'a> {
    pub(in crate::game) fn new(text: &'a [u8]) -> Elements<'a> {
        Elements { text, rest: escape(text).map_or(text, |(rest, ())| rest) }
    }

    /// Says what stands at `input`, where no element does, and moves past it.
    #[cold]
    fn recover(&mut self, input: &'a [u8]) -> (Element, Span) {
        let unreadable = match input[0] {
            b'{' => Some(BadBracket { at: input, reason: Reason::UnclosedComment }),
            b'(' => variation(input).err(),
            _ => None,
        };
        if let Some(BadBracket { at, reason }) = unreadable {
            self.rest = &[];
            return (Element::Unreadable(reason), span_between(self.text, at, &at[1..]));
        }
        let (reason, rest) = match input[0] {
            b')' | b'}' => (Reason::NothingToClose, &input[1..]),
            _ => (Reason::NotAMove, skip_word(&input[1..])),
        };
        self.rest = rest;
        (Element::Unknown(reason), span_between(self.text, input, rest))
    }
}

impl Iterator for Elements<'_> {
    type Item = (Element, Span);

    #[inline(always)]
    fn next(&mut self) -> Option<(Element, Span)> {
        let mut input = self.rest;
        while let Ok((rest, ())) = gap(input) {
            input = rest;
        }
        if input.is_empty() {
            return None;
        }
        let Ok((rest, element)) = element(input) else { return Some(self.recover(input)) };
        self.rest = rest;
        Some((element, span_between(self.text, input, rest)))
    }
}

/// What follows the word at `input`, which ends at a space or a bracket.
fn skip_word(input: &[u8]) -> &[u8] {
    let ends_word = |byte: &u8| byte.is_ascii_whitespace() || b"(){};".contains(byte);
    &input[input.iter().position(ends_word).unwrap_or(input.len())..]
}

/// `gap = line-end escape / line-end / " " / %x09 / %x0B / %x0C / %x1A / "," / wide-gap`
#[inline(always)]
pub(in crate::game) fn gap(input: &[u8]) -> Parsed<'_, ()> {
    match input {
        [b' ', rest @ ..] => Ok((rest, ())),
        [b'0'..=b'{' | b'+', ..] => Err(nom::Err::Error(())),
        _ => rare_gap(input),
    }
}

#[inline(never)]
fn rare_gap(input: &[u8]) -> Parsed<'_, ()> {
    let narrow = byte_if(|byte| matches!(byte, b'\t' | 0x0b | 0x0c | 0x1a | b','));
    alt((value((), (byte_if(is_line_end), opt(escape))), value((), narrow), wide_gap)).parse(input)
}

/// `wide-gap = [ %xC2 ] %xA0 / %xEF.BB.BF`
fn wide_gap(input: &[u8]) -> Parsed<'_, ()> {
    alt((latin_1(0xa0), value((), tag("\u{feff}")))).parse(input)
}

/// `escape = "%" *line-byte`
fn escape(input: &[u8]) -> Parsed<'_, ()> {
    value((), (char('%'), take_till(is_line_end))).parse(input)
}

/// `element = result / move / move-number / aside`
///
/// The first byte picks out the commonest elements, so that the others are not tried in vain.
#[inline(always)]
fn element(input: &[u8]) -> Parsed<'_, Element> {
    match input {
        [b'a'..=b'h' | b'A'..=b'N' | b'P'..=b'R', ..] => {
            if let Ok((rest, step)) = step(input)
                && word_end(rest).is_ok()
            {
                return Ok((rest, Element::Move(Written::Step(step))));
            }
        }
        [b'0'..=b'9', b'.', ..] | [b'0'..=b'9', b'0'..=b'9', b'.', ..] => {
            return move_number(input).map(|(rest, ())| (rest, Element::MoveNumber));
        }
        [b'{', ..] => return brace_comment(input).map(|(rest, ())| (rest, Element::Aside)),
        [b'+', rest @ ..] if rest.starts_with(b" ") => return Ok((rest, Element::Aside)),
        _ => {}
    }
    any_element(input)
}

#[inline(never)]
fn any_element(input: &[u8]) -> Parsed<'_, Element> {
    alt((
        // The asides come first, because the glyph `--+` starts as a null move does.
        value(Element::Aside, aside),
        value(Element::Result, terminated(result, word_end)),
        terminated(r#move, word_end).map(Element::Move),
        value(Element::MoveNumber, move_number),
    ))
    .parse(input)
}

/// No letter or digit follows.
#[inline]
fn word_end(input: &[u8]) -> Parsed<'_, ()> {
    not(byte_if(|byte| byte.is_ascii_alphanumeric())).parse(input)
}

/// `aside = comment / variation / nag / glyph / dots / en-passant-mark`
pub(in crate::game) fn aside(input: &[u8]) -> Parsed<'_, ()> {
    let closed_variation = |input| variation(input).map(|rest| (rest, ())).map_err(|_| nom::Err::Error(()));
    alt((comment, closed_variation, nag, glyph, dots, terminated(en_passant_mark, word_end))).parse(input)
}

/// `result = "*" / "1" dash "0" / "0" dash "1" / half [ dash half ]`
pub(in crate::game) fn result(input: &[u8]) -> Parsed<'_, &[u8]> {
    let white_wins = recognize((char('1'), dash, char('0')));
    let black_wins = recognize((char('0'), dash, char('1')));
    alt((tag("*"), white_wins, black_wins, recognize((half, opt((dash, half)))))).parse(input)
}

/// `half = "1/2" / [ %xC2 ] %xBD`
fn half(input: &[u8]) -> Parsed<'_, ()> {
    alt((value((), tag("1/2")), latin_1(0xbd))).parse(input)
}

/// `move-number = 1*digit *"."`
#[inline]
fn move_number(input: &[u8]) -> Parsed<'_, ()> {
    value((), (digits, take_while(|byte| byte == b'.'))).parse(input)
}

/// `dots = 1*"." / %xE2.80.A6 / %x85`
fn dots(input: &[u8]) -> Parsed<'_, ()> {
    value((), alt((take_while1(|byte| byte == b'.'), tag("…"), tag(&b"\x85"[..])))).parse(input)
}

/// `nag = "$" 1*digit`
fn nag(input: &[u8]) -> Parsed<'_, ()> {
    value((), (char('$'), digits)).parse(input)
}

/// `glyph = ( "!" / "?" / "+" / "#" / "=" / "~" / "-+" / "--+" / "-/+" / symbol ) *( glyph-byte / symbol )`
fn glyph(input: &[u8]) -> Parsed<'_, ()> {
    let mark = |byte| matches!(byte, b'!' | b'?' | b'+' | b'#' | b'=' | b'~');
    let black_is_better = alt((tag("-+"), tag("--+"), tag("-/+")));
    let start = alt((value((), byte_if(mark)), value((), black_is_better), symbol));
    let glyph_byte = value((), byte_if(|byte| mark(byte) || matches!(byte, b'-' | b'/')));
    value((), (start, many0_count(alt((glyph_byte, symbol))))).parse(input)
}

/// `symbol`: the blocks of Unicode in which the signs of chess annotation lie, such as `±`, `∞`, `□` and `⩲`.
fn symbol(input: &[u8]) -> Parsed<'_, ()> {
    match input {
        [0xe2, 0x80, 0xa0 | 0xa1 | 0xbc, rest @ ..]
        | [0xe2, 0x81, 0x87..=0x89, rest @ ..]
        | [0xe2, 0x86..=0x8b | 0x96..=0x97 | 0xa8..=0xab, 0x80..=0xbf, rest @ ..] => Ok((rest, ())),
        _ => latin_1(0xb1).parse(input),
    }
}

/// `comment = brace-comment / ";" *line-byte`
fn comment(input: &[u8]) -> Parsed<'_, ()> {
    alt((brace_comment, value((), (char(';'), take_till(is_line_end))))).parse(input)
}

/// `brace-comment = "{" *( %x00-7C / %x7E-FF ) "}"`
fn brace_comment(input: &[u8]) -> Parsed<'_, ()> {
    let (input, _) = char('{').parse(input)?;
    let brace = memchr::memchr(b'}', input).ok_or(nom::Err::Error(()))?;
    Ok((&input[brace + 1..], ()))
}

/// The bracket that starts `at`, and what is wrong with it.
struct BadBracket<'a> {
    at: &'a [u8],
    reason: Reason,
}

/// `variation = "(" *( variation-part / "%" ) *variation-line ")"`
///
/// Gives what follows it. The depth is counted in place of recursion, so no input can exhaust the stack.
fn variation(input: &[u8]) -> Result<&[u8], BadBracket<'_>> {
    let unclosed = BadBracket { at: input, reason: Reason::UnclosedVariation };
    let [b'(', inside @ ..] = input else { return Err(unclosed) };
    let (mut rest, mut depth) = (inside, 1);
    while depth > 0 {
        let at = rest;
        rest = match at {
            [] => return Err(unclosed),
            [b'(', ..] if depth == MAX_NESTING => return Err(BadBracket { at, reason: Reason::NestedTooDeep }),
            [b'(', rest @ ..] => {
                depth += 1;
                rest
            }
            [b')', rest @ ..] => {
                depth -= 1;
                rest
            }
            [b'{' | b';', ..] => comment(at).map_err(|_| BadBracket { at, reason: Reason::UnclosedComment })?.0,
            [b'\n' | b'\r', line @ ..] => escape(line).map_or(line, |(rest, ())| rest),
            [_, rest @ ..] => rest,
        };
    }
    Ok(rest)
}

/// `1*digit`
#[inline]
fn digits(input: &[u8]) -> Parsed<'_, &[u8]> {
    take_while1(|byte: u8| byte.is_ascii_digit()).parse(input)
}

/// The character U+0080 to U+00BF that has this code, in Latin-1 or in UTF-8.
fn latin_1<'a>(code: u8) -> impl Parser<&'a [u8], Output = (), Error = ()> {
    value((), (opt(byte_if(|byte| byte == 0xc2)), byte_if(move |byte| byte == code)))
}

/// `line-end = %x0A / %x0D`
fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
