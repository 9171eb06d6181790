//! Several inputs in one output. No row ever stands under another table's header.

use std::borrow::Cow;

use super::Recoder;
use crate::records::layout::Layout;
use crate::records::{Failure, Refusal, Shape};

#[derive(Clone)]
pub(crate) struct Join {
    recoder: Recoder,
    /// The title and header that the last rows stand under.
    header: Option<Vec<u8>>,
    /// Whether the last line written has no ending.
    line_is_open: bool,
    /// The current input, until its first block has come.
    starting: Option<Start>,
    /// That of the last input's rows.
    shape: Option<Shape>,
    /// Where the current input begins.
    pub(in crate::records) seam: Option<Seam>,
}

/// A change within one output, after which no program reads it as one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seam {
    Shapes { earlier: Shape, later: Shape },
    Headers,
}

/// Whether rows of these two shapes make one file. A line of FEN is one of EPD too.
fn go_together(earlier: Shape, later: Shape) -> bool {
    earlier == later || [earlier, later].iter().all(|shape| matches!(shape, Shape::Fen | Shape::Epd))
}

#[derive(Clone, Default)]
struct Start {
    bom: usize,
    preamble: usize,
    has_header: bool,
}

impl Join {
    pub(super) fn new(recoder: Recoder) -> Join {
        Join { recoder, header: None, line_is_open: false, starting: None, shape: None, seam: None }
    }

    pub(super) fn begin(&mut self, copied: Option<&Layout>) -> Result<(), Failure> {
        let start =
            |layout: &Layout| Start { bom: layout.bom, preamble: layout.preamble, has_header: layout.has_header() };
        let start = copied.map(start).unwrap_or_default();
        if self.header.is_some() && !start.has_header {
            return Err(Failure::Refused(Refusal::RowsUnderAnotherHeader));
        }
        let later = copied.map_or(Shape::Fen, Layout::shape);
        let earlier = self.shape.replace(later).filter(|&earlier| !go_together(earlier, later));
        (self.starting, self.seam) = (Some(start), earlier.map(|earlier| Seam::Shapes { earlier, later }));
        Ok(())
    }

    /// Where the wanted part of `block` starts: after a byte-order mark, and after a header that is in force already.
    /// The last line of an earlier input is ended in `out` first.
    pub(super) fn start_of(&mut self, block: &[u8], out: &mut Vec<u8>) -> usize {
        let Some(Start { bom, preamble, has_header }) = self.starting.take() else { return 0 };
        if self.line_is_open {
            out.push(b'\n');
        }
        let header = block[bom..preamble].trim_ascii_end();
        let is_in_force = self.header.as_deref().is_some_and(|earlier| earlier.eq_ignore_ascii_case(header));
        if has_header {
            self.seam = self.seam.or((self.header.is_some() && !is_in_force).then_some(Seam::Headers));
            self.header = Some(header.to_vec());
        }
        if is_in_force { preamble } else { bom }
    }

    /// `rows` as they are written, and for how many lines the encoding was guessed.
    pub(super) fn finish<'a>(&mut self, rows: &'a [u8]) -> Result<(Cow<'a, [u8]>, u64), Failure> {
        if let Some(last) = rows.last() {
            self.line_is_open = !matches!(last, b'\n' | b'\r');
        }
        self.recoder.as_utf8(rows).map_err(Failure::Damaged)
    }
}
