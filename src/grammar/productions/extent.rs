//! How many words belong to the record. "Four fields or six" is decided here and nowhere else.

use super::counter::is_placeholder;
use crate::grammar::alphabet::{begins_counters, closes_sentence, ends_word, is_blank, is_digits, slashes};
use crate::grammar::form::Bounds;
use crate::text::Span;

/// What the fifth word is the start of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::grammar) enum Fifth {
    Absent,
    /// A number, or what a program prints in place of one.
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
            [first, ..] if begins_counters(*first) => Fifth::CounterOrProse,
            _ if is_placeholder(without_full_stop(word)) => {
                let next = without_full_stop(first_word(text[word.len()..].trim_ascii_start()));
                let goes_on_in_words = next.first().is_some_and(u8::is_ascii_alphabetic) && !is_placeholder(next);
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
    match first_word(text) {
        b"bm" | b"am" | b"id" | b"dm" | b"ce" | b"pv" | b"hmvc" | b"fmvn" | [b'c', b'0'..=b'9'] => true,
        [first, _, ..] => first.is_ascii_alphabetic() && memchr::memchr(b';', text).is_some(),
        _ => false,
    }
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
