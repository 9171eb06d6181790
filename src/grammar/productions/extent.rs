//! How many words belong to the record. "Four fields or six" is decided here and nowhere else.

use crate::grammar::alphabet::{
    are_rights_in_order, begins_counters, closes_sentence, ends_word, is_blank, is_digits, slashes,
};
use crate::grammar::form::Bounds;
use crate::text::Span;

/// What the fifth word is the start of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::grammar) enum Fifth {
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
    pub(in crate::grammar) fn of(text: &[u8]) -> Fifth {
        let word = first_word(text);
        match word {
            [] => Fifth::Absent,
            [b'0'..=b'9', ..] | [b'+' | b'-', b'0'..=b'9', ..] if slashes(word) < 2 => Fifth::Counter,
            _ if is_common_opcode(word) && !is_a_square(word) => Fifth::Operation,
            _ if stands_for_the_counters(text) => Fifth::Counter,
            [first, ..] if begins_counters(*first) => Fifth::CounterOrProse,
            _ if is_no_number(without_full_stop(word)) => {
                let goes_on_in_words = words(text).nth(1).is_some_and(|next| next[0].is_ascii_alphabetic());
                let is_english = word.eq_ignore_ascii_case(b"none") && goes_on_in_words;
                if is_english { Fifth::CounterOrProse } else { Fifth::Counter }
            }
            _ if starts_operation(text) => Fifth::Operation,
            _ => Fifth::OtherWord,
        }
    }

    /// Four fields or six.
    pub(in crate::grammar) fn field_count(self, bounds: Bounds) -> usize {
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

    pub(in crate::grammar) fn among(text: &[u8], words: &[Span]) -> Fifth {
        words.get(4).map_or(Fifth::Absent, |fifth| Fifth::of(&text[fifth.start..]))
    }
}

/// Whether `text` has the shape of counters, though it starts with no number: `%d %d`, `x 1`, `nil nil` or `e3 0 1`.
fn stands_for_the_counters(text: &[u8]) -> bool {
    if !may_stand_for_the_counters(text) {
        return false;
    }
    let mut words = words(text).map(without_full_stop);
    let (Some(first), Some(second)) = (words.next(), words.next()) else { return false };
    if is_placeholder(first) {
        return is_placeholder(second) || is_digits(second);
    }
    let has_the_shape = match words.next() {
        Some(third) => is_digits(second) && is_digits(third),
        None if is_one_mark(first) => is_one_mark(second) || is_digits(second),
        None => first == second || is_a_square(first) && is_digits(second),
    };
    // With a `;`, `c3 0 1;` is an operation.
    has_the_shape && !starts_terminated_operation(text)
}

/// Whether the first word of `text` leaves that open: it is a placeholder or one mark, a field too many, or it comes again.
pub(in crate::grammar) fn may_stand_for_the_counters(text: &[u8]) -> bool {
    let word = first_word(text);
    let comes_again =
        word.first().is_some_and(u8::is_ascii_alphabetic) && text[word.len()..].trim_ascii_start().starts_with(word);
    let word = without_full_stop(word);
    is_placeholder(word) || is_one_mark(word) || is_a_square(word) || are_rights_in_order(word) || comes_again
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
fn words(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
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
pub(in crate::grammar) fn starts_operation(text: &[u8]) -> bool {
    is_common_opcode(first_word(text)) || starts_terminated_operation(text)
}

pub(in crate::grammar) fn is_common_opcode(word: &[u8]) -> bool {
    matches!(word, b"bm" | b"am" | b"id" | b"dm" | b"ce" | b"pv" | b"hmvc" | b"fmvn" | [b'c', b'0'..=b'9'])
}

fn starts_terminated_operation(text: &[u8]) -> bool {
    matches!(first_word(text), [first, _, ..] if first.is_ascii_alphabetic()) && memchr::memchr(b';', text).is_some()
}

/// Where another column starts: at the first tab or `|` after the fourth word, unless tabs join the fields too.
pub(in crate::grammar) fn next_column(text: &[u8], words: &[Span]) -> Option<usize> {
    let &[_, _, third, fourth, ..] = words else { return None };
    let tabs_join_fields = text[third.end..fourth.start].contains(&b'\t');
    let last = words[words.len() - 1];
    (fourth.start + 1..last.end).find(|&at| text[at] == b'|' || text[at] == b'\t' && !tabs_join_fields)
}

/// Removes the words of any further column.
pub(super) fn drop_other_columns(text: &[u8], words: &mut Vec<Span>, bounds: Bounds) {
    let Some(column) = next_column(text, words) else { return };
    if !bounds.allows_any_tail() && is_fen_with_one_tab(text, words) {
        return;
    }
    words.retain(|word| word.start < column);
    if let Some(last) = words.last_mut() {
        last.end = last.end.min(column);
    }
}

/// Whether the text is six fields and no more, with a tab for just one of the last two spaces.
fn is_fen_with_one_tab(text: &[u8], words: &[Span]) -> bool {
    let &[_, _, _, square, clock, number] = words else { return false };
    let tab_between = |left: Span, right: Span| text[left.end..right.start].contains(&b'\t');
    tab_between(square, clock) != tab_between(clock, number)
        && [clock, number].iter().all(|word| is_digits(word.of(text)))
        && text[number.end..].iter().copied().all(is_blank)
}
