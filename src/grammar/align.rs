//! Deciding which word is which field, so that a field left out is one mistake and does not spoil those after it.

use super::record::Tail;
use super::{castling, counter, en_passant, epd, placement, side, whole, words};
use crate::text::Span;

#[derive(Clone, Copy)]
pub(super) struct Alignment {
    pub(super) fields: [Option<Span>; 6],
    /// How many of the fields after the placement look like what they are taken for.
    fitting: usize,
}

impl Alignment {
    pub(super) fn present(&self) -> impl Iterator<Item = Span> {
        self.fields.into_iter().flatten()
    }
}

/// The best reading of `words`, trying other separators and a lost space where whitespace does not give the fields.
pub(super) fn align(text: &[u8], words: &[Span], tail: Tail) -> Alignment {
    let plain = assign(text, words, tail);
    let count = plain.present().count();
    if count >= 4 && plain.fitting + 1 == count && (count == 6 || plain.fields[count..] == [None; 2]) {
        return plain;
    }
    if text.iter().any(|byte| b"_+,%".contains(byte)) {
        let mut cut = assign(text, &words::split_at_separators(text, words), tail);
        // These characters separate only fields, so the last field still runs to whitespace.
        if let Some(last) = cut.fields.iter_mut().flatten().next_back() {
            last.end += text[last.end..].iter().take_while(|&&byte| !words::ends_field(byte)).count();
        }
        let more_fields = cut.present().count() > count;
        if cut.fitting + usize::from(more_fields) >= plain.fitting + 2 {
            return cut;
        }
    }
    unglue(text, words).unwrap_or(plain)
}

/// Whether `word` looks like the field of this index, which is not the placement.
pub(super) fn fits(field: usize, word: &[u8]) -> bool {
    match field {
        1 => side::meant(word).is_some(),
        2 => word == b"-" || word.len() <= 4 && word.iter().all(|&byte| castling::is_letter(byte)),
        3 => word == b"-" || en_passant::any_square(word).is_some(),
        _ => counter::is_digits(word),
    }
}

fn assign(text: &[u8], words: &[Span], tail: Tail) -> Alignment {
    let four = words.get(4).is_some_and(|fifth| match tail {
        Tail::Allowed => !counter::begins(text[fifth.start]),
        Tail::Forbidden => epd::starts_operation(&text[fifth.start..]),
    });
    let words = &words[..words.len().min(if four { 4 } else { 6 })];
    let reading = |chosen: u8| {
        let mut next = words.iter().copied();
        let fields = std::array::from_fn(|field| if chosen >> field & 1 == 1 { next.next() } else { None });
        let fitting = (1..6).filter(|&field| fields[field].is_some_and(|word: Span| fits(field, word.of(text))));
        Alignment { fitting: fitting.count(), fields }
    };
    let in_order = reading(0b11_1111);
    if words.len() == 6 || in_order.fitting + 1 >= words.len() && words.first().is_none_or(|word| word.len() > 1) {
        return in_order;
    }
    // Four words in order are a whole EPD record, so another reading has a missing field to make up for.
    let needed = in_order.fitting + 1 + usize::from(tail == Tail::Allowed && words.len() == 4);
    let has_placement = side::meant(words[0].of(text)).is_none();
    (0..64u8)
        .filter(|chosen| chosen.count_ones() as usize == words.len() && (chosen & 1 == 1) == has_placement)
        .map(reading)
        .filter(|other| other.fitting >= needed)
        .min_by_key(|other| usize::MAX - other.fitting)
        .unwrap_or(in_order)
}

/// Five words as six well-formed fields, by cutting one in two. Two counters are never cut apart.
fn unglue(text: &[u8], words: &[Span]) -> Option<Alignment> {
    let well_formed = |field: usize, word: Span| match field {
        0 => whole(placement::placement, word.of(text)).is_some(),
        1 => whole(side::side, word.of(text)).is_some(),
        2 => whole(castling::castling, word.of(text)).is_some(),
        3 => whole(en_passant::en_passant, word.of(text)).is_some(),
        _ => whole(counter::counter, word.of(text)).is_some(),
    };
    let words: [Span; 5] = words.try_into().ok()?;
    let glued = (0..4).find(|&field| !well_formed(field, words[field]))?;
    let word = words[glued];
    (word.start + 1..word.end).rev().take(10).find_map(|cut| {
        let fields: [Span; 6] = std::array::from_fn(|field| match field {
            _ if field == glued => Span::new(word.start, cut),
            _ if field == glued + 1 => Span::new(cut, word.end),
            _ => words[field - usize::from(field > glued)],
        });
        // Other than a 0, digits glued to the en-passant field are as likely a mistake within it, or a negative clock.
        let doubtful = glued == 3 && fields[4].of(text) != b"0";
        let sound = !doubtful && (glued..6).all(|field| well_formed(field, fields[field]));
        sound.then(|| Alignment { fields: fields.map(Some), fitting: 5 })
    })
}
