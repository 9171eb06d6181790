//! The output: each block with its edits, as a copy of its input, as a part of a joined stream, or as a diff.

mod diff;
mod join;

use std::io::{self, Write};

use self::diff::Diff;
use self::join::Join;
use super::Error;
use super::layout::Layout;
use super::stream::{Encoding, as_utf8};
use crate::fix::Edits;

#[derive(Default)]
pub(super) struct Writer {
    /// Set where several inputs go to one output.
    join: Option<Join>,
    diff: Option<Diff>,
    /// Of the input, where the output is its copy.
    encoding: Option<Encoding>,
    buffer: Vec<u8>,
}

impl Writer {
    /// From now on the inputs go to one output, which is UTF-8 and has each header once.
    pub(super) fn join(&mut self) {
        self.join.get_or_insert_default();
    }

    /// Starts on an input. `copied` is its layout, unless only its FENs are listed. A diff is written for `diff_name`.
    pub(super) fn begin(&mut self, copied: Option<&Layout>, diff_name: Option<&str>) -> Result<(), Error> {
        self.diff = diff_name.map(Diff::new);
        self.encoding = copied.map(|layout| layout.encoding);
        self.join.as_mut().filter(|_| diff_name.is_none()).map_or(Ok(()), |join| join.begin(copied))
    }

    pub(super) fn write(&mut self, source: &[u8], edits: &Edits, out: &mut dyn Write) -> io::Result<()> {
        self.buffer.clear();
        if let Some(diff) = &mut self.diff {
            diff.take(source, edits, &mut self.buffer);
            return out.write_all(&self.buffer);
        }
        let start = self.join.as_mut().map_or(0, |join| join.start_of(source, &mut self.buffer));
        edits.apply(source, start, &mut self.buffer);
        match (&mut self.join, self.encoding) {
            (Some(join), _) => {
                join.note_end(&self.buffer);
                out.write_all(&as_utf8(&self.buffer))
            }
            (None, Some(encoding)) => out.write_all(&encoding.encode(&self.buffer)),
            (None, None) => out.write_all(&self.buffer),
        }
    }

    pub(super) fn end(&mut self, out: &mut dyn Write) -> io::Result<()> {
        if let Some(diff) = self.diff.take() {
            out.write_all(&diff.finish())?;
        }
        out.flush()
    }
}
