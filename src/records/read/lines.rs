//! The `fen` and `epd` shapes: each line is a record, unless it is blank or a comment.

use super::checker::Checker;
use super::row::{Part, RecordText, Row};
use crate::grammar::{Bounds, Form};
use crate::records::stream::{is_skipped, unpadded};
use crate::records::{PassedOver, Shape};
use crate::text::Span;

pub(super) fn read(checker: &mut Checker<'_>, shape: Shape) {
    let takes_shortcut = shape == Shape::Fen && checker.settings.replay.is_none() && checker.ledger.marks.is_empty();
    read_with(checker, shape, takes_shortcut);
}

pub(super) fn read_with(checker: &mut Checker<'_>, shape: Shape, takes_shortcut: bool) {
    loop {
        if takes_shortcut {
            checker.read_bare_fens();
        }
        let Some(line) = checker.places.line() else { return };
        let span = unpadded(checker.bytes, line.text);
        let is_comment = is_skipped(span.of(checker.bytes));
        let part = if is_comment { Part::PassedOver(span, PassedOver::Comment) } else { record(span, shape) };
        checker.row(Row::new(line.row(), &[part]));
    }
}

/// Reads all of the block but its last line ending as one record.
pub(super) fn read_argument(checker: &mut Checker<'_>, shape: Shape) {
    let all = Span::new(0, checker.bytes.len());
    checker.row(Row::new(all, &[record(Span::new(0, all.end - 1), shape)]));
}

fn record(span: Span, shape: Shape) -> Part {
    Part::Record(RecordText::packaged(span, Form::new(if shape == Shape::Fen { Bounds::Fen } else { Bounds::EpdLine })))
}
