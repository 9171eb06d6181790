//! Words that are too many, out of place, or cut in two.

use super::findings::Findings;
use crate::fen::{FieldName, Values};
use crate::grammar::characters::alphabet::is_blank;
use crate::grammar::recovery::fields::is_well_formed;
use crate::grammar::recovery::reading::Reading;
use crate::grammar::recovery::slip::SlipKind;
use crate::rules::Diagnostic;
use crate::rules::syntax::{ExtraField, FieldOrder, InvalidPiece, InvalidSeparator};
use crate::text::Span;

/// Reports each such slip. Where its fix is unsafe, `values` loses what rests on it.
pub(super) fn report(reading: &Reading, values: &mut Values, findings: &mut Findings<'_>) {
    for (kind, span) in reading.slips().iter().map(|slip| (slip.kind, slip.span())) {
        let removing = |fault: ExtraField, is_safe| {
            Diagnostic::new(fault, span).with_fix(with_blanks_before(span, findings.record), "", is_safe)
        };
        let diagnostic = match kind {
            SlipKind::TextBefore => {
                Some(Diagnostic::new(InvalidPiece::TextBeforeBoard { found: findings.quote(span) }, span))
            }
            SlipKind::Repeated(field) => Some(removing(ExtraField::Repeated { field }, true)),
            SlipKind::SpareDash => Some(removing(ExtraField::Dash {}, true)),
            SlipKind::SpareWord => {
                // The word may be what was meant for the field after it.
                if let Some((next, _)) = reading.fields().find(|(_, field)| field.start > span.start) {
                    forget(values, next);
                }
                Some(removing(ExtraField::Word { found: findings.quote(span) }, false))
            }
            SlipKind::Swapped(first, second) => swapped(reading, first, second, values, findings),
            _ => None,
        };
        findings.diagnostics.extend(diagnostic);
    }
    // The placement's own diagnosis has the spaces within it.
    for (name, _) in reading.fields().filter(|&(name, _)| name != FieldName::Placement) {
        spaces_inside(reading, name, values, findings);
    }
}

/// Only neighbours are safely swapped. Where they are further apart, one of them may have been moved past the others.
fn swapped(
    reading: &Reading,
    first: FieldName,
    second: FieldName,
    values: &mut Values,
    findings: &Findings<'_>,
) -> Option<Diagnostic> {
    let (later, earlier) = (reading.field(first)?, reading.field(second)?);
    let are_neighbours = first as usize + 1 == second as usize;
    if !are_neighbours {
        FieldName::ALL[first as usize..=second as usize].iter().for_each(|&name| forget(values, name));
    }
    let (all, swapped) = findings.edit([(earlier, findings.original(later)), (later, findings.original(earlier))]);
    Some(Diagnostic::new(FieldOrder::Swapped { first, second }, earlier).with_fix(all, swapped, are_neighbours))
}

/// One report for all the spaces within the field `name`.
fn spaces_inside(reading: &Reading, name: FieldName, values: &mut Values, findings: &mut Findings<'_>) {
    let spaces =
        || reading.slips().iter().filter(|slip| slip.kind == SlipKind::SpaceInside(name)).map(|slip| slip.span());
    let (Some(first), Some(field)) = (spaces().next(), reading.field(name)) else { return };
    let is_safe = match name {
        FieldName::Castling => !may_hide_a_right(findings.text.at(field)),
        // The second number may be a label, or a cell of a table.
        FieldName::Halfmove | FieldName::Fullmove => false,
        _ => true,
    };
    if !is_safe {
        forget(values, name);
    }
    let (all, joined) = findings.edit(spaces().map(|space| (space, String::new())));
    findings.report(Diagnostic::new(InvalidSeparator::Inside { field: name }, first).with_fix(all, joined, is_safe));
}

/// Whether the space in `field` may be a slip for a letter, as in `K kq`.
fn may_hide_a_right(field: &[u8]) -> bool {
    let with = |letter: u8| field.iter().map(|&byte| if is_blank(byte) { letter } else { byte }).collect::<Vec<u8>>();
    b"KQkq".iter().any(|&letter| is_well_formed(FieldName::Castling, &with(letter)))
}

fn with_blanks_before(word: Span, text: &[u8]) -> Span {
    Span::new(text[..word.start].trim_ascii_end().len(), word.end)
}

/// Makes the field `name` unknown, since it rests on an unsafe fix.
pub(super) fn forget(values: &mut Values, name: FieldName) {
    match name {
        FieldName::Placement => values.board = None,
        FieldName::Side => values.side = None,
        FieldName::Castling => values.castling = None,
        FieldName::EnPassant => values.en_passant = None,
        FieldName::Halfmove => values.halfmove = None,
        FieldName::Fullmove => values.fullmove = None,
    }
}
