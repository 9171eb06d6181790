//! The text as recovery reads it: one byte a character, with escapes and lookalikes resolved and invisible characters
//! gone, and a way back to the bytes that were given.

use std::borrow::Cow;

use super::lookalike;
use crate::rules::syntax::{InvisibleCharacter, LookalikeCharacter};
use crate::rules::{Diagnostic, Fault};
use crate::text::{self, Span};

/// How the packaging spells characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Escapes {
    #[default]
    None,
    /// `\/` and `\u002F`.
    Json,
    /// `%2F`, and `_` or `+` for a space.
    Url,
    /// `""` for a quote, in a quoted cell.
    Csv,
}

impl Escapes {
    /// How to write a space into `text`.
    pub(crate) fn space(self, text: &[u8]) -> &'static str {
        match self {
            Escapes::Url if text.contains(&b'_') => "_",
            Escapes::Url => "%20",
            Escapes::None | Escapes::Json | Escapes::Csv => " ",
        }
    }
}

/// Stands for every character outside ASCII that is no lookalike.
pub(super) const FOREIGN: u8 = 0x80;

pub(super) struct Clean<'a> {
    source: &'a [u8],
    span: Span,
    text: Cow<'a, [u8]>,
    /// Where each byte of `text` came from, unless it is borrowed.
    origins: Vec<Span>,
}

impl<'a> Clean<'a> {
    /// Cleans `span` of `source`, and adds to `found` a diagnostic for each odd character, with spans of `source`.
    pub(super) fn new(source: &'a [u8], span: Span, escapes: Escapes, found: &mut Vec<Diagnostic>) -> Clean<'a> {
        let given = span.of(source);
        if escapes == Escapes::None && given.iter().fold(true, |all, byte| all & (b' '..=b'~').contains(byte)) {
            return Clean { source, span, text: Cow::Borrowed(given), origins: Vec::new() };
        }
        let (mut text, mut origins) = (Vec::with_capacity(given.len()), Vec::with_capacity(given.len()));
        let mut rest = given;
        while let Some((len, c)) = next_char(rest, escapes) {
            let origin = Span::sized(span.end - rest.len(), len);
            rest = &rest[len..];
            text.push(match c {
                ' '..='~' | '\t' | '\n' => c as u8,
                '\r' if rest.starts_with(b"\n") => b'\n',
                _ if text::is_invisible(c) => {
                    found.push(
                        Diagnostic::new(Fault::from(InvisibleCharacter::Invisible { code_point: c }), origin)
                            .replaced_by(""),
                    );
                    continue;
                }
                _ => lookalike::stands_for(c).map_or(FOREIGN, |stands_for| {
                    let fault = Fault::from(LookalikeCharacter::Lookalike { code_point: c, stands_for });
                    found.push(Diagnostic::new(fault, origin).replaced_by(char::from(stands_for)));
                    stands_for
                }),
            });
            origins.push(origin);
        }
        Clean { source, span, text: Cow::Owned(text), origins }
    }

    pub(super) fn text(&self) -> &[u8] {
        &self.text
    }

    pub(super) fn at(&self, span: Span) -> &[u8] {
        span.of(&self.text)
    }

    /// The bytes of the source that `span` of the clean text came from.
    pub(super) fn origin(&self, span: Span) -> Span {
        if let Cow::Borrowed(_) = self.text {
            return span.shifted(self.span.start);
        }
        let start = self.origins.get(span.start).map_or(self.span.end, |origin| origin.start);
        Span::new(start, if span.is_empty() { start } else { self.origins[span.end - 1].end })
    }

    /// `span` as it was given.
    pub(super) fn original(&self, span: Span) -> String {
        text::decode(self.origin(span).of(self.source))
    }

    /// The same, cut short for a message.
    pub(super) fn quote(&self, span: Span) -> String {
        text::snippet(self.origin(span).of(self.source))
    }
}

/// The first character of `bytes`, and how many bytes spell it.
#[inline]
fn next_char(bytes: &[u8], escapes: Escapes) -> Option<(usize, char)> {
    let escaped = match (escapes, bytes) {
        (Escapes::Json | Escapes::Url, [b'\\', b'/', ..]) => Some((2, '/')),
        (Escapes::Json, [b'\\', b'u', digits @ ..]) => hex(digits, 4).and_then(char::from_u32).map(|c| (6, c)),
        (Escapes::Url, [b'_' | b'+', ..]) => Some((1, ' ')),
        (Escapes::Url, [b'%', ..]) => percent_encoded(bytes),
        (_, &[byte @ ..0x80, ..]) => Some((1, char::from(byte))),
        _ => None,
    };
    escaped.or_else(|| text::chars(bytes).next().map(|(span, c)| (span.len(), c)))
}

fn percent_encoded(bytes: &[u8]) -> Option<(usize, char)> {
    let triples = bytes.chunks(3).take(4).map_while(|triple| hex(triple.strip_prefix(b"%")?, 2));
    let decoded: Vec<u8> = triples.map(|byte| byte as u8).collect();
    text::chars(&decoded).next().map(|(span, c)| (3 * span.len(), c))
}

fn hex(bytes: &[u8], digits: usize) -> Option<u32> {
    bytes.get(..digits)?.iter().try_fold(0, |sum, &digit| Some(16 * sum + char::from(digit).to_digit(16)?))
}
