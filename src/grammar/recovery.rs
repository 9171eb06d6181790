//! Reading a record that the strict productions refuse: every mistake once, and every value that is still certain.

use super::align::{Alignment, align};
use super::clean::{Clean, Escapes};
use super::form::Form;
use super::record::{Parsed, Tail};
use super::words::{self, is_space};
use super::{castling, counter, en_passant, epd, placement, resemblance, side};
use crate::chess::Color;
use crate::fen::{FieldName, earliest_fullmove};
use crate::rules::spelling::ExtraWhitespace;
use crate::rules::syntax::{
    InvalidPiece, InvalidSeparator, MissingField, RecordTooLong, TrailingText, UnsupportedVariant,
};
use crate::rules::{Diagnostic, Fault};
use crate::text::Span;

#[cold]
pub(super) fn recover(source: &[u8], span: Span, form: Form) -> Parsed {
    let mut parsed = Parsed::unread(span, form);
    let too_long = |mut parsed: Parsed| {
        let fault = Fault::from(RecordTooLong::TooLong { limit: Parsed::LONGEST as u32 });
        parsed.diagnostics = vec![Diagnostic::new(fault, Span::point(span.start))];
        parsed
    };
    if form.tail() == Tail::Forbidden && span.len() > Parsed::LONGEST {
        return too_long(parsed);
    }
    // A little more than the limit, to see whether the fields end within it.
    let window = Span::sized(span.start, span.len().min(Parsed::LONGEST + 8));
    let mut odd_characters = Vec::new();
    let clean = Clean::new(source, window, form.escapes, &mut odd_characters);
    let end = read(&clean, form.tail(), &mut parsed);
    if form.tail() == Tail::Allowed {
        let blank = clean.text()[end..].iter().all(|&byte| is_space(byte)) && window == span;
        parsed.span.end = if blank { span.end } else { clean.origin(Span::point(end)).start };
        if parsed.span.len() > Parsed::LONGEST {
            return too_long(Parsed::unread(span, form));
        }
        odd_characters.retain(|diagnostic| diagnostic.span.start < parsed.span.end);
    }

    for diagnostic in &mut parsed.diagnostics {
        diagnostic.move_spans(|span| clean.origin(span));
    }
    if !odd_characters.is_empty() {
        odd_characters.append(&mut parsed.diagnostics);
        parsed.diagnostics = odd_characters;
    }
    parsed.fields = parsed.fields.map(|field| if field.is_empty() { field } else { clean.origin(field) });
    if form.tail() == Tail::Allowed && parsed.has(FieldName::EnPassant) && !parsed.has(FieldName::Halfmove) {
        epd::read_counters(source, Span::new(parsed.span.end, span.end), &mut parsed);
    }
    if form.escapes == Escapes::Url {
        let space = form.escapes.space(span.of(source));
        for fix in parsed.diagnostics.iter_mut().filter_map(|diagnostic| diagnostic.fix.as_mut()) {
            fix.replacement = fix.replacement.replace(' ', space);
        }
    }
    parsed
}

/// Fills `parsed`, with spans of the clean text, and gives the end of the last field.
fn read(clean: &Clean<'_>, tail: Tail, parsed: &mut Parsed) -> usize {
    let text = clean.text();
    let found = &mut parsed.diagnostics;
    let mut words = words::split(text);
    let preamble = words::take_preamble(text, &mut words);
    found
        .extend(preamble.map(|span| {
            Diagnostic::new(Fault::from(InvalidPiece::TextBeforeBoard { found: clean.quote(span) }), span)
        }));
    words::join_placement(text, &mut words);
    let check_counts = words::take_check_counts(text, &mut words);
    let alignment = align(text, &words, tail);
    let [board, side, castling, en_passant, halfmove, fullmove] = alignment.fields;

    let all = trimmed(text, Span::new(0, text.len()));
    if all.is_empty() {
        found.push(Diagnostic::new(Fault::from(MissingField::Empty {}), Span::point(0)));
        return text.len();
    }
    let has_side = side.is_some_and(|side| side::meant(clean.at(side)).is_some());
    if !has_side && board.is_none_or(|board| !resemblance::could_be_placement(clean.at(board))) {
        *found = vec![Diagnostic::new(Fault::from(InvalidPiece::NotAFen { found: clean.quote(all) }), all)];
        return text.len();
    }

    let pocket = board.and_then(|board| placement::pocket(text, board));
    found.extend(pocket.map(|span| Diagnostic::new(Fault::from(UnsupportedVariant::Crazyhouse {}), span)));
    found.extend(check_counts.map(|span| Diagnostic::new(Fault::from(UnsupportedVariant::ThreeCheck {}), span)));
    parsed.values.board = board.filter(|_| pocket.is_none()).and_then(|field| placement::recover(clean, field, found));
    parsed.values.board = parsed.values.board.filter(|_| check_counts.is_none());
    parsed.values.side = side.and_then(|field| side::recover(clean, field, found));
    parsed.values.castling = castling.and_then(|field| castling::recover(clean, field, found));
    let position = parsed.values.board.as_ref().zip(parsed.values.side);
    parsed.values.en_passant = en_passant.and_then(|field| en_passant::recover(clean, field, position, found));
    parsed.values.halfmove =
        halfmove.map_or(Some(0), |field| counter::recover(clean, field, FieldName::Halfmove, found));
    parsed.values.fullmove = match fullmove {
        Some(field) => counter::recover(clean, field, FieldName::Fullmove, found),
        None => {
            parsed.values.halfmove.map(|clock| earliest_fullmove(clock, parsed.values.side.unwrap_or(Color::White)))
        }
    };
    parsed.fields = alignment.fields.map(Option::unwrap_or_default);
    parsed.fields[0].end = pocket.map_or(parsed.fields[0].end, |pocket| pocket.start);

    let end = alignment.present().chain(check_counts).map(|field| field.end).max().unwrap_or(0);
    let rest = trimmed(text, Span::new(end, text.len()));
    gaps(clean, &alignment, check_counts, found);
    let edges = [Span::new(0, all.start), Span::new(all.end, if tail == Tail::Allowed { all.end } else { text.len() })];
    for edge in edges.into_iter().filter(|edge| !edge.is_empty()) {
        found.push(Diagnostic::new(Fault::from(ExtraWhitespace::WhitespaceAround {}), edge).replaced_by(""));
    }
    if fullmove.is_some() && tail == Tail::Forbidden && !rest.is_empty() {
        found.push(Diagnostic::new(Fault::from(TrailingText::Text { found: clean.quote(rest) }), rest));
    }
    missing_fields(clean, &alignment, end, tail, parsed);
    end
}

fn trimmed(text: &[u8], span: Span) -> Span {
    let inner = span.of(text).trim_ascii_start();
    Span::sized(span.end - inner.len(), inner.trim_ascii_end().len())
}

/// Reports what stands between the fields: each run of whitespace, and all other separators as one mistake.
fn gaps(clean: &Clean<'_>, alignment: &Alignment, extension: Option<Span>, found: &mut Vec<Diagnostic>) {
    let mut wrong = Vec::new();
    let named = FieldName::ALL.into_iter().zip(alignment.fields).filter_map(|(name, field)| Some((name, field?)));
    for (previous, (before, field)) in alignment.present().zip(named.skip(1)) {
        let gap = Span::new(previous.end, field.start);
        match clean.at(gap) {
            b" " => {}
            _ if extension.is_some_and(|extension| extension.overlaps(gap)) => {}
            [] => {
                found.push(Diagnostic::new(Fault::from(InvalidSeparator::NoSeparator { before }), gap).replaced_by(" "))
            }
            run if run.iter().all(|&byte| is_space(byte)) => {
                found.push(Diagnostic::new(Fault::from(ExtraWhitespace::WhitespaceBetween {}), gap).replaced_by(" "));
            }
            _ => wrong.push(gap),
        }
    }
    if let (Some(&first), Some(last)) = (wrong.first(), wrong.last()) {
        let kept = wrong.windows(2).map(|pair| clean.original(Span::new(pair[0].end, pair[1].start)));
        let respaced = kept.fold(String::from(" "), |all, field| all + &field + " ");
        let span = trimmed(clean.text(), first);
        let diagnostic =
            Diagnostic::new(Fault::from(InvalidSeparator::WrongSeparator { found: clean.quote(span) }), span);
        found.push(diagnostic.with_fix(Span::new(first.start, last.end), respaced, true));
    }
}

fn missing_fields(clean: &Clean<'_>, alignment: &Alignment, end: usize, tail: Tail, parsed: &mut Parsed) {
    let required = if tail == Tail::Allowed && alignment.fields[4..] == [None; 2] { 4 } else { 6 };
    let is_missing = |name: &FieldName| alignment.fields[*name as usize].is_none();
    let fields: Vec<FieldName> = FieldName::ALL.into_iter().take(required).filter(is_missing).collect();
    let Some(&first) = fields.first() else { return };
    let next = alignment.fields[first as usize..].iter().flatten().next();
    let place = Span::point(next.map_or(end, |field| field.start));
    let nothing_follows = tail == Tail::Allowed || clean.text()[end..].iter().all(|&byte| is_space(byte));
    let only_counters = first >= FieldName::Halfmove && next.is_none();

    let diagnostic = if only_counters && !nothing_follows {
        (parsed.values.halfmove, parsed.values.fullmove) = (None, None);
        let fault = if fields.len() == 2 {
            Fault::from(MissingField::OperationsForCounters {})
        } else {
            Fault::from(MissingField::MissingFields { fields })
        };
        Diagnostic::new(fault, place)
    } else if fields == [FieldName::EnPassant]
        && next.is_some()
        && parsed.values.castling.is_some_and(|rights| rights.is_empty())
    {
        parsed.values.castling = None;
        Diagnostic::new(Fault::from(MissingField::MissingCastlingOrEnPassant {}), place)
    } else {
        let diagnostic = Diagnostic::new(Fault::from(MissingField::MissingFields { fields }), place);
        match parsed.values.fullmove.filter(|_| only_counters) {
            Some(_) if first == FieldName::Halfmove => diagnostic.replaced_by(" 0 1"),
            Some(fullmove) => diagnostic.replaced_by(format!(" {fullmove}")),
            None => diagnostic,
        }
    };
    parsed.diagnostics.push(diagnostic);
}
