//! The classes of characters that FEN and EPD are written in.

use crate::chess::Piece;

/// A space, a tab or a line break.
pub(crate) const fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n')
}

pub(crate) fn ends_word(byte: u8) -> bool {
    // A table, since comparisons would branch on whether each byte of a board is a letter.
    static ENDS_WORD: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0u8;
        while byte < 128 {
            table[byte as usize] = is_blank(byte) || byte == b';';
            byte += 1;
        }
        table
    };
    ENDS_WORD[usize::from(byte)]
}

/// The man that `letter` stands for.
#[inline]
pub(in crate::grammar) fn piece_of(letter: u8) -> Option<Piece> {
    // A table, since a branch on the letter cannot be predicted.
    static PIECES: [Option<Piece>; 256] = {
        let mut table = [None; 256];
        let mut letter = 0u8;
        while letter < 128 {
            table[letter as usize] = Piece::from_letter(letter as char);
            letter += 1;
        }
        table
    };
    PIECES[usize::from(letter)]
}

/// A man's letter, a digit from 1 to 8, or `/`.
#[inline]
pub(crate) fn is_placement_symbol(byte: u8) -> bool {
    piece_of(byte).is_some() | matches!(byte, b'1'..=b'8' | b'/')
}

/// How many squares a character of a rank covers, taking an invalid one for a man.
pub(crate) fn width(byte: u8) -> usize {
    if matches!(byte, b'1'..=b'8') { usize::from(byte - b'0') } else { 1 }
}

#[inline]
pub(in crate::grammar) fn is_castling_letter(byte: u8) -> bool {
    matches!(byte.to_ascii_lowercase(), b'k' | b'q' | b'a'..=b'h')
}

/// Whether a fifth word that starts with `byte` is the clock, and not the tail of an EPD line.
pub(crate) fn begins_counters(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'+' | b'-')
}

/// Whether `byte` may close a sentence, or its emphasis, right after a FEN in running text.
pub(in crate::grammar) fn closes_sentence(byte: u8) -> bool {
    matches!(byte, b'.' | b'!' | b'?' | b'_')
}

pub(in crate::grammar) fn is_digits(word: &[u8]) -> bool {
    !word.is_empty() && word.iter().all(u8::is_ascii_digit)
}

/// The value of a run of ASCII digits, if it fits 32 bits.
#[inline]
pub(in crate::grammar) fn decimal(digits: &[u8]) -> Option<u32> {
    digits.iter().try_fold(0u32, |sum, digit| sum.checked_mul(10)?.checked_add(u32::from(digit - b'0')))
}

pub(crate) fn slashes(text: &[u8]) -> usize {
    memchr::memchr_iter(b'/', text).count()
}

/// How many bytes of `text` may stand in a placement.
pub(crate) fn placement_symbols(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| is_placement_symbol(byte)).count()
}
