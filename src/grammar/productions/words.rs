//! Cutting the text into words, each of which may be a field.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_a, is_not, tag, take, take_till1, take_while};
use nom::character::complete::char;
use nom::combinator::{all_consuming, eof, iterator, not, opt};
use nom::multi::many1_count;
use nom::sequence::{preceded, terminated};

use super::located::{Located, Parse, byte, parse_alone, span_of};
use super::side::{caption, side};
use crate::grammar::alphabet::{closes_sentence, ends_word, is_blank, is_digits, is_placement_symbol, slashes, width};
use crate::grammar::tree::Side;
use crate::text::Span;

/// A word with this many slashes is a board, whatever else is wrong with it.
pub(crate) const SLASHES_OF_A_BOARD: usize = 5;

/// The words before the first `;`.
pub(crate) fn words(text: &[u8]) -> impl Iterator<Item = Span> {
    iterator(Located::new(text), preceded(take_while(is_blank), span_of(take_till1(ends_word))))
}

/// Whether `word` plainly means a side to move.
pub(super) fn is_a_side(word: &[u8]) -> bool {
    parse_alone(side, word).is_some_and(|side| side != Side::Unknown)
}

fn is_all_symbols(word: &[u8]) -> bool {
    word.iter().copied().all(is_placement_symbol)
}

/// Removes the words that come before an evident placement, and gives their span.
pub(super) fn take_preamble(text: &[u8], words: &mut Vec<Span>) -> Option<Span> {
    let at = words.iter().position(|word| word.of(text).contains(&b'/'))?;
    let preamble = Span::new(words[0].start, words[..at].last()?.end);
    let board = words[at].of(text);
    let is_start_of_first_rank = at == 1 && is_all_symbols(preamble.of(text)) && preamble.len() < 8;
    if slashes(board) < SLASHES_OF_A_BOARD || is_start_of_first_rank || board.starts_with(b"/") {
        return None;
    }
    words.drain(..at);
    Some(preamble)
}

/// Joins the first words where spaces cut one placement into them.
pub(super) fn join_placement(text: &[u8], words: &mut Vec<Span>) {
    if let Some(last) = last_square_of_a_grid(text, words).or_else(|| last_of_ranks_as_words(text, words)) {
        return join_through(words, last);
    }
    while words.first().is_some_and(|board| slashes(board.of(text)) < 7) {
        let Some(last) = word_with_more_ranks(text, words) else { return };
        join_through(words, last);
    }
    if let Some(last) = word_that_completes_last_rank(text, words) {
        join_through(words, last);
    }
}

/// Joins the three words of `White to move` after the board.
pub(super) fn join_caption(text: &[u8], words: &mut Vec<Span>) {
    let [_, first, _, last, ..] = words[..] else { return };
    let phrase = Span::new(first.start, last.end);
    if parse_alone(all_consuming(caption), phrase.of(text)).is_some() {
        words[1] = phrase;
        words.drain(2..=3);
    }
}

/// A man's letter, a digit, or a dot for an empty square.
fn covers_squares(byte: u8) -> bool {
    byte == b'.' || byte != b'/' && is_placement_symbol(byte)
}

/// The 64th word, if each word up to it is one character and nearly all are men or dots.
fn last_square_of_a_grid(text: &[u8], words: &[Span]) -> Option<usize> {
    const MOST_SLIPS: usize = 8;
    let squares = words.get(..64)?;
    let is_square = |word: &&Span| matches!(word.of(text), [byte] if covers_squares(*byte) && !byte.is_ascii_digit());
    let is_grid = squares.iter().all(|word| matches!(word.of(text), [byte] if *byte != b'/'))
        && squares.iter().filter(is_square).count() >= 64 - MOST_SLIPS;
    is_grid.then_some(63)
}

/// The last of the 7 or 8 words that the text starts with, if they are ranks and at most two of them are miscounted.
fn last_of_ranks_as_words(text: &[u8], words: &[Span]) -> Option<usize> {
    let may_be_a_rank = |word: &&[u8]| word.iter().copied().all(covers_squares) && !is_a_side(word);
    let ranks = || words.iter().map(|word| word.of(text)).take_while(may_be_a_rank).take(8);
    let is_whole = |rank: &&[u8]| rank.iter().copied().map(width).sum::<usize>() == 8;
    let count = ranks().count();
    (count >= 7 && ranks().filter(is_whole).count() >= 6).then(|| count - 1)
}

fn join_through(words: &mut Vec<Span>, last: usize) {
    words[0].end = words[last].end;
    words.drain(1..=last);
}

/// The next word with a `/`, if only men and digits come before it.
fn word_with_more_ranks(text: &[u8], words: &[Span]) -> Option<usize> {
    let has_slash = |at: usize| words[at].of(text).contains(&b'/');
    (1..words.len()).find(|&at| has_slash(at) || !is_all_symbols(words[at].of(text))).filter(|&at| has_slash(at))
}

/// The word with which the last rank comes to exactly 8 squares.
fn word_that_completes_last_rank(text: &[u8], words: &[Span]) -> Option<usize> {
    let last_rank = words.first()?.of(text).rsplit(|&byte| byte == b'/').next()?;
    let squares_of = |part: &[u8]| -> Option<usize> {
        let symbols = part.iter().filter(|&&byte| !is_blank(byte));
        symbols.map(|&byte| (is_placement_symbol(byte) && byte != b'/').then(|| width(byte))).sum()
    };
    let (mut squares, mut last) = (squares_of(last_rank)?, 0);
    while squares < 8 {
        last += 1;
        squares += squares_of(words.get(last)?.of(text))?;
    }
    // A lone `b` there is the side to move and no bishop, unless another side follows.
    let is_side = |word: &Span| is_a_side(word.of(text));
    let takes_the_side = || words[1..=last].iter().any(is_side) && !words.get(last + 1).is_some_and(is_side);
    (last > 0 && squares == 8 && !takes_the_side()).then_some(last)
}

/// What a web address or a table leaves between fields: `_`, `%20`, `+` and `,`.
fn other_separator(input: Located<'_>) -> Parse<'_, usize> {
    many1_count(alt((tag("%20"), is_a("_+,")))).parse(input)
}

fn up_to_other_separator(input: Located<'_>) -> Parse<'_, usize> {
    many1_count(alt((is_not("_+,%"), preceded(not(tag("%20")), tag("%"))))).parse(input)
}

/// The words cut again at those separators.
pub(super) fn split_at_other_separators(text: &[u8], words: &[Span]) -> Vec<Span> {
    let mut parts = Vec::with_capacity(8);
    for (index, word) in words.iter().enumerate() {
        let bytes = word.of(text);
        // The placement is cut only after its last `/`, and a `+` that starts a later word is a sign.
        let uncut = if index == 0 { memchr::memrchr(b'/', bytes).unwrap_or(0) } else { usize::from(bytes[0] == b'+') };
        let first = span_of((take(uncut), opt(up_to_other_separator)));
        let Ok((rest, first)) = terminated(first, opt(other_separator)).parse(Located::new(bytes)) else { continue };
        let later = iterator(rest, terminated(span_of(up_to_other_separator), opt(other_separator)));
        parts.extend([first].into_iter().chain(later).filter(|part| !part.is_empty()).map(|it| it.shifted(word.start)));
    }
    parts
}

/// Removes the counts of three-check from among the counters, and gives their span.
pub(super) fn take_check_counts(text: &[u8], words: &mut Vec<Span>) -> Option<Span> {
    let at = (4..words.len().min(7)).find(|&at| !is_digits(words[at].of(text)))?;
    // `5+3` may be a time control or a lost `%20`, unless both counters follow it as they do in five-check.
    let most = if at == 4 && words.len() >= 7 { b'9' } else { b'3' };
    let counts = parse_alone(|word| check_counts(word, most), words[at].of(text))?;
    Some(counts.shifted(words.remove(at).start))
}

/// `+1+0`, the checks given, or `2+3`, the checks left, of which there are at most `most`.
fn check_counts(word: Located<'_>, most: u8) -> Parse<'_, Span> {
    let digit_up_to = |most: u8| byte(move |digit| (b'0'..=most).contains(&digit).then_some(()));
    let given = span_of((char('+'), digit_up_to(b'9'), char('+'), digit_up_to(b'9')));
    let left = span_of((digit_up_to(most), char('+'), digit_up_to(most)));
    terminated(alt((given, left)), (take_while(closes_sentence), eof)).parse(word)
}
