//! The one reader of UCI's `position` command: in a paste, in a log and in source code.
//!
//! It finds where the parts lie. The FEN is left to its grammar, and the moves to [`uci`](super::uci).

use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::pgn::is_line_end;
use super::san::r#move;
use super::uci::{moves, words};
use crate::text::Span;

const KEYWORD: &str = "position";
const QUOTES: &[u8] = b"\"'`";
/// What closes a command that stands within a line of code, markup or prose.
const CLOSERS: &[u8] = b"\\,;<)";
/// How far back on its line the quote that opens a command's string is looked for.
const LONGEST_PREFIX: usize = 256;
/// A FEN has four to six fields.
const FEN_WORDS: std::ops::RangeInclusive<usize> = 4..=6;
/// A word with this many slashes is meant as a board. A date has two.
const FEWEST_SLASHES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Command {
    /// From its first word to its last.
    pub(crate) span: Span,
    pub(crate) start: Start,
    pub(crate) moves: Option<Span>,
    pub(crate) missing_keyword: Option<MissingKeyword>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    /// The word `startpos`.
    Usual(Span),
    /// The text of the FEN, which may be empty.
    Fen(Span),
}

/// A word that a command lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MissingKeyword {
    /// `fen`, which belongs here.
    Fen(Span),
    /// `moves`, before or in place of the word that is here.
    Moves(Span),
}

/// Each command that starts within `line` of `text`. Its moves may go on over later lines.
pub(crate) fn commands(text: &[u8], line: Span) -> impl Iterator<Item = Command> {
    // Without its first letter, which may be a capital.
    static FINDER: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new(&KEYWORD[1..]));
    let keywords = FINDER.find_iter(line.of(text)).filter(|&at| at > 0);
    let mut done = line.start;
    keywords.filter_map(move |at| {
        let at = Some(line.start + at - 1).filter(|&at| at >= done)?;
        let before = &text[line.start.max(at.saturating_sub(LONGEST_PREFIX))..at];
        let command = Command::at(text, at, before.rsplit(|&byte| is_line_end(byte)).next()?)?;
        done = command.span.end;
        Some(command)
    })
}

/// Whether a line that starts with `text` goes on with the moves of a command on the line before.
pub(crate) fn continues_command(text: &[u8]) -> bool {
    let word = text.split(u8::is_ascii_whitespace).find(|word| !word.is_empty()).unwrap_or_default();
    word == b"moves" || looks_like_a_move(word)
}

/// Whether `word` is meant as a move, whether or not UCI spells it so.
fn looks_like_a_move(word: &[u8]) -> bool {
    let starts_with_square =
        matches!(word, [b'a'..=b'h', b'1'..=b'8', ..]) && word.iter().all(u8::is_ascii_alphanumeric);
    starts_with_square || r#move(word).is_ok_and(|(rest, _)| matches!(rest, b"" | b"+" | b"#") && word != b"--")
}

fn is_uci_move(word: &[u8]) -> bool {
    matches!(moves(word).next(), Some((Some(_), _)))
}

impl Command {
    /// `command = *blank ( %s"position" / %s"Position" ) 1*blank start [ 1*blank %s"moves" *( 1*blank uci-move ) ] *blank`
    ///
    /// `start = "startpos" / "fen" [ ":" ] *( 1*blank word )`
    ///
    /// The command whose first word is at `at`, with `before` ahead of it on its line. Within other text it must be
    /// plainly one, since prose speaks of positions too.
    fn at(text: &[u8], at: usize, before: &[u8]) -> Option<Command> {
        let starts_line = matches!(before.trim_ascii(), b"" | b"\xef\xbb\xbf");
        let rest = text[at..].strip_prefix(b"position").or(text[at..].strip_prefix(b"Position"))?;
        rest.first().filter(|byte| byte.is_ascii_whitespace())?;
        let second = words(rest).next()?.shifted(at + KEYWORD.len());
        let begins = |word: &str| {
            text[second.start..].get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word.as_bytes()))
        };
        let is_board = starts_line && memchr::memchr_iter(b'/', second.of(text)).count() >= FEWEST_SLASHES;
        let is_fen = [&b"fen"[..], b"fen:"].iter().any(|word| second.of(text).eq_ignore_ascii_case(word))
            && (starts_line || has_board_or_move(&text[second.end..]));
        if !begins("startpos") && !is_fen && !is_board {
            return None;
        }

        let end =
            if starts_line { end_of_lines(text, second.start) } else { end_within_line(text, second.start, before) };
        let keyword = Span::new(second.start, second.end.min(end));
        let command = if keyword.of(text).eq_ignore_ascii_case(b"startpos") {
            Command::from_startpos(&text[..end], keyword)
        } else if is_fen {
            Command::from_fen(&text[..end], keyword.end)
        } else if is_board {
            let missing_keyword = Some(MissingKeyword::Fen(Span::point(second.start)));
            Command { missing_keyword, ..Command::from_fen(&text[..end], second.start) }
        } else {
            return None;
        };
        Some(Command { span: Span::new(at, command.span.end), ..command })
    }

    /// What follows `startpos`, up to the end of `text`.
    fn from_startpos(text: &[u8], startpos: Span) -> Command {
        let next = words(&text[startpos.end..]).next().map(|word| word.shifted(startpos.end));
        Command::with_moves(text, Start::Usual(startpos), startpos, next)
    }

    /// The FEN at `at` and its moves, up to the end of `text`.
    pub(crate) fn from_fen(text: &[u8], at: usize) -> Command {
        let all = || words(&text[at..]).map(|word| word.shifted(at));
        let stands_for_keyword = |word: &[u8]| is_like_the_keyword(word) || is_uci_move(word) && word != b"0000";
        let ends_fen = |&(index, word): &(usize, Span)| {
            word.of(text) == b"moves" || FEN_WORDS.contains(&index) && stands_for_keyword(word.of(text))
        };
        let next = all().enumerate().find(ends_fen).map(|(_, word)| word);
        let fen = trimmed(text, Span::new(at, next.map_or(text.len(), |word| word.start)));
        let fen = if fen.is_empty() { Span::point(at) } else { fen };
        Command::with_moves(text, Start::Fen(fen), fen, next)
    }

    /// `next` is the word after `position`, where `moves` belongs.
    fn with_moves(text: &[u8], start: Start, position: Span, next: Option<Span>) -> Command {
        let Some(next) = next else { return Command { span: position, start, moves: None, missing_keyword: None } };
        let first_move = if is_like_the_keyword(next.of(text)) { next.end } else { next.start };
        let is_meant = first_move == next.end || looks_like_a_move(next.of(text));
        Command {
            span: trimmed(text, Span::new(position.start, text.len())),
            start,
            moves: Some(trimmed(text, Span::new(first_move, text.len()))).filter(|moves| is_meant && !moves.is_empty()),
            missing_keyword: (next.of(text) != b"moves").then_some(MissingKeyword::Moves(next)),
        }
    }
}

/// Whether the text after `fen` starts with something like a board, or soon has a move.
fn has_board_or_move(text: &[u8]) -> bool {
    let mut first_words = words(text).take(*FEN_WORDS.end() + 2).map(|word| word.of(text)).peekable();
    first_words.peek().is_some_and(|first| first.contains(&b'/'))
        || first_words.skip_while(|&word| word != b"moves").nth(1).is_some_and(is_uci_move)
}

fn is_like_the_keyword(word: &[u8]) -> bool {
    word.get(.."move".len()).is_some_and(|start| start.eq_ignore_ascii_case(b"move"))
}

/// The end of the line that holds `at`, and of each later one that goes on with moves.
fn end_of_lines(text: &[u8], at: usize) -> usize {
    let line_end =
        |from: usize| memchr::memchr2(b'\n', b'\r', &text[from..]).map_or(text.len(), |length| from + length);
    let mut end = line_end(at);
    while continues_command(&text[end..]) {
        end = line_end(text.len() - text[end..].trim_ascii_start().len());
    }
    end
}

/// The same for a command with `before` ahead of it: the end of its string, or punctuation that no move follows.
fn end_within_line(text: &[u8], at: usize, before: &[u8]) -> usize {
    let move_follows = |rest: &[u8]| {
        let word = rest.trim_ascii_start().split(|byte| !byte.is_ascii_alphanumeric()).next();
        word.is_some_and(is_uci_move)
    };
    let closes = |end: usize| match text[end..] {
        [b'\\', b'/', ..] => false,
        [byte, ref rest @ ..] if CLOSERS.contains(&byte) => !move_follows(rest),
        [byte, ..] => QUOTES.contains(&byte) && before.contains(&byte),
        [] => true,
    };
    match (at..).find(|&end| closes(end) || is_line_end(text[end])) {
        Some(end) if closes(end) => end,
        _ => end_of_lines(text, at),
    }
}

fn trimmed(text: &[u8], span: Span) -> Span {
    let rest = span.of(text).trim_ascii_start();
    Span::sized(span.end - rest.len(), rest.trim_ascii_end().len())
}
