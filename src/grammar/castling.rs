use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::character::complete::char;
use nom::combinator::value;

use super::clean::Clean;
use super::{Step, whole};
use crate::chess::Color;
use crate::fen::Castling;
use crate::rules::spelling::CastlingOrder;
use crate::rules::syntax::InvalidCastling;
use crate::rules::{Diagnostic, Fault};
use crate::text::Span;

/// `castling = "-" / white-rights [ black-rights ] / black-rights`
///
/// The letters are taken as one run, so that `kqKQ` fails and is not read as `kq`.
#[inline(always)]
pub(super) fn castling(input: &[u8]) -> Step<'_, Castling> {
    alt((value(Castling::NONE, char('-')), take_while1(is_letter).map_opt(letters))).parse(input)
}

/// `white-rights [ black-rights ] / black-rights`
#[inline]
fn letters(run: &[u8]) -> Option<Castling> {
    let ordered = matches!(run, b"KQkq" | b"KQ" | b"kq") || {
        let (white, black) = run.split_at(run.iter().take_while(|letter| letter.is_ascii_uppercase()).count());
        rights(white) && rights(black) && black.iter().all(u8::is_ascii_lowercase)
    };
    ordered.then(|| Castling::from_letters(run.iter().copied()))
}

/// `[ white-rights ]` or `[ black-rights ]`: at most two different letters, with `K` before `Q`.
#[inline]
fn rights(letters: &[u8]) -> bool {
    match letters {
        [] | [_] => true,
        [first, second] => first != second && !letters.eq_ignore_ascii_case(b"qk"),
        _ => false,
    }
}

#[inline]
pub(super) fn is_letter(byte: u8) -> bool {
    matches!(byte | 0x20, b'k' | b'q' | b'a'..=b'h')
}

pub(super) fn recover(clean: &Clean<'_>, field: Span, found: &mut Vec<Diagnostic>) -> Option<Castling> {
    let text = clean.at(field);
    if let Some(rights) = whole(castling, text) {
        return Some(rights);
    }
    let before = found.len();
    let mut kept: [Vec<u8>; 2] = Default::default();
    let only_dashes = text.iter().all(|&byte| byte == b'-');
    for (index, &letter) in text.iter().enumerate().skip(usize::from(only_dashes)) {
        let (span, color) = (Span::sized(field.start + index, 1), Color::of_letter(letter));
        let own = &mut kept[color as usize];
        let (fault, droppable) = if !is_letter(letter) {
            (Fault::from(InvalidCastling::UnknownRight { found: clean.quote(span) }), letter == b'-')
        } else if own.contains(&letter) {
            (Fault::from(InvalidCastling::RepeatedRight { found: clean.quote(span) }), true)
        } else if own.len() == 2 {
            (Fault::from(InvalidCastling::ThirdRight { found: clean.quote(span), color }), false)
        } else {
            own.push(letter);
            continue;
        };
        let diagnostic = Diagnostic::new(fault, span);
        found.push(if droppable { diagnostic.with_fix(span, "", false) } else { diagnostic });
    }
    if found.len() > before {
        return None;
    }
    kept.iter_mut().filter(|own| !rights(own)).for_each(|own| own.reverse());
    let sorted = Castling::from_letters(kept.concat());
    let fault = Fault::from(CastlingOrder::Order { found: clean.quote(field), ordered: sorted.to_string() });
    found.push(Diagnostic::new(fault, field).replaced_by(sorted.to_string()));
    Some(sorted)
}
