//! Where a placement may end. Spaces may have slipped into it, and the space after it may be lost.

use super::fields::{is_a_side, is_well_formed};
use super::placement::Placement;
use super::separators::{foreign_separator, up_to_foreign_separator};
use super::slip::Cost;
use crate::fen::FieldName;
use crate::grammar::characters::alphabet::{is_blank, is_placement_symbol, slashes, width};
use crate::grammar::extent::{blanks_from, word_from, words};
use crate::grammar::productions::placement::rank;
use crate::grammar::productions::terminal::whole;
use crate::text::Span;

/// A word with this many slashes is a board, whatever else is wrong with it.
pub(super) const SLASHES_OF_A_BOARD: usize = 5;

/// Text that may be the placement, and what its mistakes cost.
pub(super) struct Board {
    pub(super) span: Span,
    pub(super) cost: Cost,
    /// Its only whitespace, where that may be the space after the board, one character early.
    pub(super) space_before_last_character: Option<Span>,
}

/// It is given the text from the start of the placement on, and gives the placement's length.
type Alternative = fn(&[u8]) -> Option<usize>;

const ALTERNATIVES: [Alternative; 8] = [
    up_to_a_separator,
    first_word,
    through_last_slashed_word,
    through_one_more_word,
    sixty_four_squares,
    eighth_rank_full,
    ranks_as_words,
    grid,
];

/// Each text from `start` on that may be the placement.
pub(super) fn boards(text: &[u8], start: usize) -> Vec<Board> {
    let word = word_from(text, start);
    if let Some(span) = evident_board(text, word) {
        // At the start of the text it has no rival, so its mistakes would add the same to every reading.
        let has_no_rival = blanks_from(text, 0).end == start;
        return vec![if has_no_rival { Board::without_cost(span) } else { Board::at(text, span) }];
    }
    let mut boards: Vec<Board> = Vec::new();
    for span in ALTERNATIVES.iter().filter_map(|length| length(&text[start..])).map(|length| Span::sized(start, length))
    {
        if !span.is_empty() && boards.iter().all(|other| other.span != span) {
            boards.push(Board::at(text, span));
        }
    }
    boards
}

/// `word`, or its start before a foreign separator and a field, if that has all its slashes and ends with a well-formed rank.
fn evident_board(text: &[u8], word: Span) -> Option<Span> {
    let last_slash = word.start + memchr::memrchr(b'/', word.of(text))?;
    let end = up_to_foreign_separator(text, Span::new(last_slash, word.end)).map_or(word.end, |part| part.end);
    let ends_well = whole(rank, &text[last_slash + 1..end]).is_some();
    let is_followed = end == word.end || !word_from(text, foreign_separator(text, end)?.end).is_empty();
    (ends_well && is_followed && slashes(word.of(text)) == 7).then_some(Span::new(word.start, end))
}

impl Board {
    fn without_cost(span: Span) -> Board {
        Board { span, cost: 0, space_before_last_character: None }
    }

    fn at(text: &[u8], span: Span) -> Board {
        if is_well_formed(FieldName::Placement, span.of(text)) {
            return Board::without_cost(span);
        }
        let space_before_last_character = match span.of(text) {
            [before @ .., b' ', _] if !before.iter().copied().any(is_blank) => Some(Span::sized(span.end - 2, 1)),
            _ => None,
        };
        Board { span, cost: Placement::at(text, span).cost(), space_before_last_character }
    }
}

/// The words from `start` on that come before an evident placement.
pub(super) fn text_before_board(text: &[u8], start: usize) -> Option<Span> {
    let first_slash = memchr::memchr(b'/', text)?;
    let before = words(&text[..first_slash]).filter(|word| word.end < first_slash).last()?;
    let board = words(&text[before.end..]).next()?.of(&text[before.end..]);
    (slashes(board) >= SLASHES_OF_A_BOARD && !board.starts_with(b"/")).then_some(Span::new(start, before.end))
}

fn first_word(text: &[u8]) -> Option<usize> {
    Some(word_from(text, 0).end)
}

/// Through the last word with a `/` that the board still needs, if only men and digits lie between.
fn through_last_slashed_word(text: &[u8]) -> Option<usize> {
    let (mut end, mut found) = (word_from(text, 0).end, 0);
    for word in words(text) {
        let count = slashes(word.of(text));
        if count > 0 {
            (end, found) = (word.end, found + count);
        }
        if found >= 7 || count == 0 && word.start > 0 && !is_all_symbols(word.of(text)) {
            break;
        }
    }
    Some(end)
}

/// The same, and the men and digits of the next word.
fn through_one_more_word(text: &[u8]) -> Option<usize> {
    let end = through_last_slashed_word(text)?;
    let next = words(&text[end..]).next()?.shifted(end);
    is_all_symbols(next.of(text)).then_some(next.end)
}

/// Up to a foreign separator after the first word's last `/`.
fn up_to_a_separator(text: &[u8]) -> Option<usize> {
    let word = word_from(text, 0);
    let last_slash = memchr::memrchr(b'/', word.of(text)).unwrap_or(0);
    up_to_foreign_separator(text, Span::new(last_slash, word.end)).map(|part| part.end)
}

/// Where the men and digits come to 64 squares, whatever else stands among them.
fn sixty_four_squares(text: &[u8]) -> Option<usize> {
    /// 64 squares and 7 slashes, with room for a few slips.
    const REACH: usize = 80;
    let length = length_covering(64, &text[..text.len().min(REACH)])?;
    // Otherwise the count has made up for a slip on the board with the letters and digits of later fields.
    let has_only_ranks = |word: &[u8]| word.contains(&b'/') || is_all_symbols(word);
    text[..length].split(|&byte| is_blank(byte)).skip(1).all(has_only_ranks).then_some(length)
}

/// Where the rank after the seventh `/` comes to 8 squares.
fn eighth_rank_full(text: &[u8]) -> Option<usize> {
    let start = memchr::memchr_iter(b'/', text).nth(6)? + 1;
    let rank = text[start..].split(|&byte| byte == b'/' || !is_placement_symbol(byte) && !is_blank(byte)).next()?;
    Some(start + length_covering(8, rank)?)
}

/// The length of the shortest start of `text` whose men and digits cover exactly `squares`.
fn length_covering(squares: usize, text: &[u8]) -> Option<usize> {
    let mut covered = 0;
    let last = text.iter().position(|&byte| {
        covered += if byte != b'/' && is_placement_symbol(byte) { width(byte) } else { 0 };
        covered >= squares
    })?;
    (covered == squares).then_some(last + 1)
}

/// Through the 7 or 8 words that the text starts with, if they are ranks and at most two of them are miscounted.
fn ranks_as_words(text: &[u8]) -> Option<usize> {
    let may_be_a_rank = |word: &Span| word.of(text).iter().copied().all(covers_squares) && !is_a_side(word.of(text));
    let ranks = || words(text).take_while(may_be_a_rank).take(8);
    let is_whole = |rank: &Span| rank.of(text).iter().copied().map(width).sum::<usize>() == 8;
    let last = ranks().skip(6).last()?;
    (ranks().filter(is_whole).count() >= 6).then_some(last.end)
}

/// Through the 64th word, if each word up to it is one character and nearly all are men or dots.
fn grid(text: &[u8]) -> Option<usize> {
    const MOST_SLIPS: usize = 8;
    let squares = || words(text).take_while(|word| word.len() == 1 && word.of(text) != b"/").take(64);
    let is_square = |word: &Span| covers_squares(text[word.start]) && !text[word.start].is_ascii_digit();
    let last = squares().nth(63)?;
    (squares().filter(is_square).count() >= 64 - MOST_SLIPS).then_some(last.end)
}

/// A man's letter, a digit, or a dot for an empty square.
fn covers_squares(byte: u8) -> bool {
    byte == b'.' || byte != b'/' && is_placement_symbol(byte)
}

fn is_all_symbols(word: &[u8]) -> bool {
    word.iter().copied().all(is_placement_symbol)
}
