//! A whole record: the strict productions first, and recovery only where they refuse.

use nom::Parser;
use nom::character::complete::char;
use nom::sequence::preceded;

use super::castling::castling;
use super::clean::Clean;
use super::counter::{self, counter};
use super::en_passant::en_passant;
use super::form::{Bounds, Form};
use super::placement::placement;
use super::side::side;
use super::square_map::SquareMap;
use super::words::{ends_field, is_space};
use super::{Step, epd, recovery};
use crate::chess::{Piece, Square};
use crate::fen::{Fen, FieldName, Values};
use crate::rules::{Diagnostic, Locate};
use crate::text::Span;

/// Whether a record is FEN, which is six fields and no more, or EPD, which is four or six and then anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tail {
    #[default]
    Forbidden,
    Allowed,
}

impl Form {
    pub(super) fn tail(self) -> Tail {
        if self.bounds == Bounds::Fen { Tail::Forbidden } else { Tail::Allowed }
    }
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
    pub(crate) values: Values,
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

    /// Whether the safe fixes leave no doubt about any field that is written or required.
    pub(crate) fn is_certain(&self) -> bool {
        self.values.fen().is_some()
    }

    /// Where this record's values stand in `source`.
    pub(crate) fn places<'a>(&'a self, source: &'a [u8]) -> Places<'a> {
        Places { source, parsed: self, map: std::cell::OnceCell::new() }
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
        if form.bounds == Bounds::Open {
            let (span, tail) = super::resemblance::extent(source, span, form.escapes, false);
            let bounds = if tail == Tail::Allowed { Bounds::EpdLine } else { Bounds::Fen };
            self.read(source, span, Form { bounds, ..form });
            self.form = form;
            return;
        }
        if self.read_strictly(source, span, form).is_none() {
            *self = recovery::recover(source, span, form);
        }
        if form.bounds == Bounds::Enclosed
            && self.span.end != self.end
            && super::ending(&source[self.span.start..self.end], form.escapes) != super::Ending::Operations
        {
            self.read(source, span, Form { bounds: Bounds::Fen, ..form });
        }
    }

    /// Reads the record if it has no mistake, and says whether it did.
    #[inline]
    pub(crate) fn read_clean(&mut self, source: &[u8], span: Span, form: Form) -> bool {
        self.read_strictly(source, span, form).is_some()
            && (form.bounds != Bounds::Enclosed || self.span.end == self.end)
    }

    /// Succeeds if `span` matches `fen`, or `epd` where a tail is allowed.
    fn read_strictly(&mut self, source: &[u8], span: Span, form: Form) -> Option<()> {
        let (after_square, (fen, [a, b, c])) = position(span.of(source)).ok()?;
        let between = |before: usize, after: usize| Span::new(span.end - before + 1, span.end - after);
        let (square, unwritten) = (between(c, after_square.len()), Span::default());
        self.fields = [Span::new(span.start, span.end - a), between(a, b), between(b, c), square, unwritten, unwritten];
        self.values = fen.into();
        (self.span, self.end, self.form) = (Span::new(span.start, square.end), span.end, form);
        self.diagnostics.clear();

        let at_boundary =
            |rest: &[u8]| rest.first().is_none_or(|&byte| form.tail() == Tail::Allowed && ends_field(byte));
        if let Ok((after_clock, halfmove)) = spaced_counter(after_square) {
            let (rest, fullmove) = spaced_counter(after_clock).ok().filter(|(rest, _)| at_boundary(rest))?;
            self.fields[4] = between(after_square.len(), after_clock.len());
            self.fields[5] = between(after_clock.len(), rest.len());
            (self.values.halfmove, self.values.fullmove, self.span.end) =
                (Some(halfmove), Some(fullmove), self.fields[5].end);
            return Some(());
        }
        // Outside ASCII, only recovery can tell a tail from a lookalike digit.
        let fifth = after_square.iter().find(|&&byte| !is_space(byte));
        let is_tail = fifth.is_none_or(|&byte| byte.is_ascii_graphic() && !counter::begins(byte));
        let matches = form.tail() == Tail::Allowed && at_boundary(after_square) && is_tail;
        matches.then(|| epd::read_counters(source, Span::new(square.end, span.end), self))
    }
}

pub(crate) struct Places<'a> {
    source: &'a [u8],
    parsed: &'a Parsed,
    map: std::cell::OnceCell<Box<SquareMap<'a>>>,
}

impl Locate for Places<'_> {
    fn field(&self, name: FieldName) -> Span {
        self.parsed.field(name)
    }

    fn square(&self, square: Square) -> Option<(Span, Option<Piece>)> {
        self.map.get_or_init(|| Box::new(SquareMap::new(self.source, self.parsed))).get(square)
    }

    fn castling_letter(&self, letter: u8) -> Span {
        self.parsed.find(self.source, FieldName::Castling, letter)
    }
}
