//! The usual castling fields and counters, read without a branch on their length.
//!
//! In a shuffled file a processor cannot predict whether the next record has rights, or a clock of two digits, and each
//! wrong guess costs as much as reading a field. Whatever these decline is read by the productions.

use crate::fen::Castling;
use crate::text::Span;

/// Any number will do that gives each of the [`STANDARD_FIELDS`] a slot of its own. The compiler checks that.
const SCRAMBLE: u32 = 0xe4b0_6ce7;
const SLOT_BITS: u32 = 5;

const fn slot(field: u32) -> usize {
    (field.wrapping_mul(SCRAMBLE) >> (u32::BITS - SLOT_BITS)) as usize
}

const DASH: u32 = b'-' as u32;

/// `-` and each ordered subset of `KQkq` in its [`slot`], with the first letter in the lowest byte.
static STANDARD_FIELDS: [u32; 1 << SLOT_BITS] = {
    let mut table = [DASH; 1 << SLOT_BITS];
    let mut rights = 1;
    while rights < 16 {
        let (mut field, mut letter) = (0, 4);
        while letter > 0 {
            letter -= 1;
            if rights >> letter & 1 == 1 {
                field = field << 8 | b"KQkq"[letter] as u32;
            }
        }
        assert!(table[slot(field)] == DASH && slot(field) != slot(DASH));
        table[slot(field)] = field;
        rights += 1;
    }
    table
};

/// The rights and their length, if `input` starts with a field of standard chess and a space.
#[inline(always)]
pub(super) fn castling(input: &[u8]) -> Option<(usize, Castling)> {
    let word = u32::from_le_bytes(*input.first_chunk()?);
    // Every character of the field has bit 0 or bit 6, and a space has neither.
    let in_field = (word >> 6 | word) & 0x0101_0101;
    let length = (in_field ^ 0x0101_0101).trailing_zeros() / 8;
    let field = (u64::from(word) & ((1 << (8 * length)) - 1)) as u32;
    let is_standard = STANDARD_FIELDS[slot(field)] == field && input.get(length as usize) == Some(&b' ');
    let letters = if field == DASH { 0 } else { field };
    is_standard.then(|| (length as usize, Castling::from_padded_letters(letters.to_le_bytes())))
}

/// Each number and its place, if `text` goes on from `at` with two counters below 100, each after a space.
#[inline(always)]
pub(super) fn counters(text: &[u8], at: usize) -> Option<[(u32, Span); 2]> {
    // Near the end, the last eight bytes are read and shifted down, which pads with zeros.
    let from = at.min(text.len().checked_sub(8)?);
    let word = u64::from_le_bytes(*text[from..].first_chunk()?).unbounded_shr(8 * (at - from) as u32);
    let (clock, clock_digits) = counter(word)?;
    let (fullmove, fullmove_digits) = counter(word >> (8 * (1 + clock_digits)))?;
    let clock_span = Span::sized(at + 1, clock_digits);
    Some([(clock, clock_span), (fullmove, Span::sized(clock_span.end + 1, fullmove_digits))])
}

/// The number and its length, if `word` starts with a space and a counter below 100.
#[inline(always)]
fn counter(word: u64) -> Option<(u32, usize)> {
    let [space, first, second, third] = (word as u32).to_le_bytes();
    let [first, second, third] = [first, second, third].map(|byte| u32::from(byte.wrapping_sub(b'0')));
    let has_two = second < 10;
    let is_usual = (space == b' ') & (first < 10) & !(has_two & ((first == 0) | (third < 10)));
    let number = std::hint::select_unpredictable(has_two, 10 * first + second, first);
    is_usual.then_some((number, 1 + usize::from(has_two)))
}

#[cfg(test)]
mod tests {
    use super::super::fields;
    use super::*;
    use crate::grammar::productions;

    /// Every text of at most `longest` of these bytes.
    fn texts(bytes: &[u8], longest: u32) -> Vec<Vec<u8>> {
        let longer = |text: &Vec<u8>| bytes.iter().map(|&byte| [&text[..], &[byte]].concat()).collect::<Vec<_>>();
        let by_length =
            std::iter::successors(Some(vec![Vec::new()]), |texts| Some(texts.iter().flat_map(longer).collect()));
        by_length.take(1 + longest as usize).flatten().collect()
    }

    #[test]
    fn what_is_read_here_is_what_the_plain_parsers_read() {
        let mut fields_read = std::collections::HashSet::new();
        for text in texts(b"KQkqH- \0\xcb", 5) {
            if let Some((length, rights)) = castling(&text) {
                assert_eq!(productions::castling::castling(&text), Ok((&text[length..], rights)));
                fields_read.insert(rights);
            }
        }
        let mut numbers_read = std::collections::HashSet::new();
        for ending in texts(b"019 /:", 7) {
            let (at, text) = (8, [b"w KQkq -", &ending[..]].concat());
            if let Some([(clock, clock_span), (fullmove, fullmove_span)]) = counters(&text, at) {
                assert_eq!(fields::counters(&ending), Ok((&text[fullmove_span.end..], (clock, fullmove))));
                assert_eq!(clock_span.of(&text), clock.to_string().as_bytes());
                assert_eq!(fullmove_span.of(&text), fullmove.to_string().as_bytes());
                numbers_read.insert((clock, fullmove));
            }
        }
        // With those three digits, each counter is one of 0, 1, 9, 10, 11, 19, 90, 91 and 99.
        assert_eq!((fields_read.len(), numbers_read.len()), (16, 9 * 9));
    }

    #[test]
    fn every_pair_of_counters_below_100_is_read_here() {
        for pair in (0..100).flat_map(|clock| (0..100).map(move |fullmove| [clock, fullmove])) {
            let text = format!("w KQkq - {} {}", pair[0], pair[1]);
            let read = counters(text.as_bytes(), "w KQkq -".len());
            assert_eq!(read.map(|both| both.map(|(number, _)| number)), Some(pair), "{text}");
        }
    }
}
