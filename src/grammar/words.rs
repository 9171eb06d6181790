//! Cutting the clean text into words, each of which may be a field.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_till1, take_while, take_while1};
use nom::combinator::iterator;
use nom::multi::many1_count;
use nom::sequence::preceded;
use nom_locate::LocatedSpan;

use super::placement::{is_symbol, width};
use super::side;
use crate::text::Span;

type Located<'a> = LocatedSpan<&'a [u8]>;

pub(super) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n')
}

pub(super) fn ends_field(byte: u8) -> bool {
    is_space(byte) || byte == b';'
}

pub(super) fn slashes(text: &[u8]) -> usize {
    text.iter().filter(|&&byte| byte == b'/').count()
}

/// The words before the first `;`.
pub(super) fn split(text: &[u8]) -> Vec<Span> {
    let word = preceded(take_while(is_space), take_till1::<_, _, ()>(ends_field));
    let mut words = Vec::with_capacity(8);
    words.extend(iterator(Located::new(text), word).map(|word| Span::sized(word.location_offset(), word.len())));
    words
}

/// Removes the words that come before an evident placement, and gives their span.
pub(super) fn take_preamble(text: &[u8], words: &mut Vec<Span>) -> Option<Span> {
    let board = words.iter().position(|word| word.of(text).contains(&b'/'))?;
    let preamble = Span::new(words[0].start, words[board.checked_sub(1)?].end);
    let count = slashes(words[board].of(text));
    let first_rank = board == 1 && preamble.of(text).iter().all(|&byte| is_symbol(byte)) && preamble.len() < 8;
    (count >= 5 && !first_rank && text[words[board].start] != b'/').then(|| {
        words.drain(..board);
        preamble
    })
}

/// Joins the first words where spaces cut one placement into them.
pub(super) fn join_placement(text: &[u8], words: &mut Vec<Span>) {
    let is_symbols = |word: &Span| word.of(text).iter().all(|&byte| is_symbol(byte));
    let join = |words: &mut Vec<Span>, last: usize| {
        words[0].end = words[last].end;
        words.drain(1..=last);
    };
    // While ranks are lacking, a later word with a `/` holds more of them.
    while words.first().is_some_and(|board| slashes(board.of(text)) < 7) {
        let next = (1..words.len()).find(|&at| slashes(words[at].of(text)) > 0 || !is_symbols(&words[at]));
        let Some(next) = next.filter(|&at| slashes(words[at].of(text)) > 0) else { return };
        join(words, next);
    }
    // The last rank takes the words that just complete it.
    let Some(board) = words.first() else { return };
    let rank = board.start + memchr::memrchr(b'/', board.of(text)).map_or(0, |slash| slash + 1);
    let squares = |end: usize| -> Option<usize> {
        text[rank..end]
            .iter()
            .filter(|&&byte| !is_space(byte))
            .map(|&byte| (is_symbol(byte) && byte != b'/').then(|| width(byte)))
            .sum()
    };
    let Some(last) = words.iter().take(8).position(|word| squares(word.end).is_none_or(|covered| covered >= 8)) else {
        return;
    };
    // A lone `b` there is the side to move and no bishop, unless another side follows.
    let is_side = |word: &Span| side::meant(word.of(text)).is_some();
    let takes_side = words[1..=last].iter().any(is_side) && !words.get(last + 1).is_some_and(is_side);
    if squares(words[last].end) == Some(8) && !takes_side {
        join(words, last);
    }
}

/// The words cut again at `_`, `%20`, `+` and `,`. The placement is cut only after its last `/`, and a `+` that starts
/// a word is a sign.
pub(super) fn split_at_separators(text: &[u8], words: &[Span]) -> Vec<Span> {
    let mut cut = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let bytes = word.of(text);
        let keep = if index == 0 { memchr::memrchr(b'/', bytes).unwrap_or(0) } else { usize::from(bytes[0] == b'+') };
        let (mut start, mut at) = (0, keep);
        while at < bytes.len() {
            let separator = alt((tag("%20"), take_while1::<_, _, ()>(|byte| b"_+,".contains(&byte))));
            let Ok((rest, _)) = many1_count(separator).parse(&bytes[at..]) else {
                at += 1;
                continue;
            };
            cut.extend((at > start).then(|| Span::new(start, at).shifted(word.start)));
            start = bytes.len() - rest.len();
            at = start;
        }
        cut.extend((at > start).then(|| Span::new(start, at).shifted(word.start)));
    }
    cut
}

/// Removes a three-check counter, `3+3` before the clock or `+0+0` after the move number, and gives its span.
pub(super) fn take_check_counts(text: &[u8], words: &mut Vec<Span>) -> Option<Span> {
    let at = (4..words.len().min(7)).find(|&at| match words[at].of(text) {
        [b'+', b'0'..=b'9', b'+', b'0'..=b'9'] | b"3+3" => true,
        [b'0'..=b'9', b'+', b'0'..=b'9'] => words.len() >= 7,
        _ => false,
    })?;
    Some(words.remove(at))
}
