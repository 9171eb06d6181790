//! The counters of a tail in which `hmvc` and `fmvn` are written in the usual way.

use crate::fen::{FieldName, earliest_fullmove};
use crate::grammar::characters::alphabet::is_blank;
use crate::grammar::epd::may_hold_counters;
use crate::grammar::parsed::Parsed;
use crate::grammar::productions::counter::counter;
use crate::text::Span;

/// Gives a clean four-field record the counters of its `tail`, and says whether it could. If not, nothing has changed.
pub(in crate::grammar) fn counter_operations(parsed: &mut Parsed, source: &[u8], tail: Span) -> bool {
    if !may_hold_counters(tail.of(source)) {
        return true;
    }
    if parsed.form.escapes.occur_in(tail.of(source)) || memchr::memchr(b'\\', tail.of(source)).is_some() {
        return false;
    }
    let Some([clock, number]) = find_counters(&source[..tail.end], tail.start) else { return false };
    if let (Some((halfmove, span)), Some(side)) = (clock, parsed.values.side) {
        parsed.fields[FieldName::Halfmove as usize] = span;
        (parsed.values.halfmove, parsed.values.fullmove) = (Some(halfmove), Some(earliest_fullmove(halfmove, side)));
    }
    if let Some((fullmove, span)) = number {
        parsed.fields[FieldName::Fullmove as usize] = span;
        parsed.values.fullmove = Some(fullmove);
    }
    true
}

/// The operands of `hmvc` and `fmvn` from `at` on, unless one is repeated or is not one space, a counter and a `;`.
fn find_counters(text: &[u8], mut at: usize) -> Option<[Option<(u32, Span)>; 2]> {
    let (mut clock, mut number) = (None, None);
    while at < text.len() {
        at += text[at..].iter().take_while(|&&byte| is_blank(byte)).count();
        let (slot, after_opcode) = match text[at..].split_first_chunk() {
            Some((b"hmvc", rest)) => (&mut clock, rest),
            Some((b"fmvn", rest)) => (&mut number, rest),
            _ => {
                at += operation_length(&text[at..]);
                continue;
            }
        };
        let operand = after_opcode.strip_prefix(b" ")?;
        let (rest, value) = counter(operand).ok()?;
        if slot.is_some() || !rest.starts_with(b";") {
            return None;
        }
        let span = Span::sized(at + "hmvc ".len(), operand.len() - rest.len());
        *slot = Some((value, span));
        at = span.end + ";".len();
    }
    Some([clock, number])
}

/// Up to and with the first `;` outside quotes.
fn operation_length(text: &[u8]) -> usize {
    let mut in_string = false;
    for (at, &byte) in text.iter().enumerate() {
        match byte {
            b'"' => in_string = !in_string,
            b';' if !in_string => return at + 1,
            _ => {}
        }
    }
    text.len()
}
