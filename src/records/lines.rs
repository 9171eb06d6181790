//! Lines, however they end.

use super::encoding::BOM;
use crate::grammar::{Escapes, resemblance};
use crate::text::Span;

/// How far past a carriage return [`Breaks`] may look.
pub(super) const LOOKAHEAD: usize = 512;

/// What a carriage return without a line feed means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Breaks {
    /// It is a stray character, unless a FEN follows, as where two files were joined.
    LineFeed,
    /// It ends a line, except at the end of a PGN tag's value.
    CarriageReturn,
}

#[derive(Clone, Copy)]
pub(super) struct Line {
    /// Without its ending.
    pub(super) text: Span,
    /// Where the next line starts.
    pub(super) next: usize,
}

impl Breaks {
    pub(super) fn of(sample: &[u8]) -> Breaks {
        let lone = |&at: &usize| !matches!(sample[at + 1..], [b'\n' | b'"' | b',' | b';', ..] | [b'\r', b'\n', ..]);
        let returns = memchr::memchr_iter(b'\r', sample).filter(lone).count();
        if returns > memchr::memchr_iter(b'\n', sample).count() { Breaks::CarriageReturn } else { Breaks::LineFeed }
    }

    /// The length of the line ending that `rest` starts with, if it does.
    #[inline]
    pub(super) fn ending(self, rest: &[u8]) -> Option<usize> {
        match rest {
            [b'\n', ..] | [b'\r'] => Some(1),
            [b'\r', b'\n', ..] => Some(2),
            [b'\r', b'\r', b'\n', ..] => Some(3),
            [b'\r', b'"', b']', ..] => None,
            [b'\r', next @ ..] => (self == Breaks::CarriageReturn || starts_whole_board(next)).then_some(1),
            _ => None,
        }
    }

    /// The line that goes on from `start`.
    #[inline(always)]
    pub(super) fn line(self, bytes: &[u8], start: usize) -> Line {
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
    pub(super) fn lines(self, bytes: &[u8], mut start: usize) -> impl Iterator<Item = Line> {
        std::iter::from_fn(move || {
            let line = (start < bytes.len()).then(|| self.line(bytes, start))?;
            start = line.next;
            Some(line)
        })
    }

    /// How many lines end within `span`.
    pub(super) fn count(self, bytes: &[u8], span: Span) -> u64 {
        let returns =
            memchr::memchr_iter(b'\r', span.of(bytes)).filter(|at| self.ending(&bytes[span.start + at..]) == Some(1));
        (memchr::memchr_iter(b'\n', span.of(bytes)).count() + returns.count()) as u64
    }

    /// The end of the last line that is surely whole, looking no further back than `from`.
    pub(super) fn last_end(self, bytes: &[u8], from: usize) -> Option<usize> {
        let at_feed = memchr::memrchr(b'\n', &bytes[from..]);
        let at_return = || {
            let settled = bytes.get(from..bytes.len().checked_sub(LOOKAHEAD)?)?;
            memchr::memrchr_iter(b'\r', settled).find(|at| self.ending(&bytes[from + at..]).is_some())
        };
        at_feed.or_else(at_return).map(|at| from + at + 1)
    }
}

fn starts_whole_board(text: &[u8]) -> bool {
    let word = text.iter().take(LOOKAHEAD).take_while(|byte| byte.is_ascii_graphic()).count();
    word >= 15 && resemblance::board_slashes(&text[..word], Escapes::None) == Some(7)
}

/// `span` without the ASCII whitespace, NULs, end-of-file marks and byte-order marks that pad a line.
#[inline]
pub(super) fn unpadded(bytes: &[u8], mut span: Span) -> Span {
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
pub(super) fn is_skipped(text: &[u8]) -> bool {
    matches!(text, [] | [b'#' | b'%' | b';', ..] | [b'/', b'/', ..])
}
