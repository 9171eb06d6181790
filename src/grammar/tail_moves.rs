//! The moves that follow a record's fields on its line: in EPD operations, or after the word `moves`.

use super::extent::{is_common_opcode, words};
use super::form::Bounds;
use super::moves::{Lead, Moves};
use super::parsed::Parsed;
use super::productions::operations::operations;
use crate::fen::FieldName;
use crate::game::is_mostly_moves;
use crate::text::Span;

/// An EPD operation whose operands are moves.
#[derive(Clone, Copy)]
pub(crate) struct MoveOperation {
    pub(crate) opcode: Span,
    pub(crate) moves: Moves,
}

fn lead_of(opcode: &[u8]) -> Option<Lead> {
    match opcode {
        b"bm" | b"am" | b"sm" | b"pm" => Some(Lead::EachAlone),
        b"pv" | b"sv" => Some(Lead::FromPosition),
        _ => None,
    }
}

impl Parsed {
    /// Where the fields end that stand before any operation.
    #[inline]
    fn end_of_fields(&self) -> usize {
        if self.end > self.span.end {
            return self.span.end;
        }
        self.fields.iter().map(|field| field.end).filter(|&end| end <= self.span.end).fold(self.span.start, usize::max)
    }

    /// The moves of a line `FEN moves e2e4 …`, up to any operation or further column.
    #[inline]
    pub(crate) fn moves_after_fields(&self, source: &[u8]) -> Option<Moves> {
        let tail = source.get(self.end_of_fields()..self.end)?;
        let gap = tail.iter().take_while(|byte| matches!(byte, b' ' | b'\t' | b';' | b'|')).count();
        let rest =
            tail[gap..].strip_prefix(b"moves").filter(|rest| rest.first().is_some_and(u8::is_ascii_whitespace))?;
        let rest = rest.trim_ascii_start();
        let moves = rest.split(|byte| b";|\t".contains(byte)).next().filter(|moves| !moves.is_empty())?;
        Some(Moves::in_cell(Span::sized(self.end - rest.len(), moves.len()), Lead::FromPosition, self.form.escapes))
    }

    /// The operations after the fields that hold moves.
    pub(crate) fn move_operations(&self, source: &[u8]) -> impl Iterator<Item = MoveOperation> {
        let (is_prose, escapes) = (self.form.bounds == Bounds::Open, self.form.escapes);
        // A game has no operations, and those after `moves …` are about another position than the written one.
        let is_position = self.moves.is_none() && self.has(FieldName::Placement);
        let mut at = if is_position { self.end_of_fields() } else { source.len() };
        let end = if is_prose { end_of_literal(source, at) } else { self.end.max(at) };
        std::iter::from_fn(move || {
            loop {
                let operation = (at < end).then(|| operations(&source[at..end], escapes).next())??;
                let (opcode, operands) = (operation.opcode.shifted(at), operation.operands.shifted(at));
                let lead = lead_of(opcode.of(source));
                let forgotten_end =
                    if lead.is_some() { next_opcode(source, operands) } else { next_moves(source, operands) };
                at = forgotten_end.unwrap_or(at + operation.semicolon.end);
                let span = Span::new(operands.start, forgotten_end.unwrap_or(operands.end));
                let is_meant = !is_prose || !operation.semicolon.is_empty() && is_mostly_moves(span.of(source));
                if let Some(lead) = lead.filter(|_| is_meant) {
                    return Some(MoveOperation { opcode, moves: Moves::in_cell(span, lead, escapes) });
                }
            }
        })
    }
}

/// Where another operation starts among `operands`, whose own lacks its `;`.
fn next_opcode(source: &[u8], operands: Span) -> Option<usize> {
    let is_opcode = |word: &[u8]| lead_of(word).is_some() || is_common_opcode(word) && !is_mostly_moves(word);
    words(operands.of(source))
        .map(|word| word.shifted(operands.start))
        .find(|word| is_opcode(word.of(source)))
        .map(|word| word.start)
}

/// Where an operation with moves starts among the `operands` of one with none, after any string.
fn next_moves(source: &[u8], operands: Span) -> Option<usize> {
    let start = operands.start + memchr::memrchr(b'"', operands.of(source)).map_or(0, |quote| quote + 1);
    let has_moves =
        |word: &Span| lead_of(word.of(source)).is_some() && is_mostly_moves(&source[word.end..operands.end]);
    words(&source[start..operands.end]).map(|word| word.shifted(start)).find(has_moves).map(|word| word.start)
}

/// In running text, operations reach to the quote or the escape that may close their string.
fn end_of_literal(source: &[u8], start: usize) -> usize {
    start + source[start..].iter().take(Parsed::LONGEST).take_while(|byte| !b"\"'`\\".contains(byte)).count()
}
