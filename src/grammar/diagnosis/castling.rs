use super::findings::Findings;
use crate::chess::Color;
use crate::fen::Castling;
use crate::grammar::tree::{CastlingSymbol, Field, Node};
use crate::rules::Diagnostic;
use crate::rules::spelling::CastlingOrder;
use crate::rules::syntax::InvalidCastling;

pub(super) fn rights(field: &Field<Vec<Node<CastlingSymbol>>>, findings: &mut Findings<'_>) -> Option<Castling> {
    let letters = distinct_letters(&field.value, findings)?;
    let mut ordered = letters.clone();
    ordered.sort_by_key(|&letter| Color::of_letter(letter) == Color::Black);
    for at in 1..ordered.len() {
        if matches!(&ordered[at - 1..=at], b"QK" | b"qk") {
            ordered.swap(at - 1, at);
        }
    }
    let rights = Castling::from_letters(ordered.iter().copied());
    if ordered != letters {
        let fault = CastlingOrder::Order { found: findings.quote(field.span), ordered: rights.to_string() };
        findings.report(Diagnostic::new(fault, field.span).replaced_by(rights.to_string()));
    }
    Some(rights)
}

/// The letters as written, unless one of the symbols is a mistake.
fn distinct_letters(symbols: &[Node<CastlingSymbol>], findings: &mut Findings<'_>) -> Option<Vec<u8>> {
    // Of a field of dashes, the first is right.
    let only_dashes = symbols.iter().all(|symbol| symbol.value == CastlingSymbol::Dash);
    let (mut letters, mut is_sound) = (Vec::new(), true);
    for &Node { span, value } in symbols.iter().skip(usize::from(only_dashes)) {
        let found = || findings.quote(span);
        let mistake = |fault: InvalidCastling| Diagnostic::new(fault, span);
        let droppable = |fault: InvalidCastling| mistake(fault).with_fix(span, "", false);
        let diagnostic = match value {
            CastlingSymbol::Stray => mistake(InvalidCastling::Unknown { found: found() }),
            CastlingSymbol::Dash => droppable(InvalidCastling::Unknown { found: found() }),
            CastlingSymbol::Letter(letter) if letters.contains(&letter) => {
                droppable(InvalidCastling::Repeated { found: found() })
            }
            CastlingSymbol::Letter(letter) => {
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
