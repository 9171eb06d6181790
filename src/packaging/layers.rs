//! Taking the packaging off, a layer at a time.

use super::command::{self, Command};
use super::package::{Content, Package};
use super::{address, code, game};
use crate::grammar::Escapes;
use crate::text::{self, Span};

/// Packaging nests, as in a quoted address after a label, but not deeply.
const MOST_LAYERS: usize = 6;

const QUOTES: [(&str, &str); 7] =
    [("\"", "\""), ("'", "'"), ("`", "`"), ("“", "”"), ("‘", "’"), ("„", "“"), ("«", "»")];

/// The part of `span` that is the FEN's own text, and how that is escaped.
///
/// This serves to tell what kind of input there is. So it looks neither into code nor past the first PGN tag: a file of
/// calls is source code, and a cell that holds a game is no FEN.
pub(crate) fn unwrap(source: &[u8], span: Span) -> (Span, Escapes) {
    let Package { span, escapes, .. } = peel(source, span, in_quotes, command::read);
    (game::tag_value(span.of(source)).map_or(span, |value| value.shifted(span.start)), escapes)
}

/// What is under all the packaging of pasted text, but for PGN.
pub(super) fn peel_pasted(source: &[u8], span: Span) -> Package {
    let quoted = |text: &[u8]| code::string_literal(text).or_else(|| in_quotes(text));
    let command = |source: &[u8], span| command::read_near_miss(source, span).or_else(|| command::read(source, span));
    peel(source, span, quoted, command)
}

/// `quoted` finds the text within one layer of quotes, and `command` reads an engine's command.
fn peel(
    source: &[u8],
    span: Span,
    quoted: impl Fn(&[u8]) -> Option<Span>,
    command: impl Fn(&[u8], Span) -> Option<Command>,
) -> Package {
    let mut package = Package::new(Content::Fen, span);
    for _ in 0..MOST_LAYERS {
        let span = trim(source, package.span);
        package.span = span;
        if let Some(address) = address::open(source, span) {
            return Package { moves: package.moves, missing_keyword: package.missing_keyword, ..address };
        } else if let Some(inner) = quoted(span.of(source)) {
            package.span = inner.shifted(span.start);
        } else if let Some(Command { content, argument, moves, missing_keyword }) = command(source, span) {
            package = Package { moves, missing_keyword, ..Package::new(content, argument) };
            if content == Content::Start {
                break;
            }
        } else {
            break;
        }
    }
    package
}

/// `span` without the whitespace around it, of any script.
pub(super) fn trim(source: &[u8], span: Span) -> Span {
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
