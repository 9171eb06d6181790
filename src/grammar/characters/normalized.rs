//! The text as the productions read it: one byte a character, with escapes and lookalikes resolved and invisible
//! characters gone, and a way back to the bytes that were given.

use std::borrow::Cow;

use super::escapes::Escapes;
use super::lookalike;
use crate::text::{self, Span};

/// Stands for every character outside ASCII that is no lookalike.
pub(in crate::grammar) const FOREIGN: u8 = 0x80;
/// Stands for the comma of an Arabic, Chinese or Japanese keyboard, which may separate fields as `,` does.
pub(in crate::grammar) const FOREIGN_COMMA: u8 = 0x81;

/// A character that was read as another, or as absent.
#[derive(Clone, Copy)]
pub(in crate::grammar) struct OddCharacter {
    /// Where it is in the source.
    pub(in crate::grammar) span: Span,
    pub(in crate::grammar) written: char,
    /// `None` if it is invisible.
    pub(in crate::grammar) stands_for: Option<u8>,
}

pub(crate) struct NormalizedText<'a> {
    source: &'a [u8],
    span: Span,
    bytes: Cow<'a, [u8]>,
    /// Where each of `bytes` came from, unless they are borrowed.
    origins: Vec<Span>,
    pub(in crate::grammar) odd_characters: Vec<OddCharacter>,
}

impl<'a> NormalizedText<'a> {
    /// Normalizes `span` of `source`. Plain ASCII is only borrowed.
    pub(crate) fn new(source: &'a [u8], span: Span, escapes: Escapes) -> NormalizedText<'a> {
        let given = span.of(source);
        let bytes = Cow::Borrowed(given);
        let mut text = NormalizedText { source, span, bytes, origins: Vec::new(), odd_characters: Vec::new() };
        // A fold has no early exit, so it tests many bytes at once.
        let is_printable = given.iter().fold(true, |all, byte| all & matches!(byte, b' '..=b'~' | b'\t'));
        if !is_printable || escapes.occur_in(given) {
            text.decode(escapes);
        }
        text
    }

    fn decode(&mut self, escapes: Escapes) {
        let mut bytes = Vec::with_capacity(self.span.len());
        self.origins.reserve(self.span.len());
        let mut at = self.span.start;
        while let Some((written, length)) = escapes.first_char(&self.source[at..self.span.end]) {
            let span = Span::sized(at, length);
            at = span.end;
            let line_feed_follows = || matches!(escapes.first_char(&self.source[at..self.span.end]), Some(('\n', _)));
            let read_as = match written {
                ' '..='~' | '\t' | '\n' => Some(written as u8),
                '\r' if line_feed_follows() => Some(b'\n'),
                '\u{60c}' | '\u{3001}' | '\u{ff0c}' => Some(FOREIGN_COMMA),
                _ => self.read_odd_character(written, span),
            };
            if let Some(byte) = read_as {
                bytes.push(byte);
                self.origins.push(span);
            }
        }
        self.bytes = Cow::Owned(bytes);
    }

    fn read_odd_character(&mut self, written: char, span: Span) -> Option<u8> {
        let stands_for = if text::is_invisible(written) {
            None
        } else {
            let Some(byte) = lookalike::stands_for(written) else { return Some(FOREIGN) };
            Some(byte)
        };
        self.odd_characters.push(OddCharacter { span, written, stands_for });
        stands_for
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(in crate::grammar) fn at(&self, span: Span) -> &[u8] {
        span.of(&self.bytes)
    }

    /// The bytes of the source that `span` of this text came from.
    pub(in crate::grammar) fn origin(&self, span: Span) -> Span {
        if let Cow::Borrowed(_) = self.bytes {
            return span.shifted(self.span.start);
        }
        let start = self.origins.get(span.start).map_or(self.span.end, |origin| origin.start);
        Span::new(start, if span.is_empty() { start } else { self.origins[span.end - 1].end })
    }

    /// `span` as it was given.
    pub(in crate::grammar) fn original(&self, span: Span) -> String {
        self.source_text(self.origin(span))
    }

    /// The same, cut short for a message.
    pub(in crate::grammar) fn quote(&self, span: Span) -> String {
        text::snippet(self.origin(span).of(self.source))
    }

    /// The text of a span of the source.
    pub(in crate::grammar) fn source_text(&self, span: Span) -> String {
        text::decode(span.of(self.source))
    }

    /// The character that was given for `span`, if that is one character which was read as another.
    pub(in crate::grammar) fn lookalike_at(&self, span: Span) -> Option<char> {
        let origin = self.origin(span);
        self.odd_characters.iter().find(|odd| odd.span == origin).map(|odd| odd.written)
    }

    /// Whether an invisible character was taken out from within `span`.
    pub(in crate::grammar) fn hides_a_character(&self, span: Span) -> bool {
        let origin = self.origin(span);
        self.odd_characters.iter().any(|odd| odd.stands_for.is_none() && odd.span.overlaps(origin))
    }
}
