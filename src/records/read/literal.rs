//! What the source code around a board says of it. Only a string literal that holds nothing else, and is joined to no
//! other, says where its record ends.

use crate::grammar::{self, Ending, Escapes};
use crate::text::Span;

const QUOTES: &[u8] = b"\"'`";
/// What joins two strings, in any common language.
const JOINING_MARKS: &[u8] = b"+.&|<~\\";
/// What starts a placeholder in a format string, as in `%d`. The finder ends a window at `{` and `$`.
const PLACEHOLDER: u8 = b'%';
/// The fields of a position, and those that follow them.
const FIELDS: usize = 4;
const COUNTERS: usize = 2;

/// A board and the words after it, within their block.
pub(super) struct Surroundings<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) span: Span,
    /// The first byte after the block that is not whitespace.
    pub(super) next_solid_byte: Option<u8>,
}

impl<'a> Surroundings<'a> {
    fn parts(&self) -> [&'a [u8]; 3] {
        [&self.bytes[..self.span.start], self.span.of(self.bytes), &self.bytes[self.span.end..]]
    }

    pub(super) fn is_labelled_sfen(&self) -> bool {
        let [before, ..] = self.parts();
        let label = before.trim_ascii_end();
        let label = label.strip_suffix(b":").unwrap_or(label);
        let last_word = label.rsplit(|byte| !byte.is_ascii_alphanumeric()).next();
        last_word.is_some_and(|word| word.eq_ignore_ascii_case(b"sfen"))
    }

    pub(super) fn is_whole_literal(&self, escapes: Escapes) -> bool {
        let [before, text, after] = self.parts();
        let opening = before.last().filter(|quote| QUOTES.contains(quote));
        if opening.is_none() || opening != after.first() {
            return false;
        }
        let awaits_more = text.ends_with(b" ") || text.contains(&PLACEHOLDER);
        !awaits_more && grammar::ending(text, escapes) != Ending::Other && !self.goes_on()
    }

    /// Whether it is some ranks of a board or some fields of a position, to which the program adds the others.
    pub(super) fn is_fragment(&self) -> bool {
        let [before, text, after] = self.parts();
        if !self.may_be_code() {
            return false;
        }
        let board = text.split(|&byte| byte == b' ').next().unwrap_or_default();
        let ranks = board.split(|&byte| byte == b'/').filter(|rank| !rank.is_empty()).count();
        if grammar::words(text).nth(FIELDS - 1).is_none() && self.awaits_placeholder() {
            return true;
        } else if !board.contains(&b'/') || ranks >= 8 && !board.contains(&PLACEHOLDER) {
            return false;
        }
        let is_alone = board.len() == text.len();
        let is_literal =
            is_alone && before.last().is_some_and(|quote| QUOTES.contains(quote) && after.first() == Some(quote));
        let has_open_end = board.starts_with(b"/") || board.ends_with(b"/");
        let has_placeholder = board.windows(2).any(|pair| matches!(pair, [PLACEHOLDER, b's' | b'c' | b'd']));
        self.continues_earlier_text() || is_alone && self.goes_on() || is_literal && has_open_end || has_placeholder
    }

    /// The span without its counters, if the program adds one, or digits to one. Where it only may, a number that is right as it
    /// stands is kept.
    pub(super) fn without_unfinished_counters(&self) -> Span {
        let [before, text, after] = self.parts();
        let is_format = before.last().is_some_and(|quote| QUOTES.contains(quote)) && text.contains(&PLACEHOLDER);
        if !is_format && !self.awaits_placeholder() && !self.goes_on() {
            return self.span;
        }
        let words: Vec<Span> = grammar::words(text).take(FIELDS + COUNTERS).collect();
        let Some(counters @ [.., last]) = words.get(FIELDS..) else { return self.span };
        let is_number = last.of(text).iter().all(u8::is_ascii_digit);
        let is_unfinished = match text[last.end..].trim_ascii_start() {
            _ if is_format && counters.iter().any(|word| text[word.start] == PLACEHOLDER) => true,
            _ if !is_number => false,
            [] if last.end == text.len() && self.goes_on() => starts_placeholder(after) || text[last.start] == b'0',
            [] => counters.len() < COUNTERS,
            _ => false,
        };
        if is_unfinished { Span::sized(self.span.start, words[FIELDS - 1].end) } else { self.span }
    }

    /// Whether anything but a blank touches it, or it has a placeholder. A FEN in a log has neither.
    fn may_be_code(&self) -> bool {
        let [before, text, after] = self.parts();
        let is_touched = [before.last(), after.first()].into_iter().flatten().any(|byte| !byte.is_ascii_whitespace());
        is_touched || text.contains(&PLACEHOLDER) || self.awaits_placeholder()
    }

    /// Whether the next word is a placeholder.
    fn awaits_placeholder(&self) -> bool {
        match self.parts() {
            [_, [.., b' '], rest] | [.., [b' ', rest @ ..]] => starts_placeholder(rest),
            _ => false,
        }
    }

    /// Whether a placeholder follows, or the end of a literal that something is joined to.
    fn goes_on(&self) -> bool {
        let [.., after] = self.parts();
        let Some(after) = after.split_first().filter(|(quote, _)| QUOTES.contains(quote)).map(|(_, rest)| rest) else {
            return starts_placeholder(after);
        };
        let rest = after.trim_ascii_start();
        let on_same_line = !after[..after.len() - rest.len()].iter().any(|byte| b"\r\n".contains(byte));
        let mark = rest.first().copied().or(self.next_solid_byte);
        // A macro or a name beside a literal joins it in C and awk, and an operator does elsewhere.
        let continues_line = on_same_line && rest.first().is_some_and(|byte| !b",;:)]}>#/".contains(byte));
        continues_line || mark.is_some_and(|mark| QUOTES.contains(&mark) || JOINING_MARKS.contains(&mark))
    }

    /// Whether a placeholder comes just before, or the start of a literal that is joined to something on its line.
    fn continues_earlier_text(&self) -> bool {
        match self.parts() {
            [[.., b'}'], [b'/', ..], _] => true,
            [[earlier @ .., quote], ..] if QUOTES.contains(quote) => {
                let mark = earlier.iter().rev().find(|&&byte| byte != b' ');
                mark.is_some_and(|mark| *mark == b'+' || mark == quote && earlier.ends_with(b" "))
            }
            _ => false,
        }
    }
}

/// `{n}`, `${n}`, `$n`, `#{n}` or Swift's `\(n)`.
fn starts_placeholder(text: &[u8]) -> bool {
    matches!(text, [b'{' | b'$', ..] | [b'#', b'{', ..] | [b'\\', b'(', ..])
}
