//! Taking the packaging off, a layer at a time.

use super::package::{Content, Package};
use super::{address, code, game, label};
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
    let Package { span, escapes, .. } = peel(source, span, in_quotes);
    (game::tag_value(span.of(source)).map_or(span, |value| value.shifted(span.start)), escapes)
}

/// What is under all the packaging of pasted text, but for PGN.
pub(super) fn peel_pasted(source: &[u8], span: Span) -> Package {
    peel(source, span, |text| code::string_literal(text).or_else(|| in_quotes(text)))
}

/// `quoted` finds the text within one layer of quotes.
fn peel(source: &[u8], span: Span, quoted: impl Fn(&[u8]) -> Option<Span>) -> Package {
    let mut package = Package::new(Content::Fen, span);
    for _ in 0..MOST_LAYERS {
        let span = trim(source, package.span);
        package.span = span;
        if let Some(address) = address::open(source, span) {
            return Package { moves: package.moves, omission: package.omission, ..address };
        } else if let Some(inner) = quoted(span.of(source)) {
            package.span = inner.shifted(span.start);
        } else if let Some(labelled) = label::open(source, span) {
            package = labelled;
            if package.content == Content::Start {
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
