//! `placement` with AVX2 and BMI2, which has no loop over the characters. The table is its portable twin.

use std::arch::x86_64::*;
use std::sync::LazyLock;

use crate::chess::Board;
use crate::chess::bitboard::FILE_A;

/// Before Zen 3, AMD's `pext` and `pdep` are slower than the portable loop. Those processors lack VPCLMULQDQ, so it
/// serves as the sign of a fast one.
static AVAILABLE: LazyLock<bool> = LazyLock::new(|| {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
        && is_x86_feature_detected!("vpclmulqdq")
});

/// Whether this processor can run the code at all, however slowly. The tests then hold it to the tree.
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

#[target_feature(enable = "avx2,bmi2,popcnt")]
fn read(input: &[u8], board: &mut Board) -> Option<usize> {
    let word = |at: usize| {
        // Near the end, the last eight bytes are read and shifted down, which pads with zeros.
        let from = at.min(input.len().checked_sub(8)?);
        Some(u64::from_le_bytes(*input[from..].first_chunk()?).unbounded_shr(8 * (at - from) as u32) as i64)
    };
    let half = |at: usize| Some(_mm256_set_epi64x(word(at + 24)?, word(at + 16)?, word(at + 8)?, word(at)?));
    let text = [half(0)?, half(32)?];

    // Below, a `u64` has a bit for each character, until `to_squares` gives it one for each square.
    let all = |byte: u8| _mm256_set1_epi8(byte as i8);
    let bits = |[low, high]: [__m256i; 2]| {
        u64::from(_mm256_movemask_epi8(low) as u32) | u64::from(_mm256_movemask_epi8(high) as u32) << 32
    };
    let letter = |half: __m256i, letter: u8| _mm256_cmpeq_epi8(_mm256_or_si256(half, all(0x20)), all(letter));
    let any_of = |half: __m256i, [a, b, c]: [u8; 3]| {
        _mm256_or_si256(_mm256_or_si256(letter(half, a), letter(half, b)), letter(half, c))
    };
    let plane = |letters: [u8; 3]| bits([any_of(text[0], letters), any_of(text[1], letters)]);
    let run = |half: __m256i| _mm256_sub_epi8(half, all(b'1'));
    let is_digit = |half: __m256i| _mm256_cmpeq_epi8(_mm256_min_epu8(run(half), all(7)), run(half));

    let roles = [plane(*b"pbq"), plane(*b"nbk"), plane(*b"rqk")];
    let (men, digits) = (roles[0] | roles[1] | roles[2], bits([is_digit(text[0]), is_digit(text[1])]));
    let slashes = bits([_mm256_cmpeq_epi8(text[0], all(b'/')), _mm256_cmpeq_epi8(text[1], all(b'/'))]);
    let black = men & bits([_mm256_slli_epi16::<2>(text[0]), _mm256_slli_epi16::<2>(text[1])]);
    let length = (men | digits | slashes).trailing_ones();
    let field = _bzhi_u64(!0, length);
    let tokens = field & !slashes;

    // Each token becomes a byte with a bit for each of its squares. Gathering those bits shows where each starts.
    let (mut starts, mut covered) = (0u64, 0);
    for (half, index) in text.into_iter().zip([0, 4]) {
        let runs = _mm256_shuffle_epi8(_mm256_set1_epi64x(0xff7f_3f1f_0f07_0301_u64 as i64), run(half));
        let runs = _mm256_and_si256(runs, is_digit(half));
        let lanes = [
            _mm256_extract_epi64::<0>(runs),
            _mm256_extract_epi64::<1>(runs),
            _mm256_extract_epi64::<2>(runs),
            _mm256_extract_epi64::<3>(runs),
        ];
        for (lane, index) in lanes.into_iter().zip(index..) {
            let firsts = _pdep_u64(tokens >> (8 * index), FILE_A);
            let squares = firsts | lane as u64 & firsts.wrapping_mul(0xff);
            starts |= _pext_u64(firsts, squares).wrapping_shl(covered);
            covered += squares.count_ones();
        }
    }
    let to_squares = |set: u64| _pdep_u64(_pext_u64(set, tokens), starts);
    let well_formed = (length < 64)
        & (covered == 64)
        & ((slashes & field).count_ones() == 7)
        & (to_squares(slashes << 1) == FILE_A << 8)
        & (digits & digits << 1 & field == 0);
    let flipped = |set: u64| to_squares(set).swap_bytes();
    *board = Board::from_planes([flipped(roles[0]), flipped(roles[1]), flipped(roles[2]), flipped(black)]);
    well_formed.then_some(length as usize)
}
