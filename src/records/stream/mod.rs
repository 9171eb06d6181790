//! From a stream of bytes to lines of text. Nothing here knows a shape.

mod encoding;
mod format;
mod lines;
mod source;

pub(super) use encoding::{BOM, Encoding};
pub use format::FileFormat;
pub(super) use lines::{Breaks, LOOKAHEAD, Line, is_skipped, starts_with_board, unpadded};
pub(super) use source::Source;
