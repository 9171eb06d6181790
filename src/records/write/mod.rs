//! The output: each block with its edits, as a copy of its input, as a part of a joined stream, or as a diff.

mod diff;
mod join;
mod recode;

use std::io::Write;

use self::diff::Diff;
pub(crate) use self::join::{Join, Seam};
pub(crate) use self::recode::Recoder;
use super::Failure;
use super::layout::Layout;
use super::stream::Encoding;
use crate::fix::Edits;

#[derive(Default)]
pub(super) struct Writer {
    /// Set where several inputs go to one output.
    pub(in crate::records) join: Option<Join>,
    diff: Option<Diff>,
    /// Of the input, where the output is its copy.
    encoding: Option<Encoding>,
    buffer: Vec<u8>,
}

impl Writer {
    /// From now on the inputs go to one output, which is UTF-8 and has each header once.
    pub(super) fn join(&mut self, recoder: Recoder) {
        self.join.get_or_insert_with(|| Join::new(recoder));
    }

    /// Starts on an input. `copied` is its layout, unless only its FENs are listed. A diff is written for `diff_name`.
    pub(super) fn begin(&mut self, copied: Option<&Layout>, diff_name: Option<&str>) -> Result<(), Failure> {
        self.diff = diff_name.map(Diff::new);
        self.encoding = copied.map(|layout| layout.encoding);
        self.join.as_mut().filter(|_| diff_name.is_none()).map_or(Ok(()), |join| join.begin(copied))
    }

    /// Gives how many lines it had to take for Windows-1252.
    pub(super) fn write(&mut self, source: &[u8], edits: &Edits, out: &mut dyn Write) -> Result<u64, Failure> {
        self.buffer.clear();
        if let Some(diff) = &mut self.diff {
            diff.take(source, edits, &mut self.buffer);
            return out.write_all(&self.buffer).map(|()| 0).map_err(Failure::Write);
        }
        let start = self.join.as_mut().map_or(0, |join| join.start_of(source, &mut self.buffer));
        let edited = if edits.len() == 0 && self.buffer.is_empty() {
            &source[start..]
        } else {
            edits.apply(source, start, &mut self.buffer);
            &self.buffer
        };
        let (bytes, guessed_lines) = match (&mut self.join, self.encoding) {
            (Some(join), _) => join.finish(edited)?,
            (None, encoding) => (encoding.unwrap_or(Encoding::Bytes).encode(edited), 0),
        };
        out.write_all(&bytes).map(|()| guessed_lines).map_err(Failure::Write)
    }

    pub(super) fn end(&mut self, out: &mut dyn Write) -> Result<(), Failure> {
        let last_hunk = self.diff.take().map(Diff::finish).unwrap_or_default();
        out.write_all(&last_hunk).and_then(|()| out.flush()).map_err(Failure::Write)
    }
}
