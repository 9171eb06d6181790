use std::fmt::Display;
use std::io::Write;

use crate::text::Span;

/// Replacements within some bytes, in order and without overlap.
#[derive(Default)]
pub(super) struct Edits {
    /// What is replaced, and where its replacement is in `text`.
    list: Vec<(Span, Span)>,
    text: Vec<u8>,
}

impl Edits {
    pub(super) fn len(&self) -> usize {
        self.list.len()
    }

    pub(super) fn put(&mut self, span: Span, bytes: &[u8]) {
        self.list.push((span, Span::sized(self.text.len(), bytes.len())));
        self.text.extend_from_slice(bytes);
    }

    pub(super) fn write(&mut self, span: Span, value: impl Display) {
        let start = self.text.len();
        // Writing to a `Vec` cannot fail.
        _ = write!(self.text, "{value}");
        self.list.push((span, Span::new(start, self.text.len())));
    }

    /// Appends `source` from `cursor` to the end of the last edit, edited, and moves `cursor` there.
    pub(super) fn drain(&mut self, source: &[u8], cursor: &mut usize, out: &mut Vec<u8>) {
        for (span, replacement) in self.list.drain(..) {
            out.extend_from_slice(&source[*cursor..span.start]);
            out.extend_from_slice(replacement.of(&self.text));
            *cursor = span.end;
        }
        self.text.clear();
    }

    pub(super) fn applied_to(mut self, source: &[u8]) -> Vec<u8> {
        let (mut out, mut cursor) = (Vec::with_capacity(source.len() + self.text.len()), 0);
        self.drain(source, &mut cursor, &mut out);
        out.extend_from_slice(&source[cursor..]);
        out
    }
}
