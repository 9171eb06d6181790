//! How well the sample reads as PGN.

use super::source_code::is_code;
use super::{Candidate, Sample, Trial};
use crate::packaging::pgn::{PgnGame, games, tag};
use crate::records::layout::Container;
use crate::records::stream::is_skipped;
use crate::text::Span;

pub(super) fn candidate(sample: &Sample<'_>) -> Option<Candidate> {
    let bytes = sample.bytes();
    if !sample.lines().any(|line| line.starts_with(b"[") || starts_with_first_move(line)) {
        return None;
    }
    let all: Vec<PgnGame> = games(bytes, sample.bom).collect();
    let real: Vec<Span> = all.iter().filter(|game| is_real(game, bytes)).map(|game| game.span).collect();
    let first = all.iter().find(|game| !game.is_blank())?;
    let trial = Trial::of(sample, sample.layout(Container::Pgn));
    // What starts with a tag is PGN, whatever its comments quote. Otherwise it may be a text that quotes games.
    if first.tags == 0 {
        let is_tag = |line: &&[u8]| tag(line, 0).is_some();
        let others: Vec<&[u8]> = sample.lines().filter(|line| !is_tag(line)).collect();
        let is_program = others.iter().filter(|line| is_code(line) && !line.ends_with(b"{")).nth(1).is_some();
        if real.is_empty() || is_program || trial.misses_too_much(&others) {
            return None;
        }
    }
    Some(Candidate { trial, declared: false, explained: sample.content.len() - sample.outside(&real).len() })
}

/// Whether it is comments, starts with a regular tag or starts with move 1. A table doubles the quotes of its PGN cells.
fn is_real(game: &PgnGame, bytes: &[u8]) -> bool {
    match tag(bytes, game.span.start) {
        Some(first) => !matches!(first.value.of(bytes), [b'"', .., b'"']),
        None => game.is_blank() || starts_with_first_move(after_comment_lines(game.span.of(bytes))),
    }
}

fn after_comment_lines(text: &[u8]) -> &[u8] {
    let mut lines = text.split(|byte| b"\r\n".contains(byte)).map(<[u8]>::trim_ascii_start);
    lines.find(|line| !is_skipped(line)).unwrap_or_default()
}

fn starts_with_first_move(text: &[u8]) -> bool {
    let first_move = text.strip_prefix(b"1.").unwrap_or_default().trim_ascii_start();
    // A pawn's move, or a knight's with its letter or as two squares.
    matches!(
        first_move,
        [b'a'..=b'h', b'2'..=b'4', ..]
            | [b'N', b'a'..=b'h', b'1'..=b'3', ..]
            | [b'b' | b'g', b'1', b'a'..=b'h' | b'-', ..]
    )
}
