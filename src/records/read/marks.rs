//! The marks by which a file says that a line is broken on purpose.

use memchr::memmem;

use super::Block;
use crate::records::stream::Breaks;
use crate::text::Span;

/// What a mark starts with. Then come any spaces, and one of the two words.
const MARK: &[u8] = b"fenlint:";
const THIS_LINE: &[u8] = b"allow";
const NEXT_LINE: &[u8] = b"allow-next-line";

/// The stretches of a block in which a record is marked, in order. None overlaps another.
#[derive(Default)]
pub(super) struct Marks(Vec<Span>);

impl Marks {
    pub(super) fn of(block: &Block, breaks: Breaks) -> Marks {
        let (bytes, mut stretches) = (&block.bytes[..], Vec::new());
        let mut is_announced = block.starts_marked;
        if is_announced || memmem::find(bytes, MARK).is_some() {
            for line in breaks.lines(bytes, 0) {
                let text = line.text.of(bytes);
                let before_mark = || last_mark(text, THIS_LINE).map(|length| Span::sized(line.text.start, length));
                stretches.extend(if is_announced { Some(line.row()) } else { before_mark() });
                is_announced = last_mark(text, NEXT_LINE).is_some();
            }
        }
        Marks(stretches)
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether any of `span` is marked, or its place if it is empty.
    #[inline]
    pub(super) fn cover(&self, span: Span) -> bool {
        let next = self.0.partition_point(|stretch| stretch.end <= span.start);
        self.0.get(next).is_some_and(|stretch| stretch.start < span.end.max(span.start + 1))
    }
}

/// Where the last mark of `line` starts that has `word`, and not a longer one such as `allowed`.
fn last_mark(line: &[u8], word: &[u8]) -> Option<usize> {
    let has_word = |at: &usize| match line[at + MARK.len()..].trim_ascii_start().strip_prefix(word) {
        Some([b'-', next, ..] | [next, ..]) => !next.is_ascii_alphanumeric() && *next != b'_',
        rest => rest.is_some(),
    };
    memmem::find_iter(line, MARK).filter(has_word).last()
}

/// Whether the last line of `lines` marks the one that follows them.
pub(in crate::records) fn ends_with_mark(lines: &[u8], breaks: Breaks) -> bool {
    let ends_earlier_line = |&at: &usize| at + 1 < lines.len() && breaks.ending(&lines[at..]) == Some(1);
    let start = memchr::memrchr2_iter(b'\n', b'\r', lines).find(ends_earlier_line).map_or(0, |end| end + 1);
    last_mark(&lines[start..], NEXT_LINE).is_some()
}
