//! Two files, compared row by row.

use std::io::Read;

use super::failure::{Failure, Worded};
use super::finding::Finding;
use super::place::Piece;
use super::summary::FileSummary;
use crate::fen::FieldName;
use crate::records::{self, Note, Pair, Settings, Side, Task};
use crate::semantic::{Cause, Relation};
use crate::words::Language;
use crate::words::diff::Total;

documents! {
    /// Two records that were paired, and are not the same. `compare` says how their `fen`s differ.
    pub struct DiffPair {
        a: PairedRecord,
        b: PairedRecord,
        relation: Relation,
        /// What alone would make the two boards equal.
        cause: Option<Cause>,
    }

    /// One record of a pair.
    pub(super) struct PairedRecord {
        line: u64,
        /// Its fields after the safe fixes, if they are certain.
        fen: Option<String>,
        /// Otherwise, why not.
        finding: Option<Finding>,
    }

    /// What all pairs came to.
    pub(super) struct DiffSummary<'a> {
        pairs: u64,
        same: u64,
        /// The pairs with a record that cannot be read. The counts below leave them out.
        unreadable: u64,
        /// The squares on which two boards differ, over all pairs.
        squares_wrong: u64,
        /// The pairs whose boards differ on one square at most.
        within_one_square: u64,
        /// In how many pairs each field is at fault.
        fields: Vec<Counted<FieldName>>,
        /// How many pairs have each cause.
        causes: Vec<Counted<Cause>>,
        /// The wrong squares by what they hold, the commonest first.
        confusions: Vec<Confusion>,
        /// How many records each file has. If those differ, the pairs may be out of step.
        records: [u64; 2],
        /// How each file was read.
        #[cfg_attr(feature = "typescript", ts(type = "[FileSummary, FileSummary]"))]
        inputs: Vec<FileSummary<'a>>,
        notes: Vec<DiffNote>,
        /// Its sentences in each locale, from which `wordDiff` takes one.
        translations: DiffTranslations,
    }

    pub(super) struct Counted<Name> {
        name: Name,
        count: u64,
    }

    /// On how many squares the second board has `b` where the first has `a`.
    pub(super) struct Confusion {
        a: Option<Piece>,
        b: Option<Piece>,
        count: u64,
    }

    pub(super) struct DiffTranslations {
        en: DiffSentences,
        ar: DiffSentences,
    }

    /// The sentences of the totals in one language.
    pub(super) struct DiffSentences {
        /// How many pairs are the same, in a sentence.
        message: String,
        /// A sentence for each of the other totals that is not 0.
        details: Vec<String>,
        /// One for each of the commonest `confusions`.
        confusion_messages: Vec<String>,
        /// Those of each note.
        notes: Vec<Worded>,
    }

    /// The totals, or why there are none.
    pub struct DiffOutcome<'a> {
        summary: Option<DiffSummary<'a>>,
        failure: Option<Failure>,
        /// The file that failed: 0 or 1.
        input: usize,
    }
}

choices! {
    /// Something to tell the reader of the totals. A `count` is of pairs.
    #[serde(tag = "kind")]
    pub(super) enum DiffNote {
        /// One file has more `records`, and its last were not compared.
        Uneven,
        /// They differ only in their counters.
        OnlyCounters { count: u64 },
        /// They have a board that lacks other fields which are compared.
        ShortPairs { count: u64 },
        /// Anything else, which only its `message` tells.
        Other,
    }
}

impl DiffPair {
    /// The document of `pair`.
    pub fn new(pair: &Pair<'_>) -> DiffPair {
        let record =
            |side: &Side<'_>| PairedRecord { line: side.line(), fen: side.fields(), finding: Finding::of_side(side) };
        let cause = pair.comparison().and_then(|comparison| comparison.cause());
        DiffPair { a: record(&pair.a), b: record(&pair.b), relation: pair.relation(), cause }
    }
}

impl DiffOutcome<'_> {
    /// Compares two inputs as [`records::diff`] does, and shows the outcome to `show`. `None` is a file with no bytes.
    pub fn of<T>(
        names: [&str; 2],
        inputs: [Option<impl Read>; 2],
        settings: &Settings,
        each: impl FnMut(&Pair<'_>),
        show: impl FnOnce(&DiffOutcome<'_>) -> T,
    ) -> T {
        let compared = match inputs {
            [Some(a), Some(b)] => records::diff((names[0], a), (names[1], b), settings, each)
                .map_err(|error| (error.input, Failure::of(error.failure))),
            [a, _] => Err((usize::from(a.is_some()), Failure::Empty)),
        };
        match compared {
            Ok(all) => {
                show(&DiffOutcome { summary: Some(DiffSummary::new(&all, names, settings)), failure: None, input: 0 })
            }
            Err((input, failure)) => show(&DiffOutcome { summary: None, failure: Some(failure), input }),
        }
    }
}

impl<'a> DiffSummary<'a> {
    fn new(all: &'a records::DiffSummary, names: [&str; 2], settings: &Settings) -> DiffSummary<'a> {
        let totals = &all.totals;
        let confusion =
            |it: records::Confusion| Confusion { a: it.a.map(Piece::from), b: it.b.map(Piece::from), count: it.count };
        let in_language = |language| DiffSentences::new(all, names, language);
        DiffSummary {
            pairs: totals.pairs,
            same: totals.same,
            unreadable: totals.unreadable,
            squares_wrong: totals.squares_wrong,
            within_one_square: totals.within_one_square,
            fields: FieldName::ALL.iter().map(|&name| Counted { name, count: totals.with_fault_in(name) }).collect(),
            causes: Cause::ALL.iter().map(|&name| Counted { name, count: totals.with_cause(name) }).collect(),
            confusions: totals.confusions().into_iter().map(confusion).collect(),
            records: all.records,
            inputs: all.inputs.iter().map(|input| FileSummary::new(input, Task::Check, settings)).collect(),
            notes: all
                .is_uneven()
                .then_some(DiffNote::Uneven)
                .into_iter()
                .chain(totals.notes().map(DiffNote::of))
                .collect(),
            translations: DiffTranslations { en: in_language(Language::English), ar: in_language(Language::Arabic) },
        }
    }
}

impl DiffSentences {
    fn new(all: &records::DiffSummary, names: [&str; 2], language: Language) -> DiffSentences {
        let is_confusion = |clause: &Total<'_>| matches!(clause, Total::Confusion(_) | Total::MoreConfusions(_));
        let (confusions, others): (Vec<_>, Vec<_>) = all.totals.clauses().into_iter().partition(is_confusion);
        let sentence = |clause: &Total<'_>| language.isolate_code(language.sentences([clause]));
        let mut sentences = others.iter().map(sentence);
        let uneven = all.uneven(names).map(|uneven| Worded::new(&uneven, None, language));
        let notes = all.totals.notes().map(|note| Worded::new(&note, note.remedy(), language));
        DiffSentences {
            message: sentences.next().unwrap_or_default(),
            details: sentences.collect(),
            confusion_messages: confusions.iter().map(sentence).collect(),
            notes: uneven.into_iter().chain(notes).collect(),
        }
    }
}

impl DiffNote {
    fn of(note: Note<'_>) -> DiffNote {
        match note {
            Note::OnlyCounters(count) => DiffNote::OnlyCounters { count },
            Note::ShortPairs(count) => DiffNote::ShortPairs { count },
            _ => DiffNote::Other,
        }
    }
}
