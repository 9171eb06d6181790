//! How well the sample reads as JSON, and which of its keys hold FENs.

use std::collections::{BTreeMap, BTreeSet};

use super::move_evidence::promises_moves;
use super::{Candidate, Sample, Trial};
use crate::game::holds_a_move;
use crate::records::layout::{Column, Keys, Layout, Reader};
use crate::records::read::json::{Token, is_no_json, is_one_fen, tokens};
use crate::records::{Failure, Refusal};
use crate::text::{self, Span};

/// What lexing the sample shows.
#[derive(Default)]
struct Survey<'a> {
    /// The lines within any Markdown fence.
    lines: usize,
    /// The lines that are JSON and nothing else, and the fences.
    explained: usize,
    /// For each key, how many of its values are FENs and how many it has.
    votes: BTreeMap<&'a [u8], (usize, usize)>,
    /// The keys with a value that may be moves, in order.
    with_moves: Vec<&'a [u8]>,
    with_objects: BTreeSet<&'a [u8]>,
    first_line_is_value: bool,
    fens: usize,
}

impl<'a> Survey<'a> {
    fn of(sample: &'a Sample<'_>) -> Survey<'a> {
        let (bytes, mut survey) = (sample.bytes(), Survey::default());
        // The key whose value comes next, and whether that is an array of values.
        let (mut key, mut is_list) = (None, false);
        for (index, line) in json_lines(sample).enumerate() {
            let (mut is_json, mut depth) = (true, 0);
            for (token, span) in tokens(bytes, line) {
                is_json &= token != Token::Foreign;
                let is_fen = matches!(token, Token::Key | Token::String | Token::UnclosedString | Token::Foreign)
                    && is_one_fen(span.of(bytes));
                survey.fens += usize::from(is_fen);
                (key, is_list, depth) = match token {
                    Token::OpenArray => (key.filter(|_| !is_list), true, depth + 1),
                    Token::OpenObject => {
                        survey.with_objects.extend(key);
                        (None, false, depth + 1)
                    }
                    Token::Close => (None, false, depth - 1),
                    Token::Key => (Some(span.of(bytes)), false, depth),
                    _ => {
                        key.into_iter().for_each(|key| survey.vote(key, is_fen));
                        let may_be_moves =
                            |key: &&[u8]| !is_fen && token == Token::String && survey.may_be_moves(key, span.of(bytes));
                        survey.with_moves.extend(key.filter(may_be_moves));
                        (key.filter(|_| is_list), is_list, depth)
                    }
                };
            }
            survey.lines += 1;
            survey.explained += usize::from(is_json);
            survey.first_line_is_value |= index == 0 && depth == 0;
        }
        survey.explained += sample.content.len() - survey.lines;
        survey
    }

    fn vote(&mut self, key: &'a [u8], is_fen: bool) {
        let (fens, values) = self.votes.entry(key).or_default();
        (*fens, *values) = (*fens + usize::from(is_fen), *values + 1);
    }

    /// Whether `key` is not known to hold moves yet, and `value` may be some, or a game with its tags.
    fn may_be_moves(&self, key: &[u8], value: &[u8]) -> bool {
        /// A key's first few values tell, since lexing all of them would be slow.
        const VALUES_TRIED: usize = 8;
        let is_early = self.votes.get(key).is_some_and(|&(_, values)| values <= VALUES_TRIED);
        is_early
            && !key.contains(&b'/')
            && !self.with_moves.contains(&key)
            && (holds_a_move(value) || value.starts_with(b"[") || promises_moves(key))
    }

    fn keys(&self, chosen: Option<&str>) -> Keys {
        let is_wanted = |key: &[u8], (fens, values): (usize, usize)| match chosen {
            Some(name) => key.eq_ignore_ascii_case(name.as_bytes()) && !self.votes.contains_key(name.as_bytes()),
            // A key with a slash is itself data, such as a board that stands for its successors.
            None => 2 * fens > values && !key.contains(&b'/') || key.eq_ignore_ascii_case(b"fen"),
        };
        let found = self.votes.iter().filter(|&(key, &votes)| is_wanted(key, votes)).map(|(key, _)| key.to_vec());
        let mut names: Vec<Vec<u8>> = found.collect();
        if names.is_empty() {
            names.extend(chosen.map(|name| name.as_bytes().to_vec()));
        }
        let line_is_row = self.line_is_row(names.len());
        Keys { names, main: None, chosen: chosen.is_some(), other: None, line_is_row, holds_objects_whole: false }
    }

    /// A lone line with more FENs than `keys` is a whole document, and no row of one.
    fn line_is_row(&self, keys: usize) -> bool {
        self.first_line_is_value && (self.lines > 1 || self.fens <= keys.max(1))
    }
}

fn opens_json(sample: &Sample<'_>) -> bool {
    json_lines(sample).next().is_some_and(|line| matches!(sample.bytes()[line.start], b'{' | b'['))
}

fn json_lines(sample: &Sample<'_>) -> impl Iterator<Item = Span> {
    sample.content.iter().copied().filter(|line| !is_no_json(line.of(sample.bytes())))
}

pub(super) fn fits(sample: &Sample<'_>) -> bool {
    opens_json(sample) && 2 * Survey::of(sample).explained >= sample.content.len()
}

pub(super) fn layout(sample: &Sample<'_>, key: Option<&str>) -> Layout {
    sample.layout(Reader::Json(Survey::of(sample).keys(key)))
}

/// The key called `wanted`, or else those that may hold moves.
pub(super) fn move_candidates(sample: &Sample<'_>, wanted: Option<&str>) -> Vec<Column> {
    /// More than this are no columns but data, such as the names of openings.
    const MOST_KEYS: usize = 16;
    let survey = Survey::of(sample);
    let names = match wanted {
        Some(name) => {
            let all = || survey.votes.keys().copied();
            all()
                .find(|&key| key == name.as_bytes())
                .or_else(|| all().find(|key| key.eq_ignore_ascii_case(name.as_bytes())))
                .into_iter()
                .collect()
        }
        None => Some(survey.with_moves).filter(|keys| keys.len() <= MOST_KEYS).unwrap_or_default(),
    };
    names.into_iter().map(|name| Column { number: None, name: Some(text::decode(name)), read: true }).collect()
}

/// The layout in which the keys `a` and `b` are paired. The sample must have both.
pub(super) fn paired_layout(sample: &Sample<'_>, [a, b]: [&str; 2]) -> Result<Layout, Failure> {
    let survey = Survey::of(sample);
    let as_written = |name: &str| {
        let found = survey.keys(Some(name)).names.into_iter().find(|key| survey.votes.contains_key(&key[..]));
        found.ok_or_else(|| match survey.with_objects.contains(name.as_bytes()) {
            true => Failure::Refused(Refusal::PairingObjects),
            false => Failure::NoColumn(Some(name.to_owned())),
        })
    };
    let (first, other) = (as_written(a)?, as_written(b)?);
    let mut names = vec![first, other.clone()];
    names.sort();
    let line_is_row = survey.line_is_row(names.len());
    Ok(sample.layout(Reader::Json(Keys { names, other: Some(other), line_is_row, ..survey.keys(Some(a)) })))
}

pub(super) fn candidate(sample: &Sample<'_>) -> Option<Candidate> {
    let survey = opens_json(sample).then(|| Survey::of(sample)).filter(|survey| survey.explained > 0)?;
    let trial = Trial::of(sample, sample.layout(Reader::Json(survey.keys(None))));
    let found_every_fen =
        survey.explained == sample.content.len() || !trial.misses_too_much(&sample.outside(&trial.rows_with_board));
    found_every_fen.then_some(Candidate { trial, declared: false, explained: survey.explained })
}
