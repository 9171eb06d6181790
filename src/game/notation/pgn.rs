//! The one lexer of PGN: tags, moves and all that stands between them, as a flat run of elements.

use memchr::{memchr_iter, memchr2};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_till, take_while, take_while1};
use nom::character::complete::char;
use nom::combinator::{not, opt, recognize, value};
use nom::multi::{many0_count, many1_count};
use nom::sequence::terminated;

use super::san::{dash, en_passant_mark, r#move, step};
use super::tag::Tag;
use super::{Parsed, Written, byte_if, span_between};
use crate::text::Span;

/// How far the end of a comment is looked for, past a line of tags.
pub(in crate::game) const LONGEST_COMMENT: usize = 1 << 20;

/// The number of a game's first move, in each kind of digit.
pub(crate) const FIRST_NUMBERS: [&[u8]; 3] = [b"1.", "١.".as_bytes(), "۱.".as_bytes()];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Element {
    Move(Written),
    MoveNumber,
    Result,
    /// A tag pair. [`Elements::last_tag`] has its parts.
    Tag,
    OpenVariation,
    CloseVariation,
    Comment,
    /// A comment with no `}`. It ends at the next game's tags, so that it hides no game.
    UnclosedComment,
    /// An annotation, or anything else that has no bearing on the moves.
    Aside,
    /// A word that the grammar does not know.
    Unknown,
}

/// `pgn = [ escape ] *( gap / tag / element )`
#[derive(Clone)]
pub(in crate::game) struct Elements<'a> {
    text: &'a [u8],
    rest: &'a [u8],
    pub(in crate::game) last_tag: Tag,
    /// The offset of the byte at which [`skip_moves`](Self::skip_moves) last stopped.
    landmark: usize,
}

impl<'a> Elements<'a> {
    pub(in crate::game) fn new(text: &'a [u8]) -> Elements<'a> {
        Elements::starting_at(text, 0)
    }

    pub(in crate::game) fn starting_at(text: &'a [u8], start: usize) -> Elements<'a> {
        let rest = escape(&text[start..]).map_or(&text[start..], |(rest, ())| rest);
        Elements { text, rest, last_tag: Tag::default(), landmark: 0 }
    }

    /// [`next`](Iterator::next), which is large and inlined wherever it is called, for code that is in no hurry.
    #[inline(never)]
    pub(in crate::game) fn step(&mut self) -> Option<(Element, Span)> {
        self.next()
    }

    /// The shortcut for a caller that wants no moves: it steps over words that can only be moves, move numbers within a
    /// line, asides or unknown. Calling only [`step`](Self::step) is the plain twin.
    pub(in crate::game) fn skip_moves(&mut self) {
        static IS_LANDMARK: [bool; 256] = {
            let (mut table, mut byte) = ([false; 256], 0);
            while byte < table.len() {
                table[byte] = matches!(
                    byte as u8,
                    b'{' | b';' | b'(' | b')' | b'[' | b'*' | b'-' | b'/' | b'\n' | b'\r' | 0x80..
                );
                byte += 1;
            }
            table
        };
        let at = self.text.len() - self.rest.len();
        if at >= self.landmark {
            let plain = self.rest.iter().take_while(|&&byte| !IS_LANDMARK[usize::from(byte)]).count();
            let word_start = self.rest[..plain].iter().rposition(|&byte| byte == b' ').map_or(0, |space| space + 1);
            (self.landmark, self.rest) = (at + plain, &self.rest[word_start..]);
        }
    }

    /// Says what stands at `input`, where no element does, and gives what follows it.
    #[inline(never)]
    fn tag_or_mistake(&mut self, input: &'a [u8]) -> (&'a [u8], Element) {
        let at = self.text.len() - input.len();
        if let Some(found) = Tag::at(self.text, at) {
            self.last_tag = found;
            return (&self.text[found.span.end..], Element::Tag);
        }
        match input {
            [b'{', inside @ ..] => (&inside[next_tags(inside).unwrap_or(inside.len())..], Element::UnclosedComment),
            [b'}', rest @ ..] => (rest, Element::Unknown),
            _ => (skip_word(&input[1..]), Element::Unknown),
        }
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
        let (rest, element) = element(input).unwrap_or_else(|_| self.tag_or_mistake(input));
        self.rest = rest;
        Some((element, span_between(self.text, input, rest)))
    }
}

/// What follows the word at `input`, which ends at a space or a bracket.
fn skip_word(input: &[u8]) -> &[u8] {
    let ends_word = |byte: &u8| byte.is_ascii_whitespace() || b"(){}[;".contains(byte);
    &input[input.iter().position(ends_word).unwrap_or(input.len())..]
}

/// `gap = line-end escape / line-end / " " / %x00 / %x09 / %x0B / %x0C / %x1A / "," / wide-gap`
#[inline(always)]
pub(in crate::game) fn gap(input: &[u8]) -> Parsed<'_, ()> {
    match input {
        [b' ', rest @ ..] => Ok((rest, ())),
        [b'\n', rest @ ..] if rest.first() != Some(&b'%') => Ok((rest, ())),
        [b'0'..=b'{' | b'+', ..] => Err(nom::Err::Error(())),
        _ => rare_gap(input),
    }
}

#[inline(never)]
fn rare_gap(input: &[u8]) -> Parsed<'_, ()> {
    let narrow = byte_if(|byte| matches!(byte, 0 | b'\t' | 0x0b | 0x0c | 0x1a | b','));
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

/// `element = result / move / move-number / "(" / ")" / comment / aside / forum-mark`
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
        [b'0'..=b'9', b'.', ..] | [b'0'..=b'9', b'0'..=b'9', b'.', ..] | [b'0', b'0', b'0', b'0', b'.', ..] => {
            return move_number(input).map(|(rest, ())| (rest, Element::MoveNumber));
        }
        [b'{', ..] => return brace_comment(input).map(|(rest, ())| (rest, Element::Comment)),
        [b'(', rest @ ..] => return Ok((rest, Element::OpenVariation)),
        [b')', rest @ ..] => return Ok((rest, Element::CloseVariation)),
        [b'[', b'p' | b'P' | b'/', ..] => return forum_mark(input),
        [b'[', ..] => return Err(nom::Err::Error(())),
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
        value(Element::Comment, line_comment),
        value(Element::Result, terminated(result, word_end)),
        terminated(r#move, word_end).map(Element::Move),
        value(Element::MoveNumber, move_number),
    ))
    .parse(input)
}

/// No letter or digit follows.
#[inline]
pub(super) fn word_end(input: &[u8]) -> Parsed<'_, ()> {
    not(byte_if(|byte| byte.is_ascii_alphanumeric())).parse(input)
}

/// `aside = nag / glyph / dots / en-passant-mark / mate-distance`
pub(in crate::game) fn aside(input: &[u8]) -> Parsed<'_, ()> {
    alt((nag, glyph, dots, terminated(alt((en_passant_mark, mate_distance)), word_end))).parse(input)
}

/// `mate-distance = [ "-" ] %s"M" [ "-" ] 1*digit`
fn mate_distance(input: &[u8]) -> Parsed<'_, ()> {
    value((), (opt(char('-')), char('M'), opt(char('-')), digits)).parse(input)
}

/// `forum-mark = "[pgn]" / "[/pgn]"`
///
/// The second ends a game as a result does.
fn forum_mark(input: &[u8]) -> Parsed<'_, Element> {
    alt((value(Element::Aside, tag_no_case("[pgn]")), value(Element::Result, tag_no_case("[/pgn]")))).parse(input)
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

/// `move-number = ( 1*digit / 1*arabic-digit ) *"."`
#[inline]
fn move_number(input: &[u8]) -> Parsed<'_, ()> {
    value((), (alt((digits, recognize(many1_count(arabic_digit)))), take_while(|byte| byte == b'.'))).parse(input)
}

/// `arabic-digit = %xD9 %xA0-A9 / %xDB %xB0-B9`
fn arabic_digit(input: &[u8]) -> Parsed<'_, ()> {
    match input {
        [0xd9, 0xa0..=0xa9, rest @ ..] | [0xdb, 0xb0..=0xb9, rest @ ..] => Ok((rest, ())),
        _ => Err(nom::Err::Error(())),
    }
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

/// `line-comment = ";" *line-byte`
fn line_comment(input: &[u8]) -> Parsed<'_, ()> {
    value((), (char(';'), take_till(is_line_end))).parse(input)
}

/// `brace-comment = "{" *( %x00-7C / %x7E-FF ) "}"`
///
/// It may quote tags. But where a further `{` follows them, or no `}` soon, they are the next game's and it is unclosed.
fn brace_comment(input: &[u8]) -> Parsed<'_, ()> {
    let (mut rest, _) = char('{').parse(input)?;
    loop {
        let brace = memchr2(b'{', b'}', rest).ok_or(nom::Err::Error(()))?;
        let closes = rest[brace] == b'}';
        if !(closes && brace < LONGEST_COMMENT) && next_tags(&rest[..brace]).is_some() {
            return Err(nom::Err::Error(()));
        }
        rest = &rest[brace + 1..];
        if closes {
            return Ok((rest, ()));
        }
    }
}

/// Where the first line of `text` that starts with a tag does so.
fn next_tags(text: &[u8]) -> Option<usize> {
    memchr_iter(b'[', text)
        .find(|&at| text[..at].last().is_some_and(|&byte| is_line_end(byte)) && Tag::at(text, at).is_some())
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
pub(in crate::game) fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
