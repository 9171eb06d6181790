//! Words, columns and tails: how far a record reaches. "Four fields or six" is decided here and nowhere else.

use super::characters::alphabet::{begins_counters, closes_sentence, ends_word, is_blank, is_digits, slashes};
use super::form::Bounds;
use super::productions::castling::castling;
use super::productions::terminal::whole;
use crate::text::Span;

/// The whitespace from `start` on, which may be none.
#[inline]
pub(super) fn blanks_from(text: &[u8], start: usize) -> Span {
    Span::sized(start, text[start..].iter().take_while(|&&byte| is_blank(byte)).count())
}

/// The word from `start` on, which may be empty.
#[inline]
pub(super) fn word_from(text: &[u8], start: usize) -> Span {
    Span::sized(start, text[start..].iter().take_while(|&&byte| !ends_word(byte)).count())
}

/// The words before the first `;`.
pub(crate) fn words(text: &[u8]) -> impl Iterator<Item = Span> {
    let word_after = |end: usize| Some(word_from(text, blanks_from(text, end).end)).filter(|word| !word.is_empty());
    let mut end = 0;
    std::iter::from_fn(move || word_after(end).inspect(|word| end = word.end))
}

/// The span of `text` from `start` on, without the whitespace around it.
pub(super) fn trimmed(text: &[u8], start: usize) -> Span {
    let start = blanks_from(text, start).end;
    Span::sized(start, text[start..].trim_ascii_end().len())
}

/// What the fifth word is the start of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fifth {
    Absent,
    /// A number, or a word that stands where one belongs.
    Counter,
    /// It starts as a counter may, but in running text it is more likely a dash, a date, a board or "none of them".
    CounterOrProse,
    Operation,
    OtherWord,
}

impl Fifth {
    /// `text` runs from the start of the fifth word to the end of the record.
    pub(super) fn of(text: &[u8]) -> Fifth {
        let word = first_word(text);
        match word {
            [] => Fifth::Absent,
            [b'0'..=b'9', ..] | [b'+' | b'-', b'0'..=b'9', ..] if slashes(word) < 2 => Fifth::Counter,
            _ if is_common_opcode(word) && !is_a_square(word) => Fifth::Operation,
            _ if stands_for_the_counters(text) => Fifth::Counter,
            [first, ..] if begins_counters(*first) => Fifth::CounterOrProse,
            _ if is_no_number(without_full_stop(word)) => {
                let goes_on_in_words = words_in_column(text).nth(1).is_some_and(|next| next[0].is_ascii_alphabetic());
                let is_english = word.eq_ignore_ascii_case(b"none") && goes_on_in_words;
                if is_english { Fifth::CounterOrProse } else { Fifth::Counter }
            }
            _ if starts_operation(text) => Fifth::Operation,
            _ => Fifth::OtherWord,
        }
    }

    /// Four fields or six.
    pub(super) fn field_count(self, bounds: Bounds) -> usize {
        match self {
            Fifth::Absent | Fifth::Operation => 4,
            Fifth::Counter => 6,
            Fifth::CounterOrProse if bounds == Bounds::Open => 4,
            Fifth::CounterOrProse => 6,
            // Where no loose tail is allowed, the word can only be a mistyped clock.
            Fifth::OtherWord if bounds.allows_any_tail() => 4,
            Fifth::OtherWord => 6,
        }
    }
}

/// Whether `text` has the shape of counters, though it starts with no number: `%d %d`, `x 1`, `nil nil` or `e3 0 1`.
fn stands_for_the_counters(text: &[u8]) -> bool {
    if !may_stand_for_the_counters(text) {
        return false;
    }
    let mut words = words_in_column(text).map(without_full_stop);
    let (Some(first), Some(second)) = (words.next(), words.next()) else { return false };
    if is_placeholder(first) {
        return is_placeholder(second) || is_digits(second);
    }
    // With a `;` after it, `c3 0 1` is an operation.
    let is_no_operation = || !starts_terminated_operation(text);
    match words.next() {
        Some(third) => is_digits(second) && is_digits(third) && (words.next().is_some() || is_no_operation()),
        None if is_one_mark(first) => is_one_mark(second) || is_digits(second),
        None => (first == second || is_a_square(first) && is_digits(second)) && is_no_operation(),
    }
}

/// Whether the first word of `text` leaves that open: it is a placeholder or one mark, a field too many, or it comes again.
pub(super) fn may_stand_for_the_counters(text: &[u8]) -> bool {
    let word = first_word(text);
    let comes_again =
        word.first().is_some_and(u8::is_ascii_alphabetic) && text[word.len()..].trim_ascii_start().starts_with(word);
    let word = without_full_stop(word);
    is_placeholder(word) || is_one_mark(word) || is_a_square(word) || whole(castling, word).is_some() || comes_again
}

/// What a person writes for a number that is not known.
fn is_one_mark(word: &[u8]) -> bool {
    matches!(word, [b'a'..=b'z' | b'A'..=b'Z' | b'?' | b'-' | b'_' | b'*'])
}

fn is_a_square(word: &[u8]) -> bool {
    matches!(word, [b'a'..=b'h', b'3' | b'6'])
}

/// Whether `word` holds the place of a number in a template, or is what a program prints for want of one.
fn is_placeholder(word: &[u8]) -> bool {
    matches!(word, [b'%' | b'$', _, ..] | [b'{', .., b'}'] | [b'<', .., b'>']) || is_no_number(word)
}

fn is_no_number(word: &[u8]) -> bool {
    ["nan", "null", "nil", "none", "undefined"].iter().any(|name| word.eq_ignore_ascii_case(name.as_bytes()))
}

/// The words before any `;` or `|`.
fn words_in_column(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let word = first_word(text);
        text = text[word.len()..].trim_ascii_start();
        (!word.is_empty()).then_some(word)
    })
}

fn first_word(text: &[u8]) -> &[u8] {
    text.split(|&byte| ends_word(byte) || byte == b'|').next().unwrap_or_default()
}

/// `word` without the marks that close a sentence, unless it has nothing else.
pub(super) fn without_full_stop(word: &[u8]) -> &[u8] {
    let length = word.iter().rposition(|&byte| !closes_sentence(byte)).map_or(word.len().min(1), |last| last + 1);
    &word[..length]
}

/// Whether `text` starts with an operation: a common opcode, or any word that a `;` follows.
pub(super) fn starts_operation(text: &[u8]) -> bool {
    is_common_opcode(first_word(text)) || starts_terminated_operation(text)
}

pub(super) fn is_common_opcode(word: &[u8]) -> bool {
    matches!(word, b"bm" | b"am" | b"id" | b"dm" | b"ce" | b"pv" | b"hmvc" | b"fmvn" | [b'c', b'0'..=b'9'])
}

fn starts_terminated_operation(text: &[u8]) -> bool {
    matches!(first_word(text), [first, _, ..] if first.is_ascii_alphabetic()) && memchr::memchr(b';', text).is_some()
}

/// Whether the whitespace `gap`, somewhere after the en-passant field `square`, starts another column.
///
/// A tab does, unless tabs join the fields too.
pub(super) fn starts_column(text: &[u8], square: Span, gap: Span, bounds: Bounds) -> bool {
    let tabs_join_fields =
        || text[..square.start].iter().rev().take_while(|&&byte| is_blank(byte)).any(|&byte| byte == b'\t');
    let is_slip_for_a_space = || !bounds.allows_any_tail() && is_two_counters_with_one_tab(&text[square.end..]);
    gap.of(text).contains(&b'\t') && !tabs_join_fields() && !is_slip_for_a_space()
}

/// Whether `text` is two numbers and no more, with a tab before just one of them.
fn is_two_counters_with_one_tab(text: &[u8]) -> bool {
    let mut words = words(text);
    let (Some(clock), Some(number)) = (words.next(), words.next()) else { return false };
    text[..clock.start].contains(&b'\t') != text[clock.end..number.start].contains(&b'\t')
        && [clock, number].iter().all(|word| is_digits(word.of(text)))
        && trimmed(text, number.end).is_empty()
}

/// What follows the fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tail {
    Nothing,
    /// It starts as EPD operations do. A line may hold megabytes of them, so they are parsed only as they are asked for.
    Operations,
    /// It starts after a tab, or with `|`.
    Column,
    Text,
}

impl Tail {
    /// The tail of fields that end at `end` of `text`.
    pub(super) fn after(text: &[u8], end: usize) -> Tail {
        let written = trimmed(text, end).of(text);
        if written.is_empty() {
            Tail::Nothing
        } else if starts_operation(written.strip_prefix(b";").unwrap_or(written).trim_ascii_start()) {
            Tail::Operations
        } else if written.starts_with(b"|") || blanks_from(text, end).of(text).contains(&b'\t') {
            Tail::Column
        } else {
            Tail::Text
        }
    }
}
