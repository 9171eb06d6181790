//! Pasted text with more than one position in it. It is never clean because the first is.

use super::package::{Content, Package};
use super::resemblance::{board_slashes, skip_path};
use crate::game::{Start, commands};
use crate::grammar::alphabet::{is_placement_symbol, slashes, width};
use crate::grammar::{Ending, Escapes, Parsed, ending, quoted_operands};
use crate::text::Span;

const SLASHES_OF_A_BOARD: usize = 7;

/// The package of `span` of `source`, if it holds several positions.
pub(super) fn positions(source: &[u8], span: Span, escapes: Escapes) -> Option<Package> {
    let text = span.of(source);
    // Nearly every broken record stops here: it is one line, with no `startpos` and too few slashes for two boards.
    if memchr::memchr3(b'\n', b'%', b's', text).is_none() && slashes(text) < 2 * SLASHES_OF_A_BOARD {
        return None;
    }
    let (mut found, mut start) = (Vec::new(), span.start);
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        // A FEN in the operand of an EPD operation is part of its line's record.
        let most = if ending(line, escapes) == Ending::Operations { 1 } else { usize::MAX };
        // A board that is typed twice is a slip in one record.
        let is_not_doubled = |board: &Span| !line[..board.start].trim_ascii_end().ends_with(board.of(line));
        found.extend(boards(line).filter(is_not_doubled).take(most).map(|board| board.shifted(start)));
        start += line.len();
    }
    found.extend(commands(&source[..span.end], span).filter_map(|command| match command.start {
        Start::Usual(word) => Some(Span::new(command.span.start, word.end)),
        Start::Fen(_) => None,
    }));
    found.sort_by_key(|position| position.start);
    // The pieces of a board with a blank inside are one position too.
    let before_first = found.first().map(|first| Span::new(span.start, first.start));
    found.splice(..0, before_first.filter(|before| is_a_board_in_pieces(before.of(source))));
    found.get(1).map(|&second| Package::new(Content::SeveralFens(found.len() as u32), second))
}

/// Whether `text` has a board's slashes between its ranks, but for the two that a blank may have parted from theirs.
fn is_a_board_in_pieces(text: &[u8]) -> bool {
    let joins_ranks = |three: &&[u8]| three[1] == b'/' && three.iter().copied().all(is_placement_symbol);
    text.last().is_some_and(u8::is_ascii_whitespace)
        && text.windows(3).filter(joins_ranks).count() >= SLASHES_OF_A_BOARD - 2
}

/// The board that is glued to the record in `span` of `source`, as where two files were joined. `parsed` is that record.
#[inline]
pub(super) fn after_lost_line_break(source: &[u8], span: Span, parsed: &Parsed) -> Option<Span> {
    let is_bare = parsed.span.start == span.start;
    (is_bare && slashes(span.of(source)) >= 2 * SLASHES_OF_A_BOARD).then(|| glued_board(source, span, parsed))?
}

#[cold]
fn glued_board(source: &[u8], span: Span, parsed: &Parsed) -> Option<Span> {
    let mut all = boards(span.of(source)).map(|board| board.shifted(span.start));
    all.next().filter(|first| first.start == span.start)?;
    let tail = Span::new(parsed.span.end.min(span.end), span.end);
    let mut quoted = quoted_operands(tail.of(source), parsed.form.escapes).map(|it| it.shifted(tail.start)).peekable();
    let second = all.find(|board| {
        while quoted.next_if(|string| string.end <= board.start).is_some() {}
        quoted.peek().is_none_or(|string| board.start < string.start)
    })?;
    let start = start_of_first_rank(source, second);
    // An address, a label or an opening bracket introduces a board on purpose.
    let glue = source[..start].rsplit(u8::is_ascii_whitespace).next()?;
    let is_introduced = matches!(glue, [.., b'/' | b'=' | b':']) || glue.iter().all(|byte| b"([{<'\"`#".contains(byte));
    (!is_introduced).then_some(Span::new(start, second.end))
}

/// Where the 8 squares before the first slash of `word` start.
fn start_of_first_rank(source: &[u8], word: Span) -> usize {
    let (mut start, mut squares) = (word.start + memchr::memchr(b'/', word.of(source)).unwrap_or(0), 0);
    while squares < 8 && start > word.start && is_placement_symbol(source[start - 1]) {
        start -= 1;
        squares += width(source[start]);
    }
    if squares == 8 { start } else { word.start }
}

/// Each word of `text` that is a whole board, or goes on from one, without any path before it.
pub(super) fn boards(text: &[u8]) -> impl Iterator<Item = Span> {
    /// `8/8/8/8/8/8/8/8`
    const SHORTEST_BOARD: usize = 15;
    let ends_word = |byte: &u8| byte.is_ascii_whitespace() || b"\"'`,;|()[]{}<>=?&#".contains(byte);
    let mut next = 0;
    text.split(ends_word).filter_map(move |word| {
        let span = Span::sized(next, word.len());
        next = span.end + 1;
        if word.len() < SHORTEST_BOARD {
            return None;
        }
        let board = Span::new(span.start + skip_path(word), span.end);
        (board_slashes(board.of(text), Escapes::Url)? >= SLASHES_OF_A_BOARD).then_some(board)
    })
}
