//! Pasted text with more than one position in it. It is never clean because the first is.

use super::package::{Content, Package};
use super::resemblance::{board_slashes, skip_path};
use crate::grammar::{Ending, Escapes, ending};
use crate::text::Span;

/// The package of `span` of `source`, if it holds several positions.
pub(super) fn positions(source: &[u8], span: Span, escapes: Escapes) -> Option<Package> {
    const START: &[u8] = b"position startpos";
    let text = span.of(source);
    // Nearly every broken record stops here: it is one line, with too few slashes for two boards.
    if memchr::memchr2(b'\n', b'%', text).is_none() && memchr::memchr_iter(b'/', text).count() < 2 * 7 {
        return None;
    }
    let (mut found, mut start) = (Vec::new(), span.start);
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        // A FEN in the operand of an EPD operation is part of its line's record.
        let most = if ending(line, escapes) == Ending::Operations { 1 } else { usize::MAX };
        found.extend(boards(line).take(most).map(|board| board.shifted(start)));
        found.extend(line.starts_with(START).then_some(Span::sized(start, START.len())));
        start += line.len();
    }
    found.get(1).map(|&second| Package::new(Content::SeveralFens(found.len() as u32), second))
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
        (board_slashes(board.of(text), Escapes::Url)? >= 7).then_some(board)
    })
}
