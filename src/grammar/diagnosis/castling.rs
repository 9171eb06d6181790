use super::findings::Findings;
use crate::chess::Color;
use crate::fen::Castling;
use crate::grammar::characters::alphabet::{is_blank, is_castling_letter};
use crate::grammar::productions::castling::castling;
use crate::grammar::productions::terminal::whole;
use crate::rules::Diagnostic;
use crate::rules::spelling::CastlingOrder;
use crate::rules::syntax::InvalidCastling;
use crate::text::Span;

pub(super) fn rights(field: Span, findings: &mut Findings<'_>) -> Option<Castling> {
    if let Some(rights) = whole(castling, findings.text.at(field)) {
        return Some(rights);
    }
    let letters = distinct_letters(field, findings)?;
    let mut ordered = letters.clone();
    ordered.sort_by_key(|&letter| Color::of_letter(letter) == Color::Black);
    for at in 1..ordered.len() {
        if matches!(&ordered[at - 1..=at], b"QK" | b"qk") {
            ordered.swap(at - 1, at);
        }
    }
    let rights = Castling::from_letters(ordered.iter().copied());
    if ordered != letters {
        let fault = CastlingOrder::Order { found: findings.quote(field), ordered: rights.to_string() };
        findings.report(Diagnostic::new(fault, field).replaced_by(rights.to_string()));
    }
    Some(rights)
}

/// The letters as written, unless one of the characters is a mistake.
fn distinct_letters(field: Span, findings: &mut Findings<'_>) -> Option<Vec<u8>> {
    let written = findings.text.at(field);
    // A word such as `none` or `O-O` is one mistake, and not one for each character.
    if written.iter().filter(|&&byte| !is_castling_letter(byte) && byte != b'-' && !is_blank(byte)).count() > 1 {
        findings.report(Diagnostic::new(InvalidCastling::Unknown { found: findings.quote(field) }, field));
        return None;
    }
    // Of a field of dashes, the first is right.
    let only_dashes = written.iter().all(|&byte| byte == b'-');
    let (mut letters, mut is_sound) = (Vec::new(), true);
    for (&byte, at) in written.iter().zip(field.start..).skip(usize::from(only_dashes)) {
        let span = Span::sized(at, 1);
        let found = || findings.quote(span);
        let mistake = |fault: InvalidCastling| Diagnostic::new(fault, span);
        let droppable = |fault: InvalidCastling| mistake(fault).with_fix(span, "", false);
        let diagnostic = match byte {
            // The reading has a slip for it.
            _ if is_blank(byte) => continue,
            _ if !is_sound && findings.is_full() => break,
            b'-' => droppable(InvalidCastling::Unknown { found: found() }),
            _ if !is_castling_letter(byte) => mistake(InvalidCastling::Unknown { found: found() }),
            letter if letters.contains(&letter) => droppable(InvalidCastling::Repeated { found: found() }),
            letter => {
                let color = Color::of_letter(letter);
                if letters.iter().filter(|&&other| Color::of_letter(other) == color).count() < 2 {
                    letters.push(letter);
                    continue;
                }
                mistake(InvalidCastling::Third { found: found(), color })
            }
        };
        findings.report(diagnostic);
        is_sound = false;
    }
    is_sound.then_some(letters)
}
