//! A whole record: the strict productions first, and recovery only where they refuse.

use nom::Parser;
use nom::character::complete::char;
use nom::sequence::preceded;

use super::castling::castling;
use super::clean::{Clean, Escapes};
use super::counter::{self, counter};
use super::en_passant::en_passant;
use super::placement::placement;
use super::side::side;
use super::words::{ends_field, is_space};
use super::{Step, epd, packaging, recovery};
use crate::chess::{Board, Color, Square};
use crate::diagnostic::{Diagnostic, Span};
use crate::fen::{Castling, Fen, FieldName};

/// Whether a record is FEN, which is six fields and no more, or EPD, which is four or six and then anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tail {
    #[default]
    Forbidden,
    Allowed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Form {
    pub(crate) tail: Tail,
    pub(crate) escapes: Escapes,
}

/// What could be read of a record. A value is `None` unless it is certain. Spans are offsets into the source.
#[derive(Clone, Debug, Default)]
pub(crate) struct Parsed {
    /// The record's own text, without packaging or an allowed tail.
    pub(crate) span: Span,
    /// Where the allowed tail ends.
    pub(crate) end: usize,
    /// Empty for a field that is not written.
    pub(crate) fields: [Span; 6],
    pub(crate) form: Form,
    pub(crate) board: Option<Board>,
    pub(crate) side: Option<Color>,
    pub(crate) castling: Option<Castling>,
    pub(crate) en_passant: Option<Option<Square>>,
    pub(crate) halfmove: Option<u32>,
    pub(crate) fullmove: Option<u32>,
    pub(crate) diagnostics: Vec<Diagnostic>,
}

impl Parsed {
    /// The most bytes that are examined as a FEN.
    pub(crate) const LONGEST: usize = 1024;
    pub(crate) const MOST_DIAGNOSTICS: usize = 32;

    pub(super) fn unread(span: Span, form: Form) -> Parsed {
        Parsed { span, end: span.end, form, ..Parsed::default() }
    }

    pub(crate) fn field(&self, name: FieldName) -> Span {
        self.fields[name as usize]
    }

    pub(crate) fn has(&self, name: FieldName) -> bool {
        !self.field(name).is_empty()
    }

    /// The first character of a field that is read as `byte`, or else the whole field.
    pub(crate) fn find(&self, source: &[u8], name: FieldName, byte: u8) -> Span {
        let clean = Clean::new(source, self.field(name), self.form.escapes, &mut Vec::new());
        let index = clean.text().iter().position(|&other| other == byte);
        index.map_or(self.field(name), |index| clean.origin(Span::sized(index, 1)))
    }

    #[inline]
    pub(crate) fn fen(&self) -> Option<Fen> {
        Some(Fen {
            board: self.board?,
            side: self.side?,
            castling: self.castling?,
            en_passant: self.en_passant?,
            halfmove: self.halfmove?,
            fullmove: self.fullmove?,
        })
    }

    /// Puts the diagnostics in column order, and keeps the first few.
    pub(crate) fn sort_diagnostics(&mut self) {
        self.diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
        self.diagnostics.truncate(Parsed::MOST_DIAGNOSTICS);
    }
}

/// `position = placement " " side " " castling " " en-passant`, with the counters 0 and 1.
///
/// Beside the value comes the length of the input that is left after each of the first three fields.
#[inline(always)]
fn position(input: &[u8]) -> Step<'_, (Fen, [usize; 3])> {
    let (after_board, board) = placement(input)?;
    let (after_side, side) = preceded(char(' '), side).parse(after_board)?;
    let (after_castling, castling) = preceded(char(' '), castling).parse(after_side)?;
    let (rest, en_passant) = preceded(char(' '), en_passant).parse(after_castling)?;
    let fen = Fen { board, side, castling, en_passant, halfmove: 0, fullmove: 1 };
    Ok((rest, (fen, [after_board.len(), after_side.len(), after_castling.len()])))
}

#[inline]
fn spaced_counter(input: &[u8]) -> Step<'_, u32> {
    preceded(char(' '), counter).parse(input)
}

/// `fen = position " " halfmove " " fullmove`
#[inline]
pub(super) fn fen(input: &[u8]) -> Step<'_, Fen> {
    (position, spaced_counter, spaced_counter)
        .map(|((fen, _), halfmove, fullmove)| Fen { halfmove, fullmove, ..fen })
        .parse(input)
}

impl Parsed {
    /// Reads `span` of `source` as one record. This value is large, so it is filled where it lies.
    #[inline]
    pub(crate) fn read(&mut self, source: &[u8], span: Span, form: Form) {
        if self.read_strictly(source, span, form).is_none() {
            *self = recovery::recover(source, span, form);
        }
    }

    /// The same, after removing any packaging.
    #[inline]
    pub(crate) fn read_packaged(&mut self, source: &[u8], span: Span, tail: Tail) {
        if self.read_strictly(source, span, Form { tail, escapes: Escapes::None }).is_none() {
            match packaging::unwrap(source, span) {
                (inner, escapes) if inner == span => *self = recovery::recover(source, span, Form { tail, escapes }),
                (inner, escapes) => self.read(source, inner, Form { tail, escapes }),
            }
        }
    }

    /// Succeeds if `span` matches `fen`, or `epd` where a tail is allowed.
    fn read_strictly(&mut self, source: &[u8], span: Span, form: Form) -> Option<()> {
        let (after_square, (fen, [a, b, c])) = position(span.of(source)).ok()?;
        let between = |before: usize, after: usize| Span::new(span.end - before + 1, span.end - after);
        let (square, unwritten) = (between(c, after_square.len()), Span::default());
        self.fields = [Span::new(span.start, span.end - a), between(a, b), between(b, c), square, unwritten, unwritten];
        (self.board, self.side, self.castling) = (Some(fen.board), Some(fen.side), Some(fen.castling));
        (self.en_passant, self.halfmove, self.fullmove) =
            (Some(fen.en_passant), Some(fen.halfmove), Some(fen.fullmove));
        (self.span, self.end, self.form) = (Span::new(span.start, square.end), span.end, form);
        self.diagnostics.clear();

        let at_boundary = |rest: &[u8]| rest.first().is_none_or(|&byte| form.tail == Tail::Allowed && ends_field(byte));
        if let Ok((after_clock, halfmove)) = spaced_counter(after_square) {
            let (rest, fullmove) = spaced_counter(after_clock).ok().filter(|(rest, _)| at_boundary(rest))?;
            self.fields[4] = between(after_square.len(), after_clock.len());
            self.fields[5] = between(after_clock.len(), rest.len());
            (self.halfmove, self.fullmove, self.span.end) = (Some(halfmove), Some(fullmove), self.fields[5].end);
            return Some(());
        }
        // Outside ASCII, only recovery can tell a tail from a lookalike digit.
        let fifth = after_square.iter().find(|&&byte| !is_space(byte));
        let is_tail = fifth.is_none_or(|&byte| byte.is_ascii_graphic() && !counter::begins(byte));
        let matches = form.tail == Tail::Allowed && at_boundary(after_square) && is_tail;
        matches.then(|| epd::read_counters(source, Span::new(square.end, span.end), self))
    }
}
