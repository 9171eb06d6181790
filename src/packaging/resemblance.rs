//! Whether text is meant as a FEN at all, however broken. This tells records from paths, prose and table cells.

use crate::fen::FieldName;
pub(crate) use crate::grammar::alphabet::placement_symbols as symbols;
use crate::grammar::alphabet::{ends_word, is_placement_symbol, slashes, width};
use crate::grammar::{Escapes, GLANCE, NormalizedText, is_a_board_in_any_notation, looks_like, words};
use crate::text::Span;

/// With this many slashes, a word is a board that has lost at most one.
const NEARLY_ALL_SLASHES: usize = 6;
/// How much of such a word, its slashes aside, may be other characters: enough for a board with several slips.
const MOST_STRAYS_PERCENT: usize = 40;
/// The same for fewer slashes, where paths such as `bin/prep/b3` and words such as `knob/brink` must not pass.
const MOST_STRAYS_PERCENT_IN_A_PART: usize = 20;
/// A board that has lost every slash is at least this long, and few words are.
const SHORTEST_WITHOUT_SLASHES: usize = 24;

/// How many slashes the first word of `text` has, if it is mostly pieces and digits and so no path, date or fraction.
///
/// A whole board in another notation counts as having all 7.
pub(crate) fn board_slashes(text: &[u8], escapes: Escapes) -> Option<usize> {
    let normalized = NormalizedText::new(text, Span::new(0, text.len().min(GLANCE)), escapes);
    let word = board_word(normalized.bytes());
    let count = slashes(word);
    let (others, strays) = (word.len() - count, word.len() - symbols(word));
    let percent = if count >= NEARLY_ALL_SLASHES { MOST_STRAYS_PERCENT } else { MOST_STRAYS_PERCENT_IN_A_PART };
    let is_mostly_symbols = 100 * strays <= percent * others;
    let is_long_enough = count > 0 || others >= SHORTEST_WITHOUT_SLASHES;
    if is_mostly_symbols && is_long_enough && has_men_or_empty_ranks(word) {
        return Some(count);
    }
    is_a_board_in_any_notation(word).then_some(7)
}

/// Whether there is something like a board anywhere in `text`, with its slashes plain or as an address spells them.
pub(super) fn holds_a_board(text: &[u8]) -> bool {
    let words = text.split(|&byte| ends_word(byte) || b"?=&#".contains(&byte));
    let slashes_of = |word: &[u8]| board_slashes(&word[skip_path(word)..], Escapes::Url);
    words.filter_map(slashes_of).any(|count| count >= NEARLY_ALL_SLASHES) || has_fields(text)
}

/// The first word, without a pocket, or fields that are joined to it as in a web address.
fn board_word(text: &[u8]) -> &[u8] {
    let word = text.split(|&byte| ends_word(byte) || byte == b',').next().unwrap_or_default();
    let last_rank = memchr::memrchr(b'/', word).unwrap_or(0);
    let end = (last_rank..word.len()).find(|&at| matches!(word[at], b'_' | b'%' | b'+' | b'['));
    &word[..end.unwrap_or(word.len())]
}

/// Digits alone are a date or a fraction, unless there are more parts than in `8/8/2024` and two are empty ranks.
fn has_men_or_empty_ranks(word: &[u8]) -> bool {
    word.iter().any(|&byte| is_placement_symbol(byte) && byte.is_ascii_alphabetic())
        || slashes(word) >= 3 && word.windows(3).any(|three| three == b"8/8")
}

/// Where the placement starts in `path`, after segments such as `analysis/standard/`.
pub(crate) fn skip_path(path: &[u8]) -> usize {
    const HALF_A_RANK: usize = 4;
    let mut start = 0;
    let mut spare_slashes = slashes(path).saturating_sub(7);
    for segment in path.split_inclusive(|&byte| byte == b'/') {
        let name = segment.split(|byte| b"/%\\".contains(byte)).next().unwrap_or_default();
        let is_rank = match spare_slashes {
            0 => may_be_a_rank(name),
            _ if start == 0 => is_all_symbols(name),
            // The `b` of `example.org/b/` is no bishop.
            _ => is_all_symbols(name) && name.iter().copied().map(width).sum::<usize>() > HALF_A_RANK,
        };
        if is_rank || !segment.ends_with(b"/") {
            break;
        }
        start += segment.len();
        spare_slashes = spare_slashes.saturating_sub(1);
    }
    start
}

fn is_all_symbols(name: &[u8]) -> bool {
    !name.is_empty() && symbols(name) == name.len()
}

/// At least half men and digits.
fn may_be_a_rank(name: &[u8]) -> bool {
    !name.is_empty() && 2 * symbols(name) >= name.len()
}

/// Whether the first word has slashes and is followed by a side and castling rights, whatever its own characters are.
pub(crate) fn has_fields(text: &[u8]) -> bool {
    /// A date has two.
    const FEWEST_SLASHES: usize = 3;
    let text = &text[..text.len().min(GLANCE)];
    let mut words = words(text).map(|word| word.of(text));
    words.next().is_some_and(|board| slashes(board) >= FEWEST_SLASHES || is_a_board_in_any_notation(board))
        && words.next().is_some_and(|word| looks_like(FieldName::Side, word))
        && words.next().is_some_and(|word| looks_like(FieldName::Castling, word))
}

/// The length of the FEN that `path` starts with. A slash after its fields starts the next segment of the address.
pub(crate) fn fen_length_in_path(path: &[u8]) -> usize {
    /// Between the four fields of a position.
    const SEPARATORS: usize = 3;
    let is_separator = |&at: &usize| matches!(path[at..], [b'_' | b'+' | b' ', ..] | [b'%', b'2', b'0', ..]);
    let last_field = (0..path.len()).filter(is_separator).nth(SEPARATORS - 1).unwrap_or(path.len());
    let is_slash = |&at: &usize| matches!(path[at..], [b'/', ..] | [b'\\', b'/', ..]);
    (last_field..path.len()).find(is_slash).unwrap_or(path.len())
}
