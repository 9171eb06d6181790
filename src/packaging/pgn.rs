//! The games of a PGN text and their tags, by the standard's tokens. The moves are only stepped over.
//!
//! What stands in a comment, on a `%` line or in another tag's value is no tag.

use memchr::{memchr_iter, memchr2};

use crate::grammar::starts_with_curly_quote;
use crate::text::Span;

/// How far the end of a `{` comment is looked for.
const LONGEST_COMMENT: usize = 1 << 20;
/// How far the end of a tag's value is looked for.
const LONGEST_VALUE: usize = 1 << 12;

/// One game, or a stretch of comments and blank lines before the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PgnGame {
    /// From its first token to the next game's.
    pub(crate) span: Span,
    /// The value of its `FEN` tag. Nothing is trimmed, since PGN readers do not trim.
    pub(crate) fen: Option<Span>,
    /// The value of its `Variant` tag.
    pub(crate) variant: Option<Span>,
    /// What follows the last tag.
    pub(crate) movetext: Span,
    pub(crate) tags: usize,
    /// Whether the movetext holds anything but comments.
    pub(crate) has_movetext: bool,
    /// Whether more text after the end could change where this game ends.
    pub(crate) unsettled: bool,
}

impl PgnGame {
    /// Whether this is only comments and blank lines.
    pub(crate) fn is_blank(&self) -> bool {
        self.tags == 0 && !self.has_movetext
    }
}

/// The games of `text` from `start` on. Their spans cover it without a gap.
pub(crate) fn games(text: &[u8], mut start: usize) -> impl Iterator<Item = PgnGame> {
    std::iter::from_fn(move || {
        let game = (start < text.len()).then(|| GameReader::new(text, start).read())?;
        start = game.span.end;
        Some(game)
    })
}

/// A tag pair.
#[derive(Clone, Copy)]
pub(crate) struct Tag {
    pub(crate) name: Span,
    pub(crate) value: Span,
    /// Where the text goes on.
    end: usize,
}

/// The tag whose `[` is at `at`. Its tokens may stand on several lines, and its quotes may be unbalanced.
pub(crate) fn tag(text: &[u8], at: usize) -> Option<Tag> {
    text.get(at).filter(|&&byte| byte == b'[')?;
    let name_start = skip_space(text, at + 1);
    let is_name = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
    let name = Span::sized(name_start, text[name_start..].iter().take_while(is_name).count());
    let opening = skip_space(text, name.end);
    let quoted = text.get(opening) == Some(&b'"');
    let bare_fen = opening > name.end && name.of(text).eq_ignore_ascii_case(b"fen");
    // Curly quotes stay in the value, so that the grammar can name them.
    if name.is_empty() || !(quoted || bare_fen || starts_with_curly_quote(&text[opening..])) {
        return None;
    }
    let start = opening + usize::from(quoted);
    let rest = &text[start..text.len().min(start + LONGEST_VALUE)];
    let value = Span::sized(start, value_length(rest));
    let after_quote = skip_space(text, value.end + usize::from(text.get(value.end) == Some(&b'"')));
    let end = if text.get(after_quote) == Some(&b']') { after_quote + 1 } else { after_quote };
    Some(Tag { name, value, end })
}

/// How much of `rest`, which follows an opening quote, is the value.
fn value_length(rest: &[u8]) -> usize {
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

fn is_space(byte: u8) -> bool {
    // With the NULs and end-of-file marks that pad some files.
    byte <= b' '
}

fn ends_word(byte: u8) -> bool {
    is_space(byte) || matches!(byte, b'{' | b';' | b'[' | b'(' | b')')
}

struct GameReader<'a> {
    text: &'a [u8],
    at: usize,
    game: PgnGame,
    has_event: bool,
    /// How many variations are open.
    depth: usize,
    has_result: bool,
}

impl<'a> GameReader<'a> {
    fn new(text: &'a [u8], start: usize) -> GameReader<'a> {
        let game = PgnGame { span: Span::point(start), movetext: Span::point(start), ..PgnGame::default() };
        GameReader { text, at: start, game, has_event: false, depth: 0, has_result: false }
    }

    fn read(mut self) -> PgnGame {
        while self.at < self.text.len() && self.take_token() {}
        (self.game.span.end, self.game.movetext.end) = (self.at, self.at);
        self.game.unsettled |= self.at == self.text.len();
        self.game
    }

    /// Takes one token, unless it starts the next game.
    fn take_token(&mut self) -> bool {
        let rest = &self.text[self.at..];
        match rest {
            [byte, ..] if is_space(*byte) => self.at += 1,
            [0xef, 0xbb, 0xbf, ..] => self.at += "\u{feff}".len(),
            [b'{', ..] => self.take_comment(),
            [b';', ..] => self.at += line_length(rest),
            [b'%', ..] if self.at_line_start() => self.at += line_length(rest),
            _ => match tag(self.text, self.at) {
                Some(tag) if self.starts_next_game(tag) => return false,
                Some(tag) => self.take_tag(tag),
                None if self.has_result || self.starts_again() => return false,
                None => self.take_word(),
            },
        }
        true
    }

    fn at_line_start(&self) -> bool {
        self.at == self.game.span.start || matches!(self.text[self.at - 1], b'\n' | b'\r')
    }

    /// Whether a line starts with White's first move again, as in a list of openings with no results.
    fn starts_again(&self) -> bool {
        let is_whites = |after: &[u8]| after.trim_ascii_start().first().is_some_and(u8::is_ascii_alphabetic);
        let is_first_move = self.text[self.at..].strip_prefix(b"1.").is_some_and(is_whites);
        is_first_move && self.game.has_movetext && self.depth == 0 && self.at_line_start()
    }

    fn is_named(&self, tag: Tag, name: &str) -> bool {
        tag.name.of(self.text).eq_ignore_ascii_case(name.as_bytes())
    }

    fn starts_next_game(&self, tag: Tag) -> bool {
        let after_leading_comments = self.game.tags == 0 && self.at > self.game.span.start;
        // Books of positions often have no movetext at all, and then only a second `Event` or `FEN` shows a new game.
        let repeated =
            self.has_event && self.is_named(tag, "Event") || self.game.fen.is_some() && self.is_named(tag, "FEN");
        let gap = &self.text[self.game.movetext.start..self.at];
        let after_blank_line = || self.game.fen.is_some() && memchr_iter(b'\n', gap).nth(1).is_some();
        self.game.has_movetext || after_leading_comments || repeated || after_blank_line() && self.fen_follows()
    }

    /// Whether the tags that start here hold a `FEN` tag.
    fn fen_follows(&self) -> bool {
        /// More than any real header has.
        const MOST_TAGS: usize = 64;
        let next = |previous: &Tag| tag(self.text, skip_space(self.text, previous.end));
        std::iter::successors(tag(self.text, self.at), next).take(MOST_TAGS).any(|tag| self.is_named(tag, "FEN"))
    }

    fn take_tag(&mut self, tag: Tag) {
        if self.is_named(tag, "FEN") {
            self.game.fen = Some(tag.value);
        } else if self.is_named(tag, "Variant") {
            self.game.variant = Some(tag.value);
        }
        self.has_event |= self.is_named(tag, "Event");
        self.game.tags += 1;
        (self.at, self.game.movetext.start) = (tag.end, tag.end);
    }

    fn take_word(&mut self) {
        let rest = &self.text[self.at..];
        let length = if ends_word(rest[0]) { 1 } else { rest.iter().take_while(|&&byte| !ends_word(byte)).count() };
        match &rest[..length] {
            b"(" => self.depth += 1,
            b")" => self.depth = self.depth.saturating_sub(1),
            b"1-0" | b"0-1" | b"1/2-1/2" | b"*" => self.has_result = self.depth == 0,
            _ => {}
        }
        self.game.has_movetext = true;
        self.at += length;
    }

    /// A comment runs to its `}`. One that is never closed ends at the next game's tags, so that it hides no game.
    fn take_comment(&mut self) {
        let start = self.at + 1;
        let rest = &self.text[start..self.text.len().min(start + LONGEST_COMMENT)];
        let next_brace = memchr2(b'{', b'}', rest);
        if let Some(closing) = next_brace.filter(|&at| rest[at] == b'}') {
            self.at = start + closing + 1;
            return;
        }
        self.game.unsettled |= next_brace.is_none() && rest.len() < LONGEST_COMMENT;
        let inside = &rest[..next_brace.unwrap_or(rest.len())];
        let starts_line = |&bracket: &usize| matches!(self.text[start + bracket - 1], b'\n' | b'\r');
        let next_tags = memchr_iter(b'[', inside).filter(starts_line).find(|&at| tag(self.text, start + at).is_some());
        self.game.has_movetext |= next_tags.is_some();
        // A `{` within a comment means nothing, so the comment goes on from there as if it started there.
        self.at = start + next_tags.unwrap_or(inside.len());
    }
}
