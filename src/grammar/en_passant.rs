use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take;
use nom::character::complete::char;
use nom::combinator::value;

use super::clean::Clean;
use super::{Step, whole};
use crate::chess::{Board, Color, Role, Square};
use crate::rules::syntax::InvalidEnPassant;
use crate::rules::{Diagnostic, Fault};
use crate::text::Span;

/// `en-passant = "-" / file ( "3" / "6" )`
#[inline]
pub(super) fn en_passant(input: &[u8]) -> Step<'_, Option<Square>> {
    let square = take(2usize).map_opt(|name: &[u8]| match *name {
        [file @ b'a'..=b'h', rank @ (b'3' | b'6')] => Some(Square::at(file - b'a', rank - b'1')),
        _ => None,
    });
    alt((value(None, char('-')), square.map(Some))).parse(input)
}

/// Any square, in either case.
pub(super) fn any_square(text: &[u8]) -> Option<Square> {
    let &[file, rank] = text else { return None };
    Square::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
}

pub(super) fn recover(
    clean: &Clean<'_>,
    field: Span,
    position: Option<(&Board, Color)>,
    found: &mut Vec<Diagnostic>,
) -> Option<Option<Square>> {
    whole(en_passant, clean.at(field)).or_else(|| {
        let (written, quoted) = (any_square(clean.at(field)), clean.quote(field));
        let behind_pawn = written.zip(position).and_then(|(pawn, (board, side))| {
            let pushed = board.men(!side, Role::Pawn) & (!side).rank_mask(3) & pawn.bit() != 0;
            pushed.then(|| Square::at(pawn.file(), side.rank(5)))
        });
        let meant = behind_pawn.or(written.filter(|square| matches!(square.rank(), 2 | 5)));
        let fault = match behind_pawn {
            Some(square) => Fault::from(InvalidEnPassant::PawnsOwnSquare { found: quoted, square }),
            None => Fault::from(InvalidEnPassant::NotASquare { found: quoted }),
        };
        let diagnostic = Diagnostic::new(fault, field);
        found.push(match meant {
            Some(square) => diagnostic.replaced_by(square.to_string()).marking(square.bit()),
            None => diagnostic,
        });
        meant.map(Some)
    })
}
