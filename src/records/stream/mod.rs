//! From a stream of bytes to lines of text. Nothing here knows a shape.

mod encoding;
mod lines;
mod source;

pub(super) use encoding::{BOM, Encoding, as_utf8};
pub(super) use lines::{Breaks, LOOKAHEAD, Line, is_skipped, starts_with_board, unpadded};
pub(super) use source::Source;
