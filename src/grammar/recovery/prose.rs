//! Where a record stops in text that runs on.

use super::fields::looks_like;
use crate::fen::FieldName;
use crate::grammar::characters::alphabet::{ends_word, is_digits};
use crate::grammar::characters::normalized::{FOREIGN, FOREIGN_COMMA};
use crate::grammar::extent::{without_full_stop, words};
use crate::grammar::form::Form;
use crate::text::Span;

const POSITION_FIELDS: [FieldName; 3] = [FieldName::Side, FieldName::Castling, FieldName::EnPassant];

/// The start of `text` that may be the record: up to the end of its sentence, or less if a board stands nearly alone.
pub(super) fn record_within(text: &[u8], form: Form) -> &[u8] {
    /// Six fields, and two words that slips have added.
    const MOST_WORDS: usize = 8;
    let text = before_a_bar(before_another_script(text));
    let mut words: Vec<Span> = words(text).take(MOST_WORDS).collect();
    drop_next_sentence(text, &mut words);
    let has_counter = words.get(4).is_some_and(|word| is_digits(without_full_stop(word.of(text))));
    let fields = position_words(text, &words, form);
    if fields < 4 && !has_counter {
        words.truncate(fields);
    }
    let Some(last) = words.last() else { return text };
    let end = last.start + without_full_stop(last.of(text)).len();
    if end == last.end && fields == 4 { text } else { &text[..end] }
}

/// From the fourth word on, a `|` starts another cell of a table.
fn before_a_bar(text: &[u8]) -> &[u8] {
    let bar = words(text).nth(3).and_then(|fourth| (fourth.start + 1..text.len()).find(|&at| text[at] == b'|'));
    &text[..bar.unwrap_or(text.len())]
}

/// Chinese and Japanese put no space after a FEN, so past the board any foreign character ends it.
fn before_another_script(text: &[u8]) -> &[u8] {
    let board_end = text.iter().position(|&byte| ends_word(byte)).unwrap_or(text.len());
    &text[..(board_end..text.len()).find(|&at| matches!(text[at], FOREIGN | FOREIGN_COMMA)).unwrap_or(text.len())]
}

/// A full stop from the fourth word on ends the record, unless the rest of its counters come next.
fn drop_next_sentence(text: &[u8], words: &mut Vec<Span>) {
    let has_full_stop = |word: Span| without_full_stop(word.of(text)).len() < word.len();
    let Some(last) = (3..words.len()).find(|&at| has_full_stop(words[at])) else { return };
    let is_counter = |at: usize| {
        let is_in_column = |word: &Span| !text[words[at - 1].end..word.start].contains(&b'\t');
        words.get(at).is_some_and(|word| is_digits(word.of(text)) && is_in_column(word))
    };
    let counters_follow = last < 5 && (last + 1..6).all(is_counter);
    if !counters_follow {
        words.truncate(last + 1);
    }
}

/// How many of the first four words are fields. A board may stand alone in a sentence.
fn position_words(text: &[u8], words: &[Span], form: Form) -> usize {
    let after_board = || words.iter().skip(1).take(3).map(|word| word.of(text));
    let is_some_field = |word: &&[u8]| POSITION_FIELDS.iter().any(|&name| looks_like(name, word));
    if after_board().filter(is_some_field).count() >= 2 && form.min_fields >= 4 {
        return 4;
    }
    let fits = |(name, word): &(FieldName, &[u8])| looks_like(*name, without_full_stop(word));
    let named = || POSITION_FIELDS.into_iter().zip(after_board());
    if form.min_fields < 4 {
        // The sentence may go on after any field, so the record runs to the last word that fits its place.
        let fitting_alone = named().take_while(fits).count();
        let has_one_mistake = named().filter(fits).count() == 2 && fitting_alone < 2;
        return if has_one_mistake { 4 } else { 1 + fitting_alone };
    }
    if after_board().next().is_some_and(|word| looks_like(FieldName::Side, word)) { 4 } else { 1 }
}
