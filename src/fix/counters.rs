//! Moving the counters between fields and EPD operations.

use super::{Counters, Edits};
use crate::check::Report;
use crate::fen::{Fen, FieldName};
use crate::grammar::{self, Bounds, Escapes, epd};
use crate::text::{self, Span};

/// What the text around a record allows of its counters.
#[derive(Clone, Copy)]
pub(super) struct Room {
    /// Whether it is certain that no counters follow the record, out of sight.
    can_add: bool,
    /// Whether its reader takes four fields.
    can_drop: bool,
    /// Whether its reader takes EPD operations.
    can_have_operations: bool,
}

impl Room {
    pub(super) fn around(report: &Report<'_>) -> Room {
        /// Enough for the longest label, with its quotes.
        const LOOK_BACK: usize = 24;
        let (source, parsed) = (report.source, &report.parsed);
        let before = &source[parsed.span.start.saturating_sub(LOOK_BACK)..parsed.span.start];
        let before = text::decode(before).to_lowercase();
        let label = before.trim_end_matches("u0022").trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && c != '/');
        let needs_six = ["[fen", "position fen", "setboard"].iter().any(|name| label.ends_with(name));
        Room {
            can_add: parsed.form.bounds != Bounds::Open || source[parsed.end..].iter().all(|&byte| byte <= b' '),
            can_drop: !needs_six,
            can_have_operations: label.is_empty() && parsed.form.escapes != Escapes::Url,
        }
    }
}

/// There is no room for the counters where they were asked for.
pub(super) struct NoRoom;

/// What should follow the fourth field: the counters in their new place, and then the tail as it was.
/// `None` where they are in place already.
pub(super) fn moved(report: &Report<'_>, fen: &Fen, to: Counters, room: Room) -> Result<Option<Vec<u8>>, NoRoom> {
    let (source, parsed) = (report.source, &report.parsed);
    let has_six_fields = parsed.has(FieldName::Fullmove) && parsed.field(FieldName::Fullmove).end <= parsed.span.end;
    // As written, so that a move number of 0 that was allowed stays.
    let counter = |name: FieldName, value: u32| match parsed.field(name).of(source) {
        b"0" => 0,
        _ => value,
    };
    let (halfmove, fullmove) = (fen.halfmove, counter(FieldName::Fullmove, fen.fullmove));
    let space = parsed.form.escapes.space(parsed.span.of(source));
    let counters = match to {
        Counters::Fields if has_six_fields => return Ok(None),
        Counters::Operations if !has_six_fields => return Ok(None),
        Counters::Fields if room.can_add => format!("{space}{halfmove}{space}{fullmove}"),
        Counters::Operations if room.can_have_operations => format!(" hmvc {halfmove}; fmvn {fullmove};"),
        Counters::Dropped if room.can_drop => String::new(),
        _ => return Err(NoRoom),
    };

    let tail = tail_without_counters(report);
    let would_read_as_counter = tail.trim_ascii_start().first().is_some_and(|&byte| grammar::begins_counters(byte));
    let starts_column = matches!(tail.first(), Some(b'\t' | b'|'));
    let joint: &[u8] = match tail.first() {
        _ if counters.is_empty() && would_read_as_counter && !starts_column => b";",
        None | Some(b' ' | b'\t' | b';' | b'|') => b"",
        Some(_) => b" ",
    };
    Ok(Some([counters.as_bytes(), joint, &tail].concat()))
}

fn tail_without_counters(report: &Report<'_>) -> Vec<u8> {
    let tail = Span::new(report.parsed.span.end, report.parsed.end);
    let mut removals = Edits::default();
    for operation in epd::counter_operations(report.source, tail, report.parsed.form.escapes) {
        removals.put(Span::sized(operation.span.start - tail.start, operation.span.len()), b"");
    }
    removals.applied_to(tail.of(report.source))
}
