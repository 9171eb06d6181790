//! Where a record stops in text that runs on.

use super::assignment::looks_like;
use super::extent::{Fifth, drop_other_columns, without_full_stop};
use super::words::{take_check_counts, words};
use crate::fen::FieldName;
use crate::grammar::alphabet::{ends_word, is_digits};
use crate::grammar::form::Form;
use crate::grammar::normalized::FOREIGN;
use crate::text::Span;

const POSITION_FIELDS: [FieldName; 3] = [FieldName::Side, FieldName::Castling, FieldName::EnPassant];

/// The start of `text` that is the record, without the sentence that goes on after it.
pub(super) fn record_within(text: &[u8], form: Form) -> &[u8] {
    let text = before_another_script(text);
    let mut words: Vec<Span> = words(text).take(8).collect();
    drop_other_columns(text, &mut words, form.bounds);
    drop_next_sentence(text, &mut words);
    let check_counts = take_check_counts(text, &mut words);
    let count = match Fifth::among(text, &words).field_count(form.bounds) {
        4 => position_words(text, &words, form),
        six => six,
    };
    let Some(last) = words.iter().take(count).next_back() else { return text };
    let end = last.start + without_full_stop(last.of(text)).len();
    &text[..check_counts.map_or(end, |counts| counts.end.max(end))]
}

/// Chinese and Japanese put no space after a FEN, so past the board any foreign character ends it.
fn before_another_script(text: &[u8]) -> &[u8] {
    let board_end = text.iter().position(|&byte| ends_word(byte)).unwrap_or(text.len());
    &text[..(board_end..text.len()).find(|&at| text[at] == FOREIGN).unwrap_or(text.len())]
}

/// A full stop after the fourth or fifth word ends the record, unless the rest of its counters come next.
fn drop_next_sentence(text: &[u8], words: &mut Vec<Span>) {
    let has_full_stop = |word: Span| without_full_stop(word.of(text)).len() < word.len();
    let Some(last) = (3..words.len().min(5)).find(|&at| has_full_stop(words[at])) else { return };
    let counters_follow = (last + 1..6).all(|at| words.get(at).is_some_and(|word| is_digits(word.of(text))));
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
