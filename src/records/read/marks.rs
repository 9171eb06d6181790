//! The marks by which a file says that a line is broken on purpose.

use memchr::memmem;

use super::Block;
use crate::records::stream::Breaks;
use crate::text::Span;

const MARK: &[u8] = b"fenlint: allow";
/// With this after it, the mark is about the line below.
const NEXT_LINE: &[u8] = b"-next-line";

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
                let before_mark = || last_own_mark(text).map(|length| Span::sized(line.text.start, length));
                stretches.extend(if is_announced { Some(line.row()) } else { before_mark() });
                is_announced = marks_next_line(text);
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

/// Where the last mark of `line` starts that is about the line itself. A longer word, such as `allowed`, is no mark.
fn last_own_mark(line: &[u8]) -> Option<usize> {
    let goes_on = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    memmem::rfind_iter(line, MARK).find(|at| match &line[at + MARK.len()..] {
        [b'-', next, ..] | [next, ..] => !goes_on(next),
        [] => true,
    })
}

fn marks_next_line(line: &[u8]) -> bool {
    memmem::find_iter(line, MARK).any(|at| line[at + MARK.len()..].starts_with(NEXT_LINE))
}

/// Whether the last line of `lines` marks the one that follows them.
pub(in crate::records) fn ends_with_mark(lines: &[u8], breaks: Breaks) -> bool {
    let ends_earlier_line = |&at: &usize| at + 1 < lines.len() && breaks.ending(&lines[at..]) == Some(1);
    let start = memchr::memrchr2_iter(b'\n', b'\r', lines).find(ends_earlier_line).map_or(0, |end| end + 1);
    marks_next_line(&lines[start..])
}
