//! Whether text is meant as a FEN at all, however broken. This tells records from paths, prose and table cells.

use super::align::fits;
use super::clean::{Clean, Escapes, FOREIGN};
use super::placement::is_symbol;
use super::record::Tail;
use super::words::{self, ends_field, slashes};
use super::{counter, epd};
use crate::text::Span;

/// More than the longest placement, so that a few mistakes still fit.
const LONGEST: usize = 400;

pub(crate) fn symbols(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| is_symbol(byte)).count()
}

/// The loosest test, for a word that already stands where a placement should.
pub(super) fn could_be_placement(word: &[u8]) -> bool {
    slashes(word) >= 5 || 3 * symbols(word) >= 2 * word.len()
}

/// How many slashes the first word of `text` has, if it is mostly pieces and digits and so no path, date or fraction.
pub(crate) fn board_slashes(text: &[u8], escapes: Escapes) -> Option<usize> {
    let clean = Clean::new(text, Span::new(0, text.len().min(LONGEST)), escapes, &mut Vec::new());
    let word = clean.text().split(|&byte| ends_field(byte) || byte == b',').next()?;
    let last_rank = memchr::memrchr(b'/', word).unwrap_or(0);
    let word = &word
        [..word[last_rank..].iter().position(|byte| b"_%+[".contains(byte)).map_or(word.len(), |at| last_rank + at)];
    let count = slashes(word);
    let men = word.iter().any(|&byte| is_symbol(byte) && byte.is_ascii_alphabetic());
    let like_ranks = men || count >= 3 && word.windows(3).any(|three| three == b"8/8");
    let (others, foreign) = (word.len() - count, word.len() - symbols(word));
    let mostly = if count >= 6 { 5 * foreign <= 2 * others } else { 5 * foreign <= others };
    (like_ranks && mostly && (count > 0 || others >= 24)).then_some(count)
}

/// Where the placement starts in `path`, after segments such as `analysis/standard/`.
pub(crate) fn skip_path(path: &[u8]) -> usize {
    let mut start = 0;
    let mut spare = slashes(path).saturating_sub(7);
    for segment in path.split_inclusive(|&byte| byte == b'/') {
        let name = segment.split(|byte| b"/%\\".contains(byte)).next().unwrap_or_default();
        let foreign = name.len() - symbols(name);
        let is_rank = !name.is_empty() && if spare > 0 { foreign == 0 } else { 2 * foreign <= name.len() };
        if is_rank || !segment.ends_with(b"/") {
            break;
        }
        start += segment.len();
        spare = spare.saturating_sub(1);
    }
    start
}

/// What follows the board in a line or a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Six fields and no more, though the counters may be broken.
    Six,
    /// Four fields and no more.
    Four,
    /// EPD operations.
    Operations,
    /// Any other tail.
    Other,
    /// Too few fields to tell.
    CutOff,
}

pub(crate) fn ending(text: &[u8], _: Escapes) -> Ending {
    let text = &text[..text.len().min(LONGEST)];
    let words = words::split(text);
    let counted = words.get(4).is_some_and(|fifth| counter::begins(text[fifth.start]));
    let Some(last) = words.get(if counted { 5 } else { 3 }) else { return Ending::CutOff };
    let tail = text[last.end..].trim_ascii();
    let opcode = tail.strip_prefix(b";").unwrap_or(tail).trim_ascii_start();
    let broken_clock = || {
        matches!(words[..], [_, _, _, _, clock, number] if fits(5, number.of(text))
        && !matches!(clock.of(text), [b'|' | b'[' | b'#', ..] | [b'D', b'0'..=b'9']))
    };
    match tail {
        [] if counted => Ending::Six,
        [] => Ending::Four,
        _ if epd::starts_operation(opcode) => Ending::Operations,
        _ if !counted && !tail.contains(&b';') && broken_clock() => Ending::Six,
        _ => Ending::Other,
    }
}

/// Where a FEN in running text ends, and whether it may have four fields.
///
/// `window` starts with its placement and ends at punctuation. `quoted` says that quotes enclose just the window.
pub(super) fn extent(source: &[u8], window: Span, escapes: Escapes, quoted: bool) -> (Span, Tail) {
    let window = Span::sized(window.start, window.len().min(LONGEST));
    let clean = Clean::new(source, window, escapes, &mut Vec::new());
    let text = clean.text();
    let board = text.iter().position(|&byte| ends_field(byte)).unwrap_or(text.len());
    let prose = text[board..].iter().position(|&byte| byte == FOREIGN).filter(|_| !quoted);
    let text = &text[..prose.map_or(text.len(), |at| board + at)];
    let words = words::split(text);
    let word = |at: usize| words.get(at).map(|word| word.of(text)).unwrap_or_default();
    let plausible = (1..4).filter(|&at| (1..4).any(|field| !word(at).is_empty() && fits(field, word(at)))).count();
    let counted = matches!(word(4), [b'0'..=b'9', ..] | [b'+' | b'-', b'0'..=b'9', ..]) && slashes(word(4)) < 2;
    let six = counted || quoted && ending(text, escapes) == Ending::Six;
    let taken = match (fits(1, word(1)) || plausible >= 2, six) {
        (_, true) => 6,
        (true, false) => 4,
        (false, false) => 1,
    };
    let Some(&last) = words.iter().take(taken).next_back() else { return (window, Tail::Allowed) };
    let stops = last.of(text).iter().rev().take_while(|byte| !quoted && b".!?_".contains(byte)).count();
    let end = clean.origin(Span::new(0, last.end - stops.min(last.len() - 1))).end;
    (Span::new(window.start, end), if six { Tail::Forbidden } else { Tail::Allowed })
}

/// Whether the first word has slashes and is followed by a side and castling rights, whatever its own characters are.
pub(crate) fn has_fields(text: &[u8]) -> bool {
    let text = &text[..text.len().min(LONGEST)];
    matches!(words::split(text)[..], [board, side, castling, ..]
        if slashes(board.of(text)) >= 3 && fits(1, side.of(text)) && fits(2, castling.of(text)))
}
