//! A whole record, step by step.

use super::findings::Findings;
use super::missing::{self, Leftover};
use super::operations::{read_counter_operations, read_pasted_epd};
use super::ties::Outcome;
use super::{castling, counters, en_passant, placement, separators, side, ties, variants, words};
use crate::chess::Board;
use crate::fen::{FieldName, Values};
use crate::grammar::accelerator::fields as fast;
use crate::grammar::characters::escapes::Escapes;
use crate::grammar::characters::normalized::NormalizedText;
use crate::grammar::ending::GLANCE;
use crate::grammar::extent::{Tail, trimmed};
use crate::grammar::form::{Bounds, Form, Game};
use crate::grammar::parsed::Parsed;
use crate::grammar::productions::operations::is_only_operations;
use crate::grammar::productions::terminal::whole;
use crate::grammar::recovery::placement::Placement;
use crate::grammar::recovery::quotes::within_curly_quotes;
use crate::grammar::recovery::reading::Reading;
use crate::grammar::recovery::text::{Content, content, record_within};
use crate::rules::Diagnostic;
use crate::rules::syntax::{InvalidPiece, LookalikeCharacter, MissingField, RecordTooLong};
use crate::text::Span;

/// Reads `span` of `source` as one record, whatever is wrong with it.
#[cold]
pub(in crate::grammar) fn read(source: &[u8], span: Span, form: Form) -> Parsed {
    // Packaging takes such quotes off a pasted FEN, so these are a tag's.
    let Some(inner) = within_curly_quotes(span.of(source)).map(|inner| inner.shifted(span.start)) else {
        return read_text(source, span, form).0;
    };
    let mut parsed = read_text(source, inner, form).0;
    parsed.diagnostics.push(Diagnostic::new(LookalikeCharacter::CurlyQuotes {}, Span::new(inner.end, span.end)));
    parsed
}

/// The same, with the normalized text and the reading that was taken of it.
pub(in crate::grammar) fn read_text(
    source: &[u8],
    span: Span,
    form: Form,
) -> (Parsed, NormalizedText<'_>, Option<Reading>) {
    let text = NormalizedText::new(source, examined(span, form), form.escapes);
    let record = record_within(text.bytes(), form);
    let diagnosis = Diagnosis { source, span, form, text: &text, record };
    let (mut parsed, reading) = match content(record, form) {
        Content::Empty => (diagnosis.of_empty_text(), None),
        Content::NotAFen(solid) => (diagnosis.of_other_text(solid), None),
        Content::Record(readings) => {
            let (parsed, winner) = ties::best(source, &readings, |reading| diagnosis.of(reading));
            (parsed, Some(*winner))
        }
    };
    if parsed.span.len() > Parsed::LONGEST {
        parsed = too_long(span, form);
    }
    if let Some(Game::Other(name)) = form.game {
        variants::name_the_game(&mut parsed, name);
    }
    (parsed, text, reading)
}

/// The part of `span` in which the fields are looked for.
fn examined(span: Span, form: Form) -> Span {
    /// Past the limit, so that fields that end within it can be told from fields that were cut off at it.
    const OVERSHOOT: usize = 8;
    let most = if form.bounds == Bounds::Open { GLANCE } else { Parsed::LONGEST + OVERSHOOT };
    Span::sized(span.start, span.len().min(most))
}

fn too_long(span: Span, form: Form) -> Parsed {
    let fault = RecordTooLong::TooLong { limit: Parsed::LONGEST as u32 };
    Parsed::mistaken(span, form, Diagnostic::new(fault, Span::point(span.start)))
}

/// One record's text, in its surroundings.
struct Diagnosis<'a> {
    source: &'a [u8],
    span: Span,
    form: Form,
    text: &'a NormalizedText<'a>,
    /// The start of `text` that the readings are of.
    record: &'a [u8],
}

impl Diagnosis<'_> {
    fn of_empty_text(&self) -> Parsed {
        let mut findings = Findings::new(self.text);
        findings.report(Diagnostic::new(MissingField::Empty {}, Span::point(0)));
        Parsed { diagnostics: findings.into_source_diagnostics(self.span.end), ..Parsed::unread(self.span, self.form) }
    }

    fn of_other_text(&self, solid: Span) -> Parsed {
        let place = self.text.origin(solid);
        let span = if self.form.bounds == Bounds::Open { Span::new(self.span.start, place.end) } else { self.span };
        Parsed::mistaken(
            span,
            self.form,
            Diagnostic::new(InvalidPiece::NotAFen { found: self.text.quote(solid) }, place),
        )
    }

    /// The values and the reports that `reading` gives.
    fn of(&self, reading: &Reading) -> Outcome {
        let mut parsed = Parsed::unread(self.span, self.form);
        let leftover = self.set_bounds(&mut parsed, reading);
        if parsed.span.len() > Parsed::LONGEST {
            return Outcome { parsed, supposed: Values::default() };
        }
        let field = reading.field(FieldName::Placement);
        let clean_board = field.and_then(|field| whole(fast::placement, field.of(self.record)));
        let broken_board = field.filter(|_| clean_board.is_none()).map(|field| Placement::at(self.record, field));
        parsed.fields = self.field_spans(reading, broken_board.as_ref());
        if let Some(mut variant) = variants::sign_of_a_variant(broken_board.as_ref(), reading) {
            variant.move_spans(|span| self.text.origin(span));
            parsed.diagnostics.push(variant);
            return Outcome { parsed, supposed: Values::default() };
        }

        let mut findings = Findings { record: self.record, ..Findings::new(self.text) };
        let board = clean_board.or_else(|| placement::board(broken_board.as_ref()?, reading, &mut findings));
        let supposed = field_values(board, reading, &mut findings);
        parsed.values = supposed;
        separators::between_fields(reading, &mut parsed, &mut findings);
        separators::around_record(reading, self.form, &mut findings);
        words::report(reading, &mut parsed.values, &mut findings);
        missing::fields_and_leftover(reading, self.form, leftover, &mut parsed.values, &mut findings);
        parsed.diagnostics = findings.into_source_diagnostics(parsed.span.end);
        self.read_counters_of_the_tail(&mut parsed, reading, leftover);
        self.escape_spaces_of_fixes(&mut parsed);
        Outcome { parsed, supposed }
    }

    /// Leaves an allowed tail out of the record's span, and says what follows the fields.
    fn set_bounds(&self, parsed: &mut Parsed, reading: &Reading) -> Leftover {
        if self.form.bounds == Bounds::Open {
            parsed.span.end = self.text.origin(Span::new(0, reading.end)).end;
            parsed.end = parsed.span.end;
            return Leftover::Allowed;
        }
        let tail = Span::new(self.text.origin(Span::point(reading.end)).start, parsed.end);
        let is_allowed = match self.form.bounds {
            Bounds::Enclosed => is_only_operations(tail.of(self.source), self.form.escapes),
            bounds => bounds.allows_any_tail(),
        };
        if is_allowed {
            parsed.span.end = tail.start;
        }
        match (trimmed(self.record, reading.end).is_empty(), is_allowed) {
            (true, _) => Leftover::Nothing,
            (false, true) => Leftover::Allowed,
            (false, false) => Leftover::Unwanted,
        }
    }

    /// Where each field is in the source. A pocket is no part of the placement.
    fn field_spans(&self, reading: &Reading, placement: Option<&Placement<'_>>) -> [Span; 6] {
        let mut spans = FieldName::ALL.map(|name| reading.field(name));
        if let (Some(board), Some(pocket)) =
            (&mut spans[FieldName::Placement as usize], placement.and_then(|it| it.pocket))
        {
            board.end = pocket.start;
        }
        spans.map(|span| span.map_or(Span::default(), |span| self.text.origin(span)))
    }

    /// A record of four fields may have its counters as EPD operations.
    fn read_counters_of_the_tail(&self, parsed: &mut Parsed, reading: &Reading, leftover: Leftover) {
        if reading.field(FieldName::EnPassant).is_none() || reading.field(FieldName::Halfmove).is_some() {
            return;
        }
        let is_pasted_epd =
            || self.form.bounds == Bounds::Fen && Tail::after(self.record, reading.end) == Tail::Operations;
        match leftover {
            Leftover::Allowed => read_counter_operations(self.source, Span::new(parsed.span.end, parsed.end), parsed),
            Leftover::Unwanted if is_pasted_epd() => {
                let tail = Span::new(reading.end, trimmed(self.record, reading.end).end);
                read_pasted_epd(self.source, self.text.origin(tail), parsed);
            }
            Leftover::Unwanted | Leftover::Nothing => {}
        }
    }

    /// A web address has its own ways to write a space.
    fn escape_spaces_of_fixes(&self, parsed: &mut Parsed) {
        if self.form.escapes == Escapes::Url {
            let space = self.form.escapes.space(parsed.span.of(self.source));
            for fix in parsed.diagnostics.iter_mut().filter_map(|diagnostic| diagnostic.fix.as_mut()) {
                fix.replacement = fix.replacement.replace(' ', space);
            }
        }
    }
}

fn field_values(board: Option<Board>, reading: &Reading, findings: &mut Findings<'_>) -> Values {
    let side = reading.field(FieldName::Side).and_then(|field| side::side(field, findings));
    let castling = reading.field(FieldName::Castling).and_then(|field| castling::rights(field, findings));
    let position = board.as_ref().zip(side);
    let en_passant =
        reading.field(FieldName::EnPassant).and_then(|field| en_passant::square(field, position, findings));
    let (halfmove, fullmove) = counters::both(reading, side, findings);
    Values { board, side, castling, en_passant, halfmove, fullmove }
}
