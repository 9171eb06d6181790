//! A tag pair of PGN, as loosely as files write it.

use memchr::{memchr_iter, memchr2, memchr3};

use crate::text::Span;

/// How far the end of a value is looked for.
const LONGEST_VALUE: usize = 1 << 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tag {
    /// From its `[` to where the text goes on.
    pub(crate) span: Span,
    name: Span,
    /// Nothing is trimmed, since PGN readers do not trim.
    pub(crate) value: Span,
    /// Whether a quote opens the value and none closes it, so that its end may be lost.
    pub(crate) lacks_closing_quote: bool,
}

impl Tag {
    /// The tag whose `[` is at `at`. Its tokens may stand on several lines, and its quotes may be unbalanced.
    pub(crate) fn at(text: &[u8], at: usize) -> Option<Tag> {
        text.get(at).filter(|&&byte| byte == b'[')?;
        let name_start = skip_space(text, at + 1);
        let is_name = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
        let name = Span::sized(name_start, text[name_start..].iter().take_while(is_name).count());
        let opening = skip_space(text, name.end);
        let is_quoted = text.get(opening) == Some(&b'"');
        let is_bare_fen = || opening > name.end && name.of(text).eq_ignore_ascii_case(b"fen");
        // Curly quotes stay in the value, so that the grammar can name them.
        let is_curly = || ["“", "”", "„"].iter().any(|quote| text[opening..].starts_with(quote.as_bytes()));
        if name.is_empty() || !(is_quoted || is_bare_fen() || is_curly()) {
            return None;
        }
        let start = opening + usize::from(is_quoted);
        let value = Span::sized(start, value_length(&text[start..text.len().min(start + LONGEST_VALUE)]));
        let has_closing_quote = text.get(value.end) == Some(&b'"');
        let after_quote = value.end + usize::from(has_closing_quote);
        let bracket = skip_space(text, after_quote);
        let end = if text.get(bracket) == Some(&b']') { bracket + 1 } else { after_quote };
        Some(Tag { span: Span::new(at, end), name, value, lacks_closing_quote: is_quoted && !has_closing_quote })
    }

    pub(crate) fn is_named(self, name: &str, text: &[u8]) -> bool {
        self.name.of(text).eq_ignore_ascii_case(name.as_bytes())
    }
}

/// How much of `rest`, which follows an opening quote, is the value.
fn value_length(rest: &[u8]) -> usize {
    // Nearly every value ends at its first quote.
    let first = memchr3(b'"', b'\n', b'\r', rest).unwrap_or(0);
    if rest[first..].starts_with(b"\"]") && !rest[..first].ends_with(b"\\") {
        return first;
    }
    let closes_tag = |&quote: &usize| rest.get(skip_space(rest, quote + 1)) == Some(&b']');
    let is_escaped = |quote: usize| rest[..quote].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1;
    let line = &rest[..line_length(rest)];
    // Unescaped quotes within a name are common, and so is a backslash that escapes nothing, as in `"C:\"`.
    let on_this_line = memchr_iter(b'"', line)
        .filter(closes_tag)
        .find(|&quote| !is_escaped(quote))
        .or_else(|| memchr_iter(b'"', line).rfind(closes_tag));
    let on_a_later_line = || memchr2(b'"', b'[', rest).filter(|&at| rest[at] == b'"').filter(closes_tag);
    let unclosed = || memchr2(b'"', b']', line).unwrap_or(line.len());
    on_this_line.or_else(on_a_later_line).unwrap_or_else(unclosed)
}

fn skip_space(text: &[u8], at: usize) -> usize {
    text.len() - text[at..].trim_ascii_start().len()
}

fn line_length(text: &[u8]) -> usize {
    memchr2(b'\n', b'\r', text).unwrap_or(text.len())
}
