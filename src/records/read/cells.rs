//! Rows and cells of a table, as spans, so that a FEN can be pointed at and rewritten where it stands.

use crate::records::stream::Breaks;
use crate::text::Span;

/// A quote that is not closed within this many bytes is an ordinary character, so it cannot swallow a file.
const LONGEST_QUOTE: usize = 1 << 17;

#[derive(Clone, Copy, Debug)]
pub(in crate::records) struct Dialect {
    pub(in crate::records) delimiter: u8,
    pub(in crate::records) breaks: Breaks,
}

#[derive(Clone, Copy)]
pub(in crate::records) struct CellRow {
    pub(in crate::records) text: Span,
    pub(in crate::records) next: usize,
    /// Whether a quoted cell holds a line ending.
    pub(in crate::records) multiline: bool,
    /// Whether a quote is still open where the bytes end.
    pub(in crate::records) unsettled: bool,
}

#[derive(Clone, Copy)]
pub(in crate::records) struct Cell {
    /// Without its quotes.
    pub(in crate::records) span: Span,
    pub(in crate::records) quoted: bool,
}

impl Dialect {
    /// Reads the row at `start`, and shows each cell to `cell`.
    #[inline]
    pub(in crate::records) fn row(self, bytes: &[u8], start: usize, cell: impl FnMut(Cell)) -> CellRow {
        self.first_cells(bytes, start, usize::MAX, cell)
    }

    /// The shortcut that spares the cells after the `wanted` first, if no quote among them can carry the row past its line.
    /// [`row`](Self::row) is the plain twin.
    #[inline]
    pub(super) fn first_cells(
        self,
        bytes: &[u8],
        start: usize,
        mut wanted: usize,
        mut cell: impl FnMut(Cell),
    ) -> CellRow {
        let mut line = self.breaks.line(bytes, start);
        let (mut at, mut multiline, mut unsettled) = (start, false, false);
        loop {
            let opening = at + bytes[at..line.text.end].iter().take_while(|&&byte| byte == b' ').count();
            let mut quoted = None;
            if bytes.get(opening) == Some(&b'"') {
                quoted = self.closing_quote(bytes, opening + 1, &mut unsettled).map(|end| Span::new(opening + 1, end));
            }
            if let Some(inner) = quoted.filter(|inner| inner.end > line.text.end) {
                line = self.breaks.line(bytes, inner.end);
                multiline = true;
            }
            let from = quoted.map_or(at, |inner| inner.end);
            let delimiter = memchr::memchr(self.delimiter, &bytes[from..line.text.end]).map(|found| from + found);
            let span = quoted.unwrap_or(Span::new(at, delimiter.unwrap_or(line.text.end)));
            cell(Cell { span, quoted: quoted.is_some() });
            wanted = wanted.wrapping_sub(1);
            let is_needed = |&next: &usize| wanted != 0 || memchr::memchr(b'"', &bytes[next..line.text.end]).is_some();
            match delimiter.filter(is_needed) {
                Some(delimiter) => at = delimiter + 1,
                None => {
                    return CellRow { text: Span::new(start, line.text.end), next: line.next, multiline, unsettled };
                }
            }
        }
    }

    /// The quote that closes a cell: the first that is not doubled, provided that the cell ends there.
    fn closing_quote(self, bytes: &[u8], mut from: usize, unsettled: &mut bool) -> Option<usize> {
        let limit = bytes.len().min(from + LONGEST_QUOTE);
        while let Some(found) = memchr::memchr(b'"', bytes.get(from..limit)?) {
            let quote = from + found;
            if bytes.get(quote + 1) != Some(&b'"') {
                let next = bytes[quote + 1..].iter().find(|&&byte| byte != b' ' && byte != 0);
                return next
                    .is_none_or(|&byte| matches!(byte, b'\n' | b'\r' | 0x1a) || byte == self.delimiter)
                    .then_some(quote);
            }
            from = quote + 2;
        }
        *unsettled |= limit == bytes.len();
        None
    }

    /// The end of the last whole row of `bytes`, which starts with a row and ends with a line.
    pub(in crate::records) fn last_end(self, bytes: &[u8]) -> usize {
        if memchr::memchr(b'"', bytes).is_none() {
            return bytes.len();
        }
        let mut at = 0;
        while at < bytes.len() {
            match self.row(bytes, at, |_| {}) {
                CellRow { unsettled: true, .. } => break,
                row => at = row.next,
            }
        }
        at
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_cells_and_the_end_of_a_row_are_those_of_the_whole_row() {
        let (mut rng, mut spared) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..20_000 {
            let text: Vec<u8> = (0..rng.usize(1..24)).map(|_| *rng.choice(b"aa,,, \"\n").unwrap()).collect();
            let (dialect, wanted) = (Dialect { delimiter: b',', breaks: Breaks::of(b"\n") }, rng.usize(1..4));
            let (mut first, mut all) = (Vec::new(), Vec::new());
            let short = dialect.first_cells(&text, 0, wanted, |cell| first.push(cell.span));
            let whole = dialect.row(&text, 0, |cell| all.push(cell.span));
            assert_eq!((short.text, short.next, short.multiline), (whole.text, whole.next, whole.multiline));
            assert!(all.starts_with(&first) && first.len() >= wanted.min(all.len()));
            spared += all.len() - first.len();
        }
        assert!(spared > 1_000, "{spared}");
    }
}
