//! The operations in the tail of an EPD line. Only `hmvc` and `fmvn` are read.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{take_till, take_till1, take_while};
use nom::character::complete::char;
use nom::combinator::{opt, recognize};
use nom::multi::many0_count;

use super::clean::{Clean, Escapes};
use super::record::Parsed;
use super::words::{ends_field, is_space};
use super::{Step, counter};
use crate::fen::{FieldName, earliest_fullmove};
use crate::rules::syntax::RecordTooLong;
use crate::rules::{Diagnostic, Fault};
use crate::text::Span;

/// An `hmvc` or `fmvn` operation.
#[derive(Clone, Copy)]
pub(crate) struct Operation {
    pub(crate) field: FieldName,
    /// From the space before the opcode to the `;`, where each is there.
    pub(crate) span: Span,
    pub(crate) operand: Span,
}

/// One operation up to its `;`, as its opcode and its operands. A `;` between double quotes ends nothing.
fn operation(input: &[u8]) -> Step<'_, (&[u8], &[u8])> {
    let string = recognize((char('"'), take_till(|byte| byte == b'"'), opt(char('"'))));
    let operands = recognize(many0_count(alt((string, take_till1(|byte| byte == b';' || byte == b'"')))));
    (take_while(is_space), take_till(|byte| ends_field(byte) || byte == b'"'), operands, opt(char(';')))
        .map(|(_, opcode, operands, _)| (opcode, operands))
        .parse(input)
}

/// The counter operations within `tail` of `source`.
pub(crate) fn counter_operations(source: &[u8], tail: Span, _: Escapes) -> impl Iterator<Item = Operation> {
    // Both opcodes hold `mv`, and few tails do.
    let mentioned = memchr::memchr_iter(b'v', tail.of(source)).any(|at| at > 0 && source[tail.start + at - 1] == b'm');
    let mut at = if mentioned { tail.start } else { tail.end };
    std::iter::from_fn(move || {
        while at < tail.end {
            let (rest, (opcode, operands)) = operation(&source[at..tail.end]).ok()?;
            let offset = |part: &[u8]| nom::Offset::offset(source, part);
            let span = Span::new(at.max(offset(opcode).saturating_sub(1)), tail.end - rest.len());
            at = span.end;
            let field = match opcode {
                b"hmvc" => FieldName::Halfmove,
                b"fmvn" => FieldName::Fullmove,
                _ => continue,
            };
            let operand = operands.trim_ascii();
            return Some(Operation { field, span, operand: Span::sized(offset(operand), operand.len()) });
        }
        None
    })
}

/// Gives a four-field record the counters of its `tail`. An absent move number is the smallest that fits the clock.
pub(super) fn read_counters(source: &[u8], tail: Span, parsed: &mut Parsed) {
    for Operation { field, operand, .. } in
        counter_operations(source, tail, parsed.form.escapes).take(Parsed::MOST_DIAGNOSTICS)
    {
        let mut found = Vec::new();
        let value = if operand.len() > Parsed::LONGEST {
            let fault = Fault::from(RecordTooLong::TooLong { limit: Parsed::LONGEST as u32 });
            parsed.diagnostics.push(Diagnostic::new(fault, Span::point(operand.start)));
            None
        } else {
            let clean = Clean::new(source, operand, Escapes::None, &mut parsed.diagnostics);
            let value = counter::recover(&clean, Span::new(0, clean.text().len()), field, &mut found);
            found.iter_mut().for_each(|diagnostic| diagnostic.move_spans(|span| clean.origin(span)));
            value
        };
        parsed.diagnostics.append(&mut found);
        parsed.fields[field as usize] = operand;
        *if field == FieldName::Halfmove { &mut parsed.values.halfmove } else { &mut parsed.values.fullmove } = value;
    }
    if let (Some(clock), Some(side), Some(_), false) =
        (parsed.values.halfmove, parsed.values.side, parsed.values.fullmove, parsed.has(FieldName::Fullmove))
    {
        parsed.values.fullmove = Some(earliest_fullmove(clock, side));
    }
}

/// Whether `text` starts with an operation: a common opcode, or any word that a `;` follows.
pub(crate) fn starts_operation(text: &[u8]) -> bool {
    let opcode = text.split(|&byte| ends_field(byte)).next().unwrap_or_default();
    let common =
        matches!(opcode, b"bm" | b"am" | b"id" | b"dm" | b"ce" | b"pv" | b"hmvc" | b"fmvn" | [b'c', b'0'..=b'9']);
    common || opcode.len() > 1 && opcode[0].is_ascii_alphabetic() && text.contains(&b';')
}
