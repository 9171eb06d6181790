//! A pasted PGN tag, header or game.

use super::game_name::game_named;
use super::package::{Content, Package};
use super::pgn::{self, PgnGame};
use super::several::boards;
use crate::game::{MoveNotation, Opening, holds_a_move, opening};
use crate::grammar::{Escapes, Moves};
use crate::text::Span;

/// The value of the `[FEN "..."]` tag that `bytes` starts with. Nothing is trimmed, since PGN readers do not trim.
pub(super) fn tag_value(bytes: &[u8]) -> Option<Span> {
    pgn::tag(bytes, 0).filter(|tag| tag.name.of(bytes).eq_ignore_ascii_case(b"fen")).map(|tag| tag.value)
}

/// Whether `text` starts, after any comments, with a tag or with `1.` and a move that White can open with.
pub(crate) fn starts_game(text: &[u8]) -> bool {
    let starts_with_comment = matches!(text.first(), Some(b';' | b'{' | b'%'));
    let tags_follow = || pgn::games(text, 0).find(|section| !section.is_blank()).is_some_and(|game| game.tags > 0);
    pgn::tag(text, 0).is_some() || opening(text) == Some(Opening::Numbered) || starts_with_comment && tags_follow()
}

/// Whether `text` is the moves of a game with no numbers, such as `e4 e5 Nf3`.
pub(crate) fn is_move_list(text: &[u8]) -> bool {
    opening(text) == Some(Opening::Unnumbered)
}

/// What the PGN in `span` of `source` holds. `escapes` are those of the cell or string that it stands in.
pub(super) fn open(source: &[u8], span: Span, escapes: Escapes) -> Package {
    let text = &source[..span.end];
    // Words after a result are a remark, and no further game.
    let is_game = |game: &PgnGame| game.tags > 0 || starts_game(game.span.of(text));
    let sections: Vec<PgnGame> = pgn::games(text, span.start).collect();
    let games: Vec<&PgnGame> = sections.iter().filter(|section| is_game(section)).collect();
    let fens: Vec<Span> = sections.iter().flat_map(|section| fens_of(text, section)).collect();
    match (&fens[..], &games[..]) {
        ([_, second, ..], _) => Package::new(Content::SeveralFens(fens.len() as u32), *second),
        (_, [_, second, ..]) => Package::new(Content::SeveralGames(games.len() as u32), first_line(text, second.span)),
        // A FEN that stands bare among the moves is not where the game starts, and must not pass unread.
        (_, [game]) if game.fen.is_some() || fens.is_empty() => one_game(text, game, escapes),
        _ => Package::new(Content::TagsWithoutFen, first_line(text, span)),
    }
}

/// The game's `FEN` tag, and any board in its movetext outside the comments.
fn fens_of(text: &[u8], game: &PgnGame) -> Vec<Span> {
    let mut fens = Vec::from_iter(game.fen);
    let mut start = game.movetext.start;
    for stretch in game.movetext.of(text).split_inclusive(|&byte| matches!(byte, b'{' | b'}')) {
        if !stretch.ends_with(b"}") {
            fens.extend(boards(stretch).map(|board| board.shifted(start)));
        }
        start += stretch.len();
    }
    fens
}

fn one_game(text: &[u8], game: &PgnGame, escapes: Escapes) -> Package {
    let variant = game.variant.and_then(|name| game_named(name.of(text)));
    // Moves after the result are not played, but the replay must see them to say so.
    let end = if holds_a_move(&text[game.span.end..]) { text.len() } else { game.movetext.end };
    let movetext = trimmed(text, Span::new(game.movetext.start, end));
    let moves = game.has_movetext.then_some(Moves { span: movetext, notation: MoveNotation::Pgn });
    // One tag alone is a stray line, and a Chess960 game has no one start.
    let is_from_the_start = (game.has_movetext || game.tags > 1) && variant.is_none() && !is_set_up(text, game);
    let (content, span) = match game.fen {
        Some(value) => (Content::Fen, without_escaped_quotes(text, value, escapes)),
        None if is_from_the_start => (Content::Start, first_line(text, game.span)),
        None => (Content::TagsWithoutFen, first_line(text, game.span)),
    };
    Package { game: variant, moves, ..Package::new(content, span) }
}

/// Whether a `SetUp` tag says that the game starts from a position of its own.
fn is_set_up(text: &[u8], game: &PgnGame) -> bool {
    let header = Span::new(game.span.start, game.movetext.start);
    let mut tags = memchr::memchr_iter(b'[', header.of(text)).filter_map(|at| pgn::tag(text, header.start + at));
    tags.any(|tag| tag.name.of(text).eq_ignore_ascii_case(b"SetUp") && tag.value.of(text) == b"1")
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

fn first_line(text: &[u8], span: Span) -> Span {
    let length = memchr::memchr2(b'\n', b'\r', span.of(text)).unwrap_or(span.len());
    trimmed(text, Span::sized(span.start, length))
}

fn trimmed(text: &[u8], span: Span) -> Span {
    let rest = span.of(text).trim_ascii_start();
    Span::sized(span.end - rest.len(), rest.trim_ascii_end().len())
}
