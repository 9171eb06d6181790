//! The `fen` and `epd` shapes: each line is a record, unless it is blank or a comment.

use super::games;
use super::scanner::{Found, Scanner};
use crate::grammar::{Bounds, Form};
use crate::records::Shape;
use crate::records::stream::{Line, is_skipped, unpadded};
use crate::text::Span;

fn form(shape: Shape) -> Form {
    Form::new(if shape == Shape::Fen { Bounds::Fen } else { Bounds::EpdLine })
}

pub(super) fn read(scanner: &mut Scanner<'_>, shape: Shape) {
    let form = form(shape);
    let read = |scanner: &mut Scanner<'_>, line: Line| read_padded(scanner, line, form);
    if shape == Shape::Fen && scanner.settings.replay.is_none() {
        scanner.each_line_with_shortcut(read);
    } else {
        scanner.each_line(read);
    }
}

/// Reads the record of a line that may be padded, blank or a comment.
#[inline(always)]
pub(super) fn read_padded(scanner: &mut Scanner<'_>, line: Line, form: Form) {
    let span = unpadded(scanner.bytes, line.text);
    if !is_skipped(span.of(scanner.bytes)) {
        read_line(scanner, Found { span, form, packaged: true, row: line.row() });
    }
}

/// Reads all of the block but its last line ending as one record.
pub(super) fn read_single(scanner: &mut Scanner<'_>, shape: Shape) {
    let row = Span::new(0, scanner.bytes.len());
    let span = Span::new(0, row.end - 1);
    read_line(scanner, Found { span, form: form(shape), packaged: true, row });
}

#[inline(always)]
fn read_line(scanner: &mut Scanner<'_>, found: Found) {
    if scanner.settings.replay.is_some() { games::read(scanner, found, None) } else { scanner.read(found) }
}
