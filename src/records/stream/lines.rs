//! Lines, however they end.

use super::encoding::BOM;
use crate::grammar::Escapes;
use crate::packaging::resemblance;
use crate::text::Span;

/// How far past a carriage return [`Breaks`] may look.
pub(in crate::records) const LOOKAHEAD: usize = 512;

/// What a carriage return without a line feed means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::records) enum Breaks {
    /// It is a stray character, unless a FEN follows, as where two files were joined.
    LineFeed,
    /// It ends a line, except at the end of a PGN tag's value.
    CarriageReturn,
}

#[derive(Clone, Copy)]
pub(in crate::records) struct Line {
    /// Without its ending.
    pub(in crate::records) text: Span,
    /// Where the next line starts.
    pub(in crate::records) next: usize,
}

impl Line {
    /// With its ending.
    pub(in crate::records) fn row(self) -> Span {
        Span::new(self.text.start, self.next)
    }
}

impl Breaks {
    pub(in crate::records) fn of(sample: &[u8]) -> Breaks {
        let lone = |&at: &usize| !matches!(sample[at + 1..], [b'\n' | b'"' | b',' | b';', ..] | [b'\r', b'\n', ..]);
        let returns = memchr::memchr_iter(b'\r', sample).filter(lone).count();
        if returns > memchr::memchr_iter(b'\n', sample).count() { Breaks::CarriageReturn } else { Breaks::LineFeed }
    }

    /// The length of the line ending that `rest` starts with, if it does.
    #[inline]
    pub(in crate::records) fn ending(self, rest: &[u8]) -> Option<usize> {
        match rest {
            [b'\n', ..] | [b'\r'] => Some(1),
            [b'\r', b'\n', ..] => Some(2),
            [b'\r', b'\r', b'\n', ..] => Some(3),
            [b'\r', b'"', b']', ..] => None,
            [b'\r', next @ ..] => (self == Breaks::CarriageReturn || starts_with_board(next)).then_some(1),
            _ => None,
        }
    }

    /// The line that goes on from `start`.
    #[inline(always)]
    pub(in crate::records) fn line(self, bytes: &[u8], start: usize) -> Line {
        let mut from = start;
        while let Some(found) = memchr::memchr2(b'\n', b'\r', &bytes[from..]) {
            let end = from + found;
            if let Some(len) = self.ending(&bytes[end..]) {
                return Line { text: Span::new(start, end), next: end + len };
            }
            from = end + 1;
        }
        Line { text: Span::new(start, bytes.len()), next: bytes.len() }
    }

    #[inline(always)]
    pub(in crate::records) fn lines(self, bytes: &[u8], mut start: usize) -> impl Iterator<Item = Line> {
        std::iter::from_fn(move || {
            let line = (start < bytes.len()).then(|| self.line(bytes, start))?;
            start = line.next;
            Some(line)
        })
    }

    /// How many lines end within `span`.
    pub(in crate::records) fn count(self, bytes: &[u8], span: Span) -> u64 {
        let returns =
            memchr::memchr_iter(b'\r', span.of(bytes)).filter(|at| self.ending(&bytes[span.start + at..]) == Some(1));
        (memchr::memchr_iter(b'\n', span.of(bytes)).count() + returns.count()) as u64
    }

    /// The end of the last line that is surely whole.
    pub(in crate::records) fn last_end(self, bytes: &[u8]) -> Option<usize> {
        let at_feed = memchr::memrchr(b'\n', bytes);
        let at_return = || {
            let settled = bytes.get(..bytes.len().checked_sub(LOOKAHEAD)?)?;
            memchr::memrchr_iter(b'\r', settled).find(|&at| self.ending(&bytes[at..]).is_some())
        };
        at_feed.or_else(at_return).map(|at| at + 1)
    }
}

/// Whether `text` plainly starts with a board: a word of 8 ranks.
#[inline]
pub(in crate::records) fn starts_with_board(text: &[u8]) -> bool {
    /// `8/8/8/8/8/8/8/8`
    const SHORTEST_BOARD: usize = 15;
    /// A rank has at most 8 characters, and then comes a slash.
    const FIRST_SLASH: usize = 9;
    if text.len() < SHORTEST_BOARD || !text[..FIRST_SLASH].contains(&b'/') || !text[0].is_ascii_alphanumeric() {
        return false;
    }
    let word = text.iter().take(LOOKAHEAD).take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'/').count();
    word >= SHORTEST_BOARD && resemblance::board_slashes(&text[..word], Escapes::None) == Some(7)
}

/// `span` without the ASCII whitespace, NULs, end-of-file marks and byte-order marks that pad a line.
#[inline]
pub(in crate::records) fn unpadded(bytes: &[u8], mut span: Span) -> Span {
    if matches!(span.of(bytes), [b'!'..=b'~', .., b'!'..=b'~']) {
        return span;
    }
    let padding = |byte: &u8| matches!(byte, b' ' | b'\t' | b'\r' | 0 | 0x0c | 0x1a);
    loop {
        span.start += match span.of(bytes) {
            [first, ..] if padding(first) => 1,
            text @ [0xef, ..] if text.starts_with(BOM) => BOM.len(),
            _ => break,
        };
    }
    span.end -= span.of(bytes).iter().rev().take_while(|byte| padding(byte)).count();
    span
}

/// Whether a line without its padding is blank or a comment.
#[inline]
pub(in crate::records) fn is_skipped(text: &[u8]) -> bool {
    match text {
        [] | [b'#' | b'%' | b';', ..] => true,
        [b'/', b'/', rest @ ..] => !goes_on_as_board(rest),
        _ => false,
    }
}

/// Whether what follows `//` is the rest of a board whose first two ranks are empty or lost.
fn goes_on_as_board(rest: &[u8]) -> bool {
    const FEWEST_SLASHES: usize = 3;
    let glued = rest.first().is_some_and(|byte| !byte.is_ascii_whitespace());
    glued && resemblance::board_slashes(rest, Escapes::None).is_some_and(|slashes| slashes >= FEWEST_SLASHES)
}
