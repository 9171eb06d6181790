//! What introduces a FEN: an engine's command, the label that an engine prints, or a forum's tag.

use memchr::memchr_iter;

use super::package::{Content, Omission, Package};
use crate::game::{Command, MissingKeyword, MoveNotation, Start, commands};
use crate::grammar::Moves;
use crate::text::Span;

/// What the command or the label that `span` of `source` starts with holds.
pub(super) fn open(source: &[u8], span: Span) -> Option<Package> {
    let text = &source[..span.end];
    let first_word = Span::new(span.start, span.end.min(span.start + "position".len()));
    let command = commands(text, first_word).next();
    command.or_else(|| Some(Command::from_fen(text, span.start + label_length(span.of(text))?))).map(of_command)
}

/// The same for a command or a forum's tag further on, after the prefix of a log or after prose.
pub(super) fn find(source: &[u8], span: Span) -> Option<Span> {
    let command = commands(&source[..span.end], span).next().map(|command| command.span);
    command.or_else(|| within_forum_tags(span.of(source)).map(|inner| inner.shifted(span.start)))
}

fn of_command(Command { start, moves, missing_keyword, .. }: Command) -> Package {
    let package = match start {
        Start::Usual(word) => Package::new(Content::Start, word),
        Start::Fen(fen) => Package::new(Content::Fen, fen),
    };
    let omission = missing_keyword.map(|missing| match missing {
        MissingKeyword::Fen(span) => Omission::FenKeyword(span),
        MissingKeyword::Moves(span) => Omission::MovesKeyword(span),
    });
    Package { moves: moves.map(|span| Moves::of_game(span, MoveNotation::Uci)), omission, ..package }
}

/// The length of xboard's `setboard`, of `fen` or of `FEN:`, if `text` starts with one.
fn label_length(text: &[u8]) -> Option<usize> {
    let label = ["fen", "setboard"].into_iter().find(|label| starts_with(text, label))?;
    let next = *text.get(label.len())?;
    (next == b':' || next.is_ascii_whitespace()).then_some(label.len() + 1)
}

/// The text of `[fen]…[/fen]`, or the rest of the line after `[d]`.
fn within_forum_tags(text: &[u8]) -> Option<Span> {
    let tag_at = |at: usize| ["[fen]", "[d]"].into_iter().find(|tag| starts_with(&text[at..], tag));
    let start = memchr_iter(b'[', text).find_map(|at| Some(at + tag_at(at)?.len()))?;
    let start = text.len() - text[start..].trim_ascii_start().len();
    let ends = |&at: &usize| matches!(text[at..], [b'\n' | b'\r', ..] | [b'[', b'/', ..]);
    Some(Span::new(start, (start..text.len()).find(ends).unwrap_or(text.len())))
}

fn starts_with(text: &[u8], word: &str) -> bool {
    text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
}
