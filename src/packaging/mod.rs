//! What people paste around a FEN: whitespace, quotes, a PGN tag, a UCI command, a web address.

mod game_name;
pub(crate) mod resemblance;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::character::complete::{char, multispace0, multispace1, space0, space1};
use nom::combinator::{opt, recognize};

use crate::grammar::{Escapes, Form, Parsed};
use crate::text::{self, Span};

const QUOTES: [(&str, &str); 7] =
    [("\"", "\""), ("'", "'"), ("`", "`"), ("“", "”"), ("‘", "’"), ("„", "“"), ("«", "»")];

type Step<'a, T> = nom::IResult<&'a [u8], T>;

/// Reads `span` of `source` into `parsed` as one record, after removing any packaging.
#[inline]
pub(crate) fn read(parsed: &mut Parsed, source: &[u8], span: Span, form: Form) {
    if !parsed.read_clean(source, span, form) {
        let (inner, escapes) = unwrap(source, span);
        let escapes = if escapes == Escapes::None { form.escapes } else { escapes };
        parsed.read(source, inner, Form { escapes, ..form });
    }
}

/// The part of `span` that is the FEN's own text, and how that is escaped.
pub(crate) fn unwrap(source: &[u8], span: Span) -> (Span, Escapes) {
    let mut span = span;
    // Packaging nests, as in a quoted address after a label, but not deeply.
    for _ in 0..6 {
        span = trim(source, span);
        let bytes = span.of(source);
        if let Some(value) = tag_value(bytes) {
            return (value.shifted(span.start), Escapes::None);
        } else if let Some(fen) = in_address(bytes) {
            return (fen.shifted(span.start), Escapes::Url);
        }
        let Some(inner) = in_quotes(bytes).or_else(|| after_label(bytes)) else { break };
        span = inner.shifted(span.start);
    }
    (span, Escapes::None)
}

fn trim(source: &[u8], span: Span) -> Span {
    let bytes = span.of(source);
    if bytes.first().is_none_or(u8::is_ascii_graphic) && bytes.last().is_none_or(u8::is_ascii_graphic) {
        return span;
    }
    let mut solid = text::chars(bytes).filter(|(_, c)| !c.is_whitespace()).map(|(span, _)| span);
    let Some(first) = solid.next() else { return Span::point(span.start) };
    Span::new(first.start, solid.last().unwrap_or(first).end).shifted(span.start)
}

fn in_quotes(bytes: &[u8]) -> Option<Span> {
    QUOTES.iter().find_map(|(open, close)| {
        let inner = bytes.strip_prefix(open.as_bytes())?.strip_suffix(close.as_bytes())?;
        Some(Span::sized(open.len(), inner.len()))
    })
}

/// The value of the `[FEN "..."]` tag that `bytes` starts with. Nothing is trimmed, since PGN readers do not trim.
pub(crate) fn tag_value(bytes: &[u8]) -> Option<Span> {
    let quote = alt((recognize((space0, char('"'))), space1));
    let opening: Step<'_, _> = (char('['), space0, tag_no_case("FEN"), quote).parse(bytes);
    let (value, _) = opening.ok()?;
    let unclosed = || value.strip_suffix(b"]").unwrap_or(value).len();
    Some(Span::sized(bytes.len() - value.len(), memchr::memchr(b'"', value).unwrap_or_else(unclosed)))
}

/// What follows `position fen`, `fen` or `FEN:`, up to `moves`.
fn after_label(bytes: &[u8]) -> Option<Span> {
    let label = (
        opt((tag("position"), multispace1)),
        tag_no_case("fen"),
        alt((recognize((char(':'), multispace0)), multispace1)),
    );
    let parsed: Step<'_, _> = recognize(label).parse(bytes);
    let (rest, label) = parsed.ok()?;
    let moves =
        memchr::memmem::find_iter(rest, "moves").find(|&at| rest[..at].last().is_some_and(u8::is_ascii_whitespace));
    Some(Span::sized(label.len(), moves.unwrap_or(rest.len())))
}

/// The FEN within the web address that `bytes` starts with: a `fen` parameter, or any part that looks like a board.
fn in_address(bytes: &[u8]) -> Option<Span> {
    let scheme: Step<'_, _> = alt((tag_no_case("https://"), tag_no_case("http://"))).parse(bytes);
    let rest = scheme.map_or(bytes, |(rest, _)| rest);
    let host = &rest[..rest.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b".-:".contains(byte)).count()];
    if rest.len() == bytes.len() && ![b".org", b".com", b".net"].iter().any(|suffix| host.ends_with(*suffix)) {
        return None;
    }
    let mut start = bytes.len() - rest.len() + host.len();
    for part in bytes[start..].split(|byte| b"?&#=".contains(byte)) {
        let named = start >= 4 && bytes[start - 4..start].eq_ignore_ascii_case(b"fen=");
        let skipped = if named { 0 } else { resemblance::skip_path(part) };
        if named || resemblance::board_slashes(&part[skipped..], Escapes::Url).is_some_and(|slashes| slashes >= 3) {
            return Some(Span::new(start + skipped, start + part.len()));
        }
        start += part.len() + 1;
    }
    None
}
