//! A printable, bounded piece of a line, and spans mapped onto it. ariadne sees nothing else of the input.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use super::Style;
use crate::text::{Ruler, Span, chars, needs_stand_in, push_stand_in};

/// The most characters that are shown: any FEN, with a little of what is around it.
const SHOWN: usize = 120;
/// The most bytes that are shown before the FEN, and before a place far into it.
const LEAD: usize = 32;
/// Ends the text, since ariadne trims a line and draws no pointer past its end. It is blank, and is not whitespace.
pub(super) const END_MARK: &str = "\u{2800}";

pub(super) struct Excerpt {
    pub(super) text: String,
    /// For each character shown and for the end: its offset in the line, and its index in `text`.
    stops: Vec<(usize, usize)>,
}

impl Excerpt {
    pub(super) fn new(ruler: Ruler<'_>, focus: Span, style: Style) -> Excerpt {
        let line = ruler.text;
        let near_anchor = (ruler.anchor.saturating_sub(LEAD)..ruler.anchor + SHOWN - LEAD).contains(&focus.start);
        let from = if near_anchor { ruler.anchor } else { focus.start };
        let mut start = from.saturating_sub(LEAD);
        while start < from && is_continuation(line[start]) {
            start += 1;
        }
        let ellipsis = if style.ascii { "..." } else { "…" };
        let mut text = String::from(if start > 0 { ellipsis } else { "" });
        let (mut stops, mut end) = (Vec::new(), start);
        let mut shown = text.chars().count();
        for (span, c) in chars(&line[start..]).take(SHOWN + usize::from(near_anchor) * (from - start)) {
            stops.push((start + span.start, shown));
            end = start + span.end;
            let before = text.len();
            if needs_stand_in(c) || would_mislead(c) || style.ascii && !c.is_ascii() {
                push_stand_in(&mut text, c);
            } else {
                text.push(c);
            }
            shown += text[before..].chars().count();
        }
        stops.push((end, shown));
        text += if end < line.len() { ellipsis } else { END_MARK };
        Excerpt { text, stops }
    }

    /// The characters of `text` that show `span`: at least one, unless it is out of view.
    pub(super) fn map(&self, span: Span) -> Option<Range<usize>> {
        let (&(first, _), &(last, last_index)) = (self.stops.first()?, self.stops.last()?);
        let index = |offset: usize| self.stops.iter().find(|stop| stop.0 >= offset).map_or(last_index, |stop| stop.1);
        let start = index(span.start);
        (first..=last).contains(&span.start).then(|| start..index(span.end).max(start + 1))
    }
}

/// Whether `byte` is in the middle of a character of UTF-8.
fn is_continuation(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}

/// Whether `c` has no width to point at, or would be taken for part of the drawing.
fn would_mislead(c: char) -> bool {
    c.width() == Some(0) || ('─'..='╿').contains(&c) || END_MARK.contains(c)
}
