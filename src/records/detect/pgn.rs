//! How well the sample reads as PGN.

use super::source_code::is_code;
use super::{Candidate, Sample, Trial};
use crate::game::{FIRST_NUMBERS, Section, Tag, sections};
use crate::packaging::{is_move_list, is_surely_pgn};
use crate::records::layout::Reader;
use crate::text::Span;

pub(super) fn candidate(sample: &Sample<'_>) -> Option<Candidate> {
    let bytes = sample.bytes();
    // Several lines of bare moves may as well be several games, which nothing would tell apart.
    let is_one_list = matches!(sample.content[..], [line] if is_move_list(line.of(bytes)));
    let may_have_game = is_one_list
        || memchr::memchr(b'[', bytes).is_some()
        || FIRST_NUMBERS.iter().any(|number| memchr::memmem::find(bytes, number).is_some());
    let all: Vec<Section> = may_have_game.then(|| sections(bytes, sample.bom).collect())?;
    let is_real = |section: &Section| is_one_list || is_surely_pgn(section, bytes) && !is_in_a_cell(section, bytes);
    let first = all.iter().find(|section| section.is_game || section.has_movetext)?;
    all.iter().find(|section| is_real(section))?;
    let trial = Trial::of(sample, sample.layout(Reader::Pgn));
    // What starts with a tag is PGN, whatever its comments quote. Otherwise it may be a text that quotes games.
    if first.tags == 0 {
        let others: Vec<&[u8]> = sample.lines().filter(|line| Tag::at(line, 0).is_none()).collect();
        let is_program = others.iter().filter(|line| is_code(line) && !line.ends_with(b"{")).nth(1).is_some();
        if is_program || trial.misses_too_much(&others) {
            return None;
        }
    }
    let is_comments = |section: &Section| !section.is_game && !section.has_movetext;
    let explained: Vec<Span> =
        all.iter().filter(|it| is_real(it) || is_comments(it)).map(|section| section.span).collect();
    Some(Candidate { trial, declared: false, explained: sample.content.len() - sample.outside(&explained).len() })
}

/// A table doubles the quotes of the tags in its cells.
fn is_in_a_cell(section: &Section, bytes: &[u8]) -> bool {
    Tag::at(bytes, section.span.start).is_some_and(|first| matches!(first.value.of(bytes), [b'"', .., b'"']))
}
