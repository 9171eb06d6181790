//! How well the sample reads as JSON, and which of its keys hold FENs.

use std::collections::BTreeMap;

use super::{Candidate, Sample, Trial};
use crate::records::layout::{Container, Keys, Layout, names_the_variant};
use crate::records::read::json::{Item, Kind, Place, is_one_fen, items};

/// What lexing the sample shows.
#[derive(Default)]
struct Survey<'a> {
    /// The lines that are JSON and nothing else.
    explained: usize,
    /// For each key, how many of its values are FENs and how many it has.
    votes: BTreeMap<&'a [u8], (usize, usize)>,
    first_line_is_value: bool,
    fens: usize,
}

impl<'a> Survey<'a> {
    fn of(sample: &'a Sample<'_>) -> Survey<'a> {
        let (bytes, mut survey, mut place) = (sample.bytes(), Survey::default(), Place::NoKey);
        for (index, &line) in sample.content.iter().enumerate() {
            let mut is_json = true;
            let vote = |Item { kind, span, key }: Item<&'a [u8]>| {
                is_json &= kind != Kind::Foreign;
                let is_fen = kind != Kind::Literal && is_one_fen(span.of(bytes));
                survey.fens += usize::from(is_fen);
                if let Some(key) = key {
                    let (fens, values) = survey.votes.entry(key).or_default();
                    (*fens, *values) = (*fens + usize::from(is_fen), *values + 1);
                }
            };
            let left_open = items(bytes, line, &mut place, |key| key, vote);
            survey.explained += usize::from(is_json);
            survey.first_line_is_value |= index == 0 && left_open == 0;
        }
        survey
    }

    fn keys(&self, sample: &Sample<'_>, chosen: Option<&str>) -> Keys {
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
        // A lone line with many FENs is a whole document, and no row of one.
        let line_is_row = self.first_line_is_value && (sample.content.len() > 1 || self.fens <= names.len().max(1));
        let has_variant = line_is_row && self.votes.keys().any(|key| names_the_variant(key));
        Keys { names, chosen: chosen.is_some(), line_is_row, has_variant }
    }
}

fn opens_json(sample: &Sample<'_>) -> bool {
    sample.lines().next().is_some_and(|line| matches!(line[0], b'{' | b'['))
}

pub(super) fn fits(sample: &Sample<'_>) -> bool {
    opens_json(sample) && 2 * Survey::of(sample).explained >= sample.content.len()
}

pub(super) fn layout(sample: &Sample<'_>, key: Option<&str>) -> Layout {
    sample.layout(Container::Json(Survey::of(sample).keys(sample, key)))
}

pub(super) fn candidate(sample: &Sample<'_>) -> Option<Candidate> {
    let survey = opens_json(sample).then(|| Survey::of(sample)).filter(|survey| survey.explained > 0)?;
    let trial = Trial::of(sample, sample.layout(Container::Json(survey.keys(sample, None))));
    let found_every_fen =
        survey.explained == sample.content.len() || !trial.misses_too_much(&sample.outside(&trial.rows_with_board));
    found_every_fen.then_some(Candidate { trial, declared: false, explained: survey.explained })
}
