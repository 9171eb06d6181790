//! A whole record, step by step.

use super::findings::Findings;
use super::missing::{self, Leftover};
use super::operations::{read_counter_operations, read_pasted_epd};
use super::{castling, counters, en_passant, placement, separators, side, variants};
use crate::fen::{FieldName, Values};
use crate::grammar::ending::GLANCE;
use crate::grammar::escapes::Escapes;
use crate::grammar::form::{Bounds, Form, Game};
use crate::grammar::normalized::NormalizedText;
use crate::grammar::parsed::Parsed;
use crate::grammar::productions::operations::is_only_operations;
use crate::grammar::productions::quotes::within_curly_quotes;
use crate::grammar::productions::record::tree;
use crate::grammar::tree::{Record, Tail, Tree};
use crate::rules::Diagnostic;
use crate::rules::syntax::{InvalidPiece, LookalikeCharacter, MissingField, RecordTooLong};
use crate::text::Span;

/// Reads `span` of `source` as one record, whatever is wrong with it.
#[cold]
pub(in crate::grammar) fn read(source: &[u8], span: Span, form: Form) -> Parsed {
    // Packaging takes such quotes off a pasted FEN, so these are a tag's.
    let Some(inner) = within_curly_quotes(span.of(source)).map(|inner| inner.shifted(span.start)) else {
        return read_with_tree(source, span, form).0;
    };
    let mut parsed = read_with_tree(source, inner, form).0;
    parsed.diagnostics.push(Diagnostic::new(LookalikeCharacter::CurlyQuotes {}, Span::new(inner.end, span.end)));
    parsed
}

/// The same, with the text and the tree that it came from.
pub(in crate::grammar) fn read_with_tree(source: &[u8], span: Span, form: Form) -> (Parsed, NormalizedText<'_>, Tree) {
    let text = NormalizedText::new(source, examined(span, form), form.escapes);
    let tree = tree(text.bytes(), form);
    let mut parsed = Parsed::unread(span, form);
    let leftover = set_bounds(&mut parsed, source, &text, &tree);
    match &tree {
        _ if parsed.span.len() > Parsed::LONGEST => parsed = too_long(span, form),
        Tree::Empty => {
            let mut findings = Findings::new(&text);
            findings.report(Diagnostic::new(MissingField::Empty {}, Span::point(0)));
            parsed.diagnostics = findings.into_source_diagnostics(parsed.span.end);
        }
        &Tree::NotAFen(content) => {
            let fault = InvalidPiece::NotAFen { found: text.quote(content) };
            parsed.diagnostics.push(Diagnostic::new(fault, text.origin(content)));
        }
        Tree::Record(record) => diagnose(&mut parsed, source, &text, record, leftover),
    }
    if let Some(Game::Other(name)) = form.game {
        variants::name_the_game(&mut parsed, name);
    }
    (parsed, text, tree)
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

/// Leaves an allowed tail out of the record's span, and says what follows the fields.
fn set_bounds(parsed: &mut Parsed, source: &[u8], text: &NormalizedText<'_>, tree: &Tree) -> Leftover {
    let form = parsed.form;
    let fields_end = match tree {
        Tree::Record(record) => record.end,
        Tree::NotAFen(content) if form.bounds == Bounds::Open => content.end,
        Tree::NotAFen(_) | Tree::Empty => return Leftover::Nothing,
    };
    if form.bounds == Bounds::Open {
        parsed.span.end = text.origin(Span::new(0, fields_end)).end;
        parsed.end = parsed.span.end;
        return Leftover::Allowed;
    }
    let tail = Span::new(text.origin(Span::point(fields_end)).start, parsed.end);
    let is_allowed = match form.bounds {
        Bounds::Enclosed => is_only_operations(tail.of(source), form.escapes),
        bounds => bounds.allows_any_tail(),
    };
    if is_allowed {
        parsed.span.end = tail.start;
    }
    match tree {
        Tree::Record(record) if record.tail.value == Tail::Nothing => Leftover::Nothing,
        _ if is_allowed => Leftover::Allowed,
        _ => Leftover::Unwanted,
    }
}

fn diagnose(parsed: &mut Parsed, source: &[u8], text: &NormalizedText<'_>, record: &Record, leftover: Leftover) {
    let form = parsed.form;
    parsed.fields = field_spans(text, record);
    if let Some(mut variant) = variants::sign_of_a_variant(record) {
        variant.move_spans(|span| text.origin(span));
        parsed.diagnostics.push(variant);
        return;
    }

    let mut findings = Findings::new(text);
    if let Some(span) = record.preamble {
        findings.report(Diagnostic::new(InvalidPiece::TextBeforeBoard { found: text.quote(span) }, span));
    }
    parsed.values = field_values(record, &mut findings);
    separators::between_fields(record, parsed, &mut findings);
    separators::around_record(record, form, &mut findings);
    missing::fields_and_leftover(record, form, leftover, &mut parsed.values, &mut findings);
    parsed.diagnostics = findings.into_source_diagnostics(parsed.span.end);

    if record.en_passant.is_some() && record.halfmove.is_none() {
        match leftover {
            Leftover::Allowed => read_counter_operations(source, Span::new(parsed.span.end, parsed.end), parsed),
            Leftover::Unwanted if form.bounds == Bounds::Fen && record.tail.value == Tail::Operations => {
                read_pasted_epd(source, text.origin(Span::new(record.end, record.tail.span.end)), parsed);
            }
            Leftover::Unwanted | Leftover::Nothing => {}
        }
    }
    if form.escapes == Escapes::Url {
        let space = form.escapes.space(parsed.span.of(source));
        for fix in parsed.diagnostics.iter_mut().filter_map(|diagnostic| diagnostic.fix.as_mut()) {
            fix.replacement = fix.replacement.replace(' ', space);
        }
    }
}

/// Where each field is in the source. A pocket is no part of the placement.
fn field_spans(text: &NormalizedText<'_>, record: &Record) -> [Span; 6] {
    let mut spans = record.outline().map(|field| field.map(|field| field.span));
    let pocket = record.placement.as_ref().and_then(|field| field.value.pocket);
    if let (Some(board), Some(pocket)) = (&mut spans[FieldName::Placement as usize], pocket) {
        board.end = pocket.start;
    }
    spans.map(|span| span.map_or(Span::default(), |span| text.origin(span)))
}

fn field_values(record: &Record, findings: &mut Findings<'_>) -> Values {
    let board = record.placement.as_ref().and_then(|field| placement::board(field, findings));
    let side = record.side.as_ref().and_then(|field| side::side(field, findings));
    let castling = record.castling.as_ref().and_then(|field| castling::rights(field, findings));
    let position = board.as_ref().zip(side);
    let en_passant = record.en_passant.as_ref().and_then(|field| en_passant::square(field, position, findings));
    let (halfmove, fullmove) = counters::both(record, side, findings);
    Values { board, side, castling, en_passant, halfmove, fullmove }
}
