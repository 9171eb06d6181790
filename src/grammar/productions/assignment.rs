//! Deciding which word is which field, so that a field left out is one mistake and does not spoil those after it.

use super::counter::counter;
use super::en_passant::en_passant;
use super::extent::{Fifth, drop_other_columns};
use super::glued;
use super::located::parse_alone;
use super::placement::placement;
use super::side::side;
use super::words::{is_a_side, split_at_other_separators};
use crate::fen::FieldName;
use crate::grammar::alphabet::{are_rights_in_order, ends_word, is_castling_letter, is_digits};
use crate::grammar::form::Form;
use crate::grammar::tree::{Counter, EnPassant, Side};
use crate::text::Span;

/// The word of each field that is written, in the order of [`FieldName::ALL`].
pub(super) type FieldWords = [Option<Span>; 6];

/// One way to give words to fields.
#[derive(Clone, Copy)]
struct Reading {
    fields: FieldWords,
    /// How many fields have a word.
    written: usize,
    /// How many of the words after the placement look like what they are taken for.
    fitting: usize,
}

/// The best reading of `words`. Where whitespace does not give the fields, it tries other separators and lost spaces.
pub(super) fn assign_fields(text: &[u8], words: &[Span], form: Form) -> FieldWords {
    let plain = best_reading(text, words, form);
    if plain.is_a_whole_record() {
        return plain.fields;
    }
    with_other_separators(text, words, form, plain)
        .or_else(|| with_a_lost_space(text, words, form))
        .or_else(|| glued::fields(text, *words.first()?, words.len() == 1))
        .unwrap_or(plain.fields)
}

/// Whether `word` looks like the field `name`, well formed or not.
pub(crate) fn looks_like(name: FieldName, word: &[u8]) -> bool {
    match name {
        FieldName::Placement => !is_a_side(word),
        FieldName::Side => is_a_side(word),
        FieldName::Castling => {
            word == b"-" || (1..=4).contains(&word.len()) && word.iter().copied().all(is_castling_letter)
        }
        FieldName::EnPassant => parse_alone(en_passant, word).is_some_and(|token| token != EnPassant::Unknown),
        FieldName::Halfmove | FieldName::Fullmove => is_digits(word),
    }
}

impl Reading {
    /// Gives the words, in order, to the fields whose bits are set in `chosen`. The placement's is the lowest.
    fn new(text: &[u8], words: &[Span], chosen: u8) -> Reading {
        let mut reading = Reading { fields: [None; 6], written: 0, fitting: 0 };
        let names = FieldName::ALL.into_iter().filter(|&name| chosen & 1 << name as u8 != 0);
        for (name, &word) in names.zip(words) {
            reading.fields[name as usize] = Some(word);
            reading.written += 1;
            reading.fitting += usize::from(name != FieldName::Placement && looks_like(name, word.of(text)));
        }
        reading
    }

    fn all_fit(&self) -> bool {
        self.fitting + 1 >= self.written
    }

    fn is_a_whole_record(&self) -> bool {
        let is_first_four = self.written == 4 && self.fields[..4].iter().all(Option::is_some);
        self.all_fit() && (self.written == 6 || is_first_four)
    }
}

/// The words in order, unless leaving fields out makes more of them fit.
fn best_reading(text: &[u8], words: &[Span], form: Form) -> Reading {
    const ALL_FIELDS: u8 = 0b11_1111;
    let count = Fifth::among(text, words).field_count(form.bounds).min(words.len());
    let words = &words[..count];
    let in_order = Reading::new(text, words, ALL_FIELDS);
    let Some(first) = words.first() else { return in_order };
    if count == 6 || in_order.all_fit() && first.len() > 1 {
        return in_order;
    }
    // Where four words in order are a whole record, another reading also has a missing field to make up for.
    let handicap = usize::from(count == 4 && form.bounds.allows_four_fields());
    let has_placement = looks_like(FieldName::Placement, first.of(text));
    let choices = (0..=ALL_FIELDS).filter(|set| set.count_ones() as usize == count && (set & 1 == 1) == has_placement);
    let (mut best, mut to_beat) = (in_order, in_order.fitting + handicap);
    // Of two readings that fit equally well the earlier wins, which is the one that leaves out later fields.
    for reading in choices.map(|chosen| Reading::new(text, words, chosen)) {
        if reading.fitting > to_beat {
            (best, to_beat) = (reading, reading.fitting);
        }
    }
    best
}

/// The fields between `_`, `%20`, `+` and `,`, if that reading is clearly better than the `plain` one.
fn with_other_separators(text: &[u8], words: &[Span], form: Form, plain: Reading) -> Option<FieldWords> {
    /// A gain of one is no evidence: cutting `K,Q` or `1,000` nearly always makes one more word fit.
    const CLEAR_GAIN: usize = 2;
    if !text.iter().any(|byte| matches!(byte, b'_' | b'+' | b',' | b'%')) {
        return None;
    }
    let mut parts = split_at_other_separators(text, words);
    drop_other_columns(text, &mut parts, form.bounds);
    let mut cut = best_reading(text, &parts, form);
    // These characters separate only fields, so the last field still runs to the end of its word.
    let last = cut.fields.iter_mut().flatten().next_back()?;
    last.end += text[last.end..].iter().take_while(|&&byte| !ends_word(byte) && byte != b'|').count();
    let merit = cut.fitting + usize::from(cut.written > plain.written);
    (merit >= plain.fitting + CLEAR_GAIN).then_some(cut.fields)
}

/// Five words as six well-formed fields, by cutting one in two. Two counters are never cut apart.
fn with_a_lost_space(text: &[u8], words: &[Span], form: Form) -> Option<FieldWords> {
    /// No field after the placement is longer than the counter 4294967295.
    const LONGEST_LATER_FIELD: usize = 10;
    let (five, others) = words.split_first_chunk::<5>()?;
    let is_tail = |word: &Span| form.bounds.allows_four_fields() && !is_digits(word.of(text));
    if !others.first().is_none_or(is_tail) || !is_digits(five[4].of(text)) {
        return None;
    }
    let is_sound = |index: usize, word: Span| is_well_formed(FieldName::ALL[index], word.of(text));
    let glued = (0..4).find(|&index| !is_sound(index, five[index]))?;
    let word = five[glued];
    let cut_at = |cut: usize| -> [Span; 6] {
        std::array::from_fn(|index| match index {
            _ if index < glued => five[index],
            _ if index == glued => Span::new(word.start, cut),
            _ if index == glued + 1 => Span::new(cut, word.end),
            _ => five[index - 1],
        })
    };
    let mut readings = (word.start + 1..word.end).rev().take(LONGEST_LATER_FIELD).map(cut_at);
    let fields = readings.find(|fields| (glued..6).rev().all(|index| is_sound(index, fields[index])))?;
    Some(fields.map(Some))
}

fn is_well_formed(name: FieldName, word: &[u8]) -> bool {
    match name {
        FieldName::Placement => parse_alone(placement, word).is_some_and(|board| board.is_well_formed()),
        FieldName::Side => matches!(parse_alone(side, word), Some(Side::Letter(_))),
        FieldName::Castling => word == b"-" || are_rights_in_order(word),
        FieldName::EnPassant => matches!(parse_alone(en_passant, word), Some(EnPassant::Dash | EnPassant::Square(_))),
        FieldName::Halfmove | FieldName::Fullmove => matches!(parse_alone(counter, word), Some(Counter::Number(_))),
    }
}
