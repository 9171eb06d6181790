//! The documents of `diff`.

use serde::{Serialize, Serializer};

use super::Pair;
use crate::chess::Piece;
use crate::fen::FieldName;
use crate::records::{self, Side, Totals};
use crate::semantic::Cause;
use crate::words::Language;
use crate::words::diff::MissingValue;

/// Two records that were paired, and are not the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DiffPair<'a> {
    /// The name of the first one's input.
    pub source: &'a str,
    /// Its line, from 1.
    pub line: u64,
    /// The name of the second one's input.
    pub other_source: &'a str,
    /// Its line.
    pub other_line: u64,
    /// How they differ. Its keys stand among these.
    #[serde(flatten)]
    pub pair: Pair,
    /// Why the first cannot be read, if it cannot.
    pub error: Option<String>,
    /// The same for the second.
    pub other_error: Option<String>,
}

impl<'a> DiffPair<'a> {
    /// A pair of the inputs with these names, with its sentences in `language`.
    pub fn new([source, other_source]: [&'a str; 2], found: &records::Pair<'_>, language: Language) -> DiffPair<'a> {
        let records::Pair { a, b, .. } = found;
        let pair = Pair::of([a.fields(), b.fields()], found.comparison().as_ref(), language);
        let why = |side: &Side<'_>| {
            let mistake = side.mistake().map(|(found, _)| found.message_in(language));
            mistake.or_else(|| side.is_missing().then(|| language.plain(&MissingValue)))
        };
        DiffPair {
            source,
            line: a.line(),
            other_source,
            other_line: b.line(),
            pair,
            error: why(a),
            other_error: why(b),
        }
    }
}

/// What all pairs came to. See [`Totals`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DiffTotals {
    /// How many there are.
    pub pairs: u64,
    /// Those that count as the same.
    pub same: u64,
    /// Those with a record that cannot be read.
    pub unreadable: u64,
    /// The squares on which two boards differ.
    pub squares_wrong: u64,
    /// The pairs whose boards differ on one square at most.
    pub within_one_square: u64,
    /// In how many pairs each field is at fault, as an object.
    #[serde(serialize_with = "as_object")]
    pub fields: Vec<(FieldName, u64)>,
    /// How many pairs have each cause, as an object.
    #[serde(serialize_with = "as_object")]
    pub causes: Vec<(Cause, u64)>,
    /// The commonest first.
    pub confusions: Vec<Confusion>,
}

fn as_object<S: Serializer>(counts: &[(impl Serialize, u64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(counts.iter().map(|(name, count)| (name, count)))
}

/// How often the second board has `b` where the first has `a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Confusion {
    /// A man's FEN letter, or `null` for an empty square.
    pub a: Option<char>,
    /// The same.
    pub b: Option<char>,
    /// On how many squares.
    pub count: u64,
}

impl DiffTotals {
    /// The document of `totals`.
    pub fn new(totals: &Totals) -> DiffTotals {
        let &Totals { pairs, same, unreadable, squares_wrong, within_one_square, .. } = totals;
        let confusion =
            |records::Confusion { a, b, count }| Confusion { a: a.map(Piece::letter), b: b.map(Piece::letter), count };
        DiffTotals {
            pairs,
            same,
            unreadable,
            squares_wrong,
            within_one_square,
            fields: FieldName::ALL.iter().map(|&field| (field, totals.with_fault_in(field))).collect(),
            causes: Cause::ALL.iter().map(|&cause| (cause, totals.with_cause(cause))).collect(),
            confusions: totals.confusions().into_iter().map(confusion).collect(),
        }
    }
}
