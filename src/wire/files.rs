//! The documents about whole files.

use serde::Serialize;

use crate::chess::Square;
use crate::fen::Fen;
use crate::records::{self, FileVerdict, Shape};
use crate::semantic::Verdict;

/// A record that repeats an earlier one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Duplicate<'a> {
    /// The name of its input.
    pub source: &'a str,
    /// Its line, from 1.
    pub line: u64,
    /// The record, as it is spelled there. JSON has only the fields that were compared, and any counters.
    #[serde(skip)]
    pub fen: &'a Fen,
    #[serde(rename = "fen")]
    text: String,
    /// The name of the input that has the first of its kind.
    pub first_source: &'a str,
    /// The line of that one.
    pub first_line: u64,
    /// That one, as it is spelled there.
    #[serde(skip)]
    pub first_fen: &'a Fen,
    #[serde(rename = "first_fen")]
    first_text: String,
    /// Whether each is the other's colour mirror.
    pub mirrored: bool,
}

impl<'a> Duplicate<'a> {
    /// A duplicate that was found in the input called `source`.
    pub fn new(source: &'a str, found: &'a records::Duplicate<'a>) -> Duplicate<'a> {
        let &records::Duplicate { line, ref fen, first_source, first_line, ref first_fen, is_mirror, .. } = found;
        let [text, first_text] = found.texts();
        Duplicate { source, line, fen, text, first_source, first_line, first_fen, first_text, mirrored: is_mirror }
    }
}

/// How many records got each en-passant verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Verdicts {
    /// See [`Verdict::Standard`].
    pub standard: u64,
    /// See [`Verdict::Either`].
    pub either: u64,
    /// See [`Verdict::Unknown`].
    pub unknown: u64,
    /// See [`Verdict::Neither`].
    pub neither: u64,
}

impl Verdicts {
    pub(super) fn of(summary: &records::Summary) -> Verdicts {
        let all = [Verdict::Standard, Verdict::Either, Verdict::Unknown, Verdict::Neither];
        let [standard, either, unknown, neither] = all.map(|verdict| summary.verdicts(verdict));
        Verdicts { standard, either, unknown, neither }
    }
}

/// The first record that proves a file's convention.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Witness<'a> {
    /// Its line, from 1.
    pub line: u64,
    /// Its text.
    pub input: &'a str,
}

impl<'a> Witness<'a> {
    pub(super) fn of(summary: &'a records::Summary) -> Option<Witness<'a>> {
        summary.witness().map(|witness| Witness { line: witness.line, input: &witness.input })
    }
}

/// A position that comes both with an en-passant square and with `-`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BothSpellings {
    /// The square.
    pub square: Square,
    /// The first line that names it.
    pub square_line: u64,
    /// The first line that has `-`.
    pub dash_line: u64,
}

/// Which en-passant convention wrote a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FileConvention<'a> {
    /// The file's name.
    pub source: &'a str,
    /// How it was read.
    pub shape: Shape,
    /// How many records it has.
    pub records: u64,
    /// The verdict on the whole file.
    pub verdict: FileVerdict,
    /// The verdicts on its records.
    pub counts: Verdicts,
    /// The `standard` records with an enemy pawn beside the pushed one.
    pub standard_with_adjacent_pawn: u64,
    /// The records with `-` where a double push may have been the last move.
    pub unknown_with_candidates: u64,
    /// The record that proves the verdict.
    pub witness: Option<Witness<'a>>,
    /// The positions that come under both spellings.
    pub both_spellings: Vec<BothSpellings>,
}

impl<'a> FileConvention<'a> {
    /// From the summary of [`Task::Convention`](records::Task::Convention) on the input called `source`.
    pub fn new(source: &'a str, summary: &'a records::Summary) -> FileConvention<'a> {
        let pair = |it: &records::BothSpellings| BothSpellings {
            square: it.square,
            square_line: it.square_line,
            dash_line: it.dash_line,
        };
        FileConvention {
            source,
            shape: summary.shape,
            records: summary.records,
            verdict: summary.convention(),
            counts: Verdicts::of(summary),
            standard_with_adjacent_pawn: summary.adjacent,
            unknown_with_candidates: summary.possible_pushes,
            witness: Witness::of(summary),
            both_spellings: summary.both_spellings.iter().map(pair).collect(),
        }
    }
}

macro_rules! serialize_by_name {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }
    )*};
}

serialize_by_name!(Shape, FileVerdict, records::Unread, records::PassedOver);
