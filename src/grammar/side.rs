use nom::Parser;
use nom::bytes::complete::take;

use super::clean::Clean;
use super::{Step, whole};
use crate::chess::Color;
use crate::rules::syntax::InvalidSide;
use crate::rules::{Diagnostic, Fault};
use crate::text::Span;

/// `side = %s"w" / %s"b"`
#[inline]
pub(super) fn side(input: &[u8]) -> Step<'_, Color> {
    let color = |letter: &[u8]| {
        // One test for both letters, since the side to move cannot be predicted.
        let (white, black) = (letter == b"w", letter == b"b");
        (white | black).then_some(Color::ALL[usize::from(black)])
    };
    take(1usize).map_opt(color).parse(input)
}

/// The side that `text` plainly means, in any case and as a letter or a word.
pub(super) fn meant(text: &[u8]) -> Option<Color> {
    Color::ALL.into_iter().find(|color| {
        let word = color.adjective().as_bytes();
        text.eq_ignore_ascii_case(word) || text.eq_ignore_ascii_case(&word[..1])
    })
}

pub(super) fn recover(clean: &Clean<'_>, field: Span, found: &mut Vec<Diagnostic>) -> Option<Color> {
    whole(side, clean.at(field)).or_else(|| {
        let color = meant(clean.at(field));
        let diagnostic = Diagnostic::new(Fault::from(InvalidSide::NotASide { found: clean.quote(field) }), field);
        found.push(match color {
            Some(color) => diagnostic.replaced_by(&color.adjective()[..1]),
            None => diagnostic,
        });
        color
    })
}
