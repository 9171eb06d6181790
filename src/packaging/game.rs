//! A pasted PGN tag, header or game.

use super::game_name::game_named;
use super::package::{Content, Omission, Package};
use super::several::boards;
use crate::game::{MoveNotation, Opening, Section, Tag, comments, holds_a_move, opening, sections};
use crate::grammar::{Escapes, Moves};
use crate::text::Span;

/// The value of the `[FEN "..."]` tag that `bytes` starts with.
pub(super) fn tag_value(bytes: &[u8]) -> Option<Span> {
    Tag::at(bytes, 0).filter(|tag| tag.is_named("FEN", bytes)).map(|tag| tag.value)
}

/// Whether a section of `text` is surely PGN: it has a tag, or starts with `1.` and a move that White can open with.
pub(crate) fn is_surely_pgn(section: &Section, text: &[u8]) -> bool {
    section.tags > 0 || opening(section.span.of(text)) == Some(Opening::Numbered)
}

/// Whether `text` starts with a game, after any comments.
pub(super) fn starts_game(text: &[u8]) -> bool {
    sections(text, 0)
        .find(|section| section.is_game || section.has_movetext)
        .is_some_and(|first| is_surely_pgn(&first, text))
}

/// Whether a game follows the prose that `text` starts with, and that prose holds no board.
pub(super) fn follows_prose(text: &[u8]) -> bool {
    let first = sections(text, 0).find(|section| section.is_game);
    first.is_some_and(|game| is_surely_pgn(&game, text) && boards(&text[..game.span.start]).next().is_none())
}

/// Whether `text` is the moves of a game with no numbers, such as `e4 e5 Nf3`.
pub(crate) fn is_move_list(text: &[u8]) -> bool {
    opening(text) == Some(Opening::Unnumbered)
}

/// What the PGN in `span` of `source` holds. `escapes` are those of the cell or string that it stands in.
pub(super) fn open(source: &[u8], span: Span, escapes: Escapes) -> Package {
    let text = &source[..span.end];
    let sections: Vec<Section> = sections(text, span.start).collect();
    let games: Vec<&Section> = sections.iter().filter(|section| is_surely_pgn(section, text)).collect();
    let fens: Vec<Span> = sections.iter().flat_map(|section| fens_of(text, section)).collect();
    match (&fens[..], &games[..]) {
        ([_, second, ..], _) => Package::new(Content::SeveralFens(fens.len() as u32), *second),
        (_, [_, second, ..]) => Package::new(Content::SeveralGames(games.len() as u32), first_line(text, second.span)),
        // A FEN that stands bare among the moves is not where the game starts, and must not pass unread.
        (_, [game]) if game.fen.is_some() || fens.is_empty() => one_game(text, game, escapes),
        _ => Package::new(Content::TagsWithoutFen, first_line(text, span)),
    }
}

/// The section's `FEN` tag, and any board in its movetext outside the comments.
fn fens_of(text: &[u8], section: &Section) -> Vec<Span> {
    let movetext = section.movetext.of(text);
    let mut comments = comments(movetext).peekable();
    let bare = boards(movetext).filter(|board| {
        while comments.next_if(|comment| comment.end <= board.start).is_some() {}
        comments.peek().is_none_or(|comment| board.start < comment.start)
    });
    section
        .fen
        .map(|tag| tag.value)
        .into_iter()
        .chain(bare.map(|board| board.shifted(section.movetext.start)))
        .collect()
}

fn one_game(text: &[u8], game: &Section, escapes: Escapes) -> Package {
    let variant = game.variant.and_then(|name| game_named(name.of(text)));
    // Moves after the result are not played, but the replay must see them to say so.
    let end = if holds_a_move(&text[game.span.end..]) { text.len() } else { game.movetext.end };
    let movetext = trimmed(text, Span::new(game.movetext.start, end));
    let moves = game.has_movetext.then_some(Moves::of_game(movetext, MoveNotation::Pgn));
    // One tag alone is a stray line, and a Chess960 game has no one start.
    let is_from_the_start = (game.has_movetext || game.tags > 1) && variant.is_none() && !game.is_set_up;
    let (content, span) = match game.fen {
        Some(tag) => (Content::Fen, without_escaped_quotes(text, tag.value, escapes)),
        None if is_from_the_start => (Content::Start, first_line(text, game.span)),
        None => (Content::TagsWithoutFen, first_line(text, game.span)),
    };
    let unclosed = game.fen.filter(|tag| tag.lacks_closing_quote);
    let omission = unclosed.map(|tag| Omission::ClosingQuote(Span::point(tag.value.end)));
    Package { game: variant, moves, omission, ..Package::new(content, span) }
}

/// In a cell or a JSON string the tag's quotes are escaped, and half of each is taken for part of the value.
fn without_escaped_quotes(text: &[u8], value: Span, escapes: Escapes) -> Span {
    let (opening, closing): (&[u8], &[u8]) = match escapes {
        Escapes::Csv => (b"\"", b"\""),
        Escapes::Json => (b"\\\"", b"\\"),
        Escapes::None | Escapes::Url => return value,
    };
    let inner = value.of(text).strip_prefix(opening).and_then(|rest| rest.strip_suffix(closing));
    inner.map_or(value, |inner| Span::sized(value.start + opening.len(), inner.len()))
}

pub(crate) fn first_line(text: &[u8], span: Span) -> Span {
    let span = trimmed(text, span);
    let length = memchr::memchr2(b'\n', b'\r', span.of(text)).unwrap_or(span.len());
    trimmed(text, Span::sized(span.start, length))
}

fn trimmed(text: &[u8], span: Span) -> Span {
    let rest = span.of(text).trim_ascii_start();
    Span::sized(span.end - rest.len(), rest.trim_ascii_end().len())
}
