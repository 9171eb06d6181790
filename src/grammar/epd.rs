//! The operations of EPD that hold the counters.

use super::characters::escapes::Escapes;
use super::productions::operations::operations;
use crate::fen::FieldName;
use crate::text::Span;

/// An `hmvc` or `fmvn` operation.
#[derive(Clone, Copy)]
pub(crate) struct Operation {
    pub(crate) field: FieldName,
    /// From the space before the opcode to the `;`, where each is there.
    pub(crate) span: Span,
    pub(crate) operand: Span,
}

/// The counter operations within `tail` of `source`.
pub(crate) fn counter_operations(source: &[u8], tail: Span, escapes: Escapes) -> impl Iterator<Item = Operation> {
    let text = if may_hold_counters(tail.of(source)) { tail.of(source) } else { &[] };
    operations(text, escapes).filter_map(move |operation| {
        let field = match operation.opcode.of(text) {
            b"hmvc" => FieldName::Halfmove,
            b"fmvn" => FieldName::Fullmove,
            _ => return None,
        };
        let span = Span::new(operation.space.start, operation.semicolon.end);
        let operand = without_trailing_whitespace(text, operation.operands, escapes);
        Some(Operation { field, span: span.shifted(tail.start), operand: operand.shifted(tail.start) })
    })
}

/// Both opcodes hold `mv`, and few tails do.
#[inline]
pub(super) fn may_hold_counters(tail: &[u8]) -> bool {
    memchr::memchr_iter(b'v', tail).any(|at| tail[..at].ends_with(b"m"))
}

fn without_trailing_whitespace(text: &[u8], span: Span, escapes: Escapes) -> Span {
    let (mut at, mut end) = (span.start, span.start);
    while let Some((c, length)) = escapes.first_char(&text[at..span.end]) {
        at += length;
        if !c.is_ascii_whitespace() {
            end = at;
        }
    }
    Span::new(span.start, end)
}
