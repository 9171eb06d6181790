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

    pub(crate) fn applied_to(&self, source: &[u8]) -> Vec<u8> {
        let (mut edited, mut done) = (Vec::with_capacity(source.len() + self.text.len()), 0);
        for (span, replacement) in self.iter() {
            edited.extend_from_slice(&source[done..span.start]);
            edited.extend_from_slice(replacement);
            done = span.end;
        }
        edited.extend_from_slice(&source[done..]);
        edited
    }
}
