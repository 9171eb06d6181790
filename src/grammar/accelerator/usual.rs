//! The usual castling fields and counters, read without a branch on their length.
//!
//! In a shuffled file a processor cannot predict whether the next record has rights, or a clock of two digits, and each
//! wrong guess costs as much as reading a field. Whatever these decline is read by the parsers of `fields`.

use crate::fen::Castling;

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

/// The number and its length, if `input` starts with a counter below 100.
#[inline(always)]
pub(super) fn counter(input: &[u8]) -> Option<(usize, u32)> {
    let digit = |at: usize| u32::from(input.get(at).unwrap_or(&b' ').wrapping_sub(b'0'));
    let (first, second) = (digit(0), digit(1));
    let has_two = second < 10;
    let is_usual = (first < 10) & !(has_two & ((first == 0) | (digit(2) < 10)));
    let number = std::hint::select_unpredictable(has_two, 10 * first + second, first);
    is_usual.then_some((1 + usize::from(has_two), number))
}

#[cfg(test)]
mod tests {
    use super::super::fields;
    use super::*;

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
                assert_eq!(fields::any_castling(&text), Ok((&text[length..], rights)));
                fields_read.insert(rights);
            }
        }
        let mut numbers_read = std::collections::HashSet::new();
        for text in texts(b"0123456789 /:", 4) {
            if let Some((length, number)) = counter(&text) {
                assert_eq!(fields::any_counter(&text), Ok((&text[length..], number)));
                numbers_read.insert(number);
            }
        }
        assert_eq!((fields_read.len(), numbers_read.len()), (16, 100));
    }
}
