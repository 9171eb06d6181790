use std::fmt::Display;
use std::io::Write;

use crate::text::Span;

/// Replacements within some bytes, in order and without overlap.
#[derive(Default)]
pub(crate) struct Edits {
    /// What is replaced, and where its replacement is in `text`.
    list: Vec<(Span, Span)>,
    text: Vec<u8>,
}

impl Edits {
    pub(crate) fn len(&self) -> usize {
        self.list.len()
    }

    pub(crate) fn clear(&mut self) {
        self.list.clear();
        self.text.clear();
    }

    pub(crate) fn put(&mut self, span: Span, bytes: &[u8]) {
        self.list.push((span, Span::sized(self.text.len(), bytes.len())));
        self.text.extend_from_slice(bytes);
    }

    pub(crate) fn write(&mut self, span: Span, value: impl Display) {
        let start = self.text.len();
        // Writing to a `Vec` cannot fail.
        _ = write!(self.text, "{value}");
        self.list.push((span, Span::new(start, self.text.len())));
    }

    /// Each span, with what replaces it.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Span, &[u8])> {
        self.list.iter().map(|&(span, replacement)| (span, replacement.of(&self.text)))
    }

    /// Appends `source` from `start` on to `out`, edited.
    pub(crate) fn apply(&self, source: &[u8], start: usize, out: &mut Vec<u8>) {
        let mut done = start;
        for (span, replacement) in self.iter() {
            out.extend_from_slice(&source[done..span.start]);
            out.extend_from_slice(replacement);
            done = span.end;
        }
        out.extend_from_slice(&source[done..]);
    }

    pub(crate) fn applied_to(&self, source: &[u8]) -> Vec<u8> {
        let mut edited = Vec::with_capacity(source.len() + self.text.len());
        self.apply(source, 0, &mut edited);
        edited
    }
}
