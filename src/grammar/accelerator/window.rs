//! The first 64 bytes of a text in two AVX2 vectors.

use std::arch::x86_64::*;

/// The bytes in one vector.
const WIDTH: usize = 32;

/// In a text of under 64 bytes the halves overlap, so that nothing past its end is read.
#[derive(Clone, Copy)]
pub(super) struct Window {
    first: __m256i,
    second: __m256i,
    /// Where the second half starts.
    offset: usize,
}

impl Window {
    /// A text that does not fill one vector is padded with zeros.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn over(text: &[u8]) -> Window {
        let offset = text.len().saturating_sub(WIDTH).min(WIDTH);
        if let (Some(first), Some(second)) = (text.first_chunk(), text[offset..].first_chunk()) {
            return Window { first: load(first), second: load(second), offset };
        }
        let whole = load(&padded(text));
        Window { first: whole, second: whole, offset }
    }

    /// A bit for each byte: the top bit of what `test` makes of it.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn bits(self, test: impl Fn(__m256i) -> __m256i) -> u64 {
        let top_bits = |half: __m256i| u64::from(_mm256_movemask_epi8(test(half)) as u32);
        top_bits(self.first) | top_bits(self.second) << self.offset
    }

    /// What `change` makes of each byte, in words of eight. A byte that both halves hold is 0 in the second.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn words(self, change: impl Fn(__m256i) -> __m256i) -> [[u64; 4]; 2] {
        let places = load(&std::array::from_fn(|place| place as u8));
        let is_repeated = _mm256_cmpgt_epi8(all((WIDTH - self.offset) as u8), places);
        [words_of(change(self.first)), words_of(_mm256_andnot_si256(is_repeated, change(self.second)))]
    }
}

/// `byte` in every place.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn all(byte: u8) -> __m256i {
    _mm256_set1_epi8(byte as i8)
}

#[cold]
fn padded(short: &[u8]) -> [u8; WIDTH] {
    let mut bytes = [0; WIDTH];
    bytes[..short.len()].copy_from_slice(short);
    bytes
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(bytes: &[u8; WIDTH]) -> __m256i {
    let word = |nth: usize| i64::from_le_bytes(bytes.as_chunks().0[nth]);
    _mm256_setr_epi64x(word(0), word(1), word(2), word(3))
}

#[inline]
#[target_feature(enable = "avx2")]
fn words_of(vector: __m256i) -> [u64; 4] {
    [
        _mm256_extract_epi64::<0>(vector) as u64,
        _mm256_extract_epi64::<1>(vector) as u64,
        _mm256_extract_epi64::<2>(vector) as u64,
        _mm256_extract_epi64::<3>(vector) as u64,
    ]
}
