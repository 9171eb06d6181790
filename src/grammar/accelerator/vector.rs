//! `placement` with AVX2 and BMI2, which has no loop over the characters. The table is its portable twin.

use std::arch::x86_64::*;
use std::sync::LazyLock;

use super::window::{Window, all};
use crate::chess::Board;
use crate::chess::bitboard::FILE_H;

/// Before Zen 3, AMD's `pext` and `pdep` are slower than the portable loop. Those processors lack VPCLMULQDQ, so it
/// serves as the sign of a fast one.
static AVAILABLE: LazyLock<bool> = LazyLock::new(|| {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
        && is_x86_feature_detected!("vpclmulqdq")
});

/// Whether this processor can run the code at all, however slowly. The tests then hold it to the production.
#[cfg(test)]
pub(super) fn can_run() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") && is_x86_feature_detected!("popcnt")
}

/// [`placement`] on any processor that can run it.
#[cfg(test)]
#[expect(unsafe_code, reason = "a function compiled for optional processor features")]
pub(super) fn placement_however_slow(input: &[u8]) -> Option<(usize, Board)> {
    assert!(can_run(), "this processor lacks AVX2 or BMI2, so the vector code cannot be tested on it");
    let mut board = Board::EMPTY;
    // SAFETY: `read` is safe code that only needs its three target features, and `can_run` has detected them.
    unsafe { read(input, &mut board) }.map(|length| (length, board))
}

/// Fills `board` and gives its length, if this processor can tell that `input` starts with a placement of under 64 bytes.
#[inline(always)]
#[expect(unsafe_code, reason = "a function compiled for optional processor features")]
pub(super) fn placement(input: &[u8], board: &mut Board) -> Option<usize> {
    // SAFETY: `read` is safe code that only needs its three target features, and `AVAILABLE` has detected them.
    if *AVAILABLE { unsafe { read(input, board) } } else { None }
}

/// For each of the digits 1 to 8, a byte with that many of its top bits set.
const RUNS: [u8; 8] = [0x80, 0xc0, 0xe0, 0xf0, 0xf8, 0xfc, 0xfe, 0xff];

#[target_feature(enable = "avx2,bmi2,popcnt")]
fn read(input: &[u8], board: &mut Board) -> Option<usize> {
    let window = Window::over(input);
    let is_letter = |text: __m256i, letter: u8| _mm256_cmpeq_epi8(_mm256_or_si256(text, all(b'a' - b'A')), all(letter));
    let any_of = |[a, b, c]: [u8; 3]| {
        window.bits(|text| _mm256_or_si256(_mm256_or_si256(is_letter(text, a), is_letter(text, b)), is_letter(text, c)))
    };
    let run_index = |text: __m256i| _mm256_sub_epi8(text, all(b'1'));
    let is_digit = |text: __m256i| _mm256_cmpeq_epi8(_mm256_min_epu8(run_index(text), all(7)), run_index(text));
    let is_slash = |text: __m256i| _mm256_cmpeq_epi8(text, all(b'/'));

    // Here a `u64` has a bit for each character, until `to_squares` gives it one for each square.
    // The three planes are the men whose `Board::code` has bit 0, 1 and 2.
    let planes = [any_of(*b"pbq"), any_of(*b"nbk"), any_of(*b"rqk")];
    let (men, digits, slashes) = (planes[0] | planes[1] | planes[2], window.bits(is_digit), window.bits(is_slash));
    // The shift brings the bit of lower case to the top.
    let black = men & window.bits(|text| _mm256_slli_epi16::<2>(text));
    let length = (men | digits | slashes).trailing_ones();
    let field = _bzhi_u64(!0, length);

    // A digit covers its run, a slash nothing, and any other character one square.
    let covered = window.words(|text| {
        let runs = _mm256_set1_epi64x(i64::from_le_bytes(RUNS));
        _mm256_andnot_si256(
            is_slash(text),
            _mm256_shuffle_epi8(runs, _mm256_and_si256(run_index(text), is_digit(text))),
        )
    });
    let ends = last_squares(covered.as_flattened());
    let to_squares = |set: u64| _pdep_u64(_pext_u64(set, !slashes), ends);

    // A rank ends just before a slash or the end of the field, and must do so on the h-file.
    let last_of_each_rank = (slashes & field | field.wrapping_add(1)) >> 1;
    let well_formed = (length < 64)
        & ((slashes & field).count_ones() == 7)
        & (to_squares(last_of_each_rank) == FILE_H)
        & (digits & digits << 1 & field == 0);
    let flipped = |set: u64| to_squares(set).swap_bytes();
    *board = Board::from_planes([flipped(planes[0]), flipped(planes[1]), flipped(planes[2]), flipped(black)]);
    well_formed.then_some(length as usize)
}

/// The last square of each character, in the order of the text. What follows a whole board lands past the 64th.
///
/// Each byte of `covered` has a bit for each square of one character, and its top bit is the last of them.
#[inline]
#[target_feature(enable = "bmi2,popcnt")]
fn last_squares(covered: &[u64]) -> u64 {
    const TOP_BITS: u64 = 0x8080_8080_8080_8080;
    covered.iter().rev().fold(0, |later, &word| later.wrapping_shl(word.count_ones()) | _pext_u64(TOP_BITS, word))
}
