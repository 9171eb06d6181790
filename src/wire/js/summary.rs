//! What a task on one file came to.

use std::io::Read;

use super::failure::{Failure, Worded};
use crate::records::{
    self, Event, FileVerdict, MoveColumn, Outputs, PassedOver, Run, Settings, Shape, Summary, Tally, Task, Unread,
};
use crate::rules::{HintKind, Rule};
use crate::wire::{Verdicts, Witness};
use crate::words::files::{Evidence, FileConvention, Overview};
use crate::words::{Language, capitalized};

documents! {
    /// What a task on one file came to.
    pub struct FileSummary<'a> {
        task: FileTask,
        /// How the file was read.
        shape: Shape,
        /// The columns of a table, or the keys of JSON, that hold FENs.
        columns: Vec<Column<'a>>,
        /// The FENs found, broken ones too.
        records: u64,
        /// The lines that hold none: blank ones, comments, a header, other text.
        skipped_lines: u64,
        /// The records with an error. After a fix, those that still have one.
        with_errors: u64,
        /// The records with a warning and no error.
        with_only_warnings: u64,
        /// The records that a fix changed.
        changed: u64,
        /// The records that repeat an earlier one.
        duplicates: u64,
        /// Those of them that only the en-passant convention hides from a comparison of strings.
        hidden_duplicates: u64,
        /// The records that were held against no other: they, or their row, have an error or were not read whole.
        uncompared: u64,
        /// The repeats that are not among the `duplicates`, since their row also holds a record that is none.
        kept_repeats: u64,
        /// How often each rule fired: errors first, and then the commonest.
        rules: Vec<RuleCount>,
        /// The en-passant convention that wrote the file.
        convention: FileVerdict,
        /// The record that proves it.
        witness: Option<Witness<'a>>,
        verdicts: Verdicts,
        /// What was recognised, and what was not read or not done.
        notes: Vec<Note>,
        /// What may hold a position and was not read. Unless this is empty, a clean result does not cover the file.
        unread: Vec<LeftOut<Unread>>,
        /// The boards and the moves that were left out on purpose.
        passed_over: Vec<LeftOut<PassedOver>>,
        /// Its sentences in each locale, from which `wordSummary` takes one.
        translations: SummaryTranslations,
    }

    /// Text that was left out for one reason.
    pub(super) struct LeftOut<Reason> {
        reason: Reason,
        /// On how many lines.
        count: u64,
        first_line: u64,
    }

    pub(super) struct SummaryTranslations {
        en: SummarySentences,
        ar: SummarySentences,
    }

    /// The sentences of a summary in one language.
    pub(super) struct SummarySentences {
        /// What was read and how, and what the task came to, in sentences.
        message: String,
        /// Those of each note.
        notes: Vec<Worded>,
        /// The `convention` in a word or two.
        convention_title: String,
        /// Why, in sentences.
        convention_message: String,
    }

    /// A summary of as much as was read, and why the rest was not.
    pub struct FileOutcome<'a> {
        summary: FileSummary<'a>,
        failure: Option<Failure>,
    }

    /// A column of a table, or a key of JSON, that holds FENs.
    pub(super) struct Column<'a> {
        /// Its number from 1. A key has none.
        number: Option<usize>,
        /// Its name, if there is a header.
        name: Option<&'a str>,
        /// Whether it was read. Every task of this package reads them all.
        read: bool,
    }

    /// How often a rule fired.
    pub(super) struct RuleCount {
        rule: Rule,
        count: u64,
    }
}

choices! {
    /// What was done with a file.
    pub(super) enum FileTask {
        Check,
        Fix,
        Dedupe,
        Duplicates,
    }

    /// Something to tell the reader of a summary. A `count` is of records, unless its variant says otherwise.
    #[serde(tag = "kind")]
    pub(super) enum Note {
        /// The file was taken for Chess960, since so many records at its start make sense only so.
        Chess960 { only_chess960: u64, with_rights: u64 },
        /// Many records fail, and far fewer would under this shape.
        BetterShape { shape: Shape },
        /// Lines that hold a board in a place that the shape does not read.
        UnreadLines { count: u64, first_line: u64 },
        /// Quoted cells that swallow whole rows.
        SwallowedRows { count: u64, first_line: u64 },
        /// Lines of JSON that end before their value does.
        CutOffLines { count: u64, first_line: u64 },
        /// Games or UCI commands with moves, which were not played.
        UnplayedMoves { count: u64, first_line: u64 },
        /// There are moves beside the FENs, which were not played.
        UncheckedMoves,
        /// A column or a key of moves, which is not `played` if its moves fit hardly any FEN. It is then `unread`, unless
        /// it is known to hold something else.
        MoveColumn { number: Option<usize>, name: Option<String>, played: bool, unread: bool },
        /// Some `columns` hold FENs and were not read.
        UnreadColumns,
        /// Only the FENs were written, without what stood around them.
        FensOnly,
        /// They cannot be read, and were written as they are.
        PassedThrough { count: u64 },
        /// They cannot be read, and so were not compared.
        NotCompared { count: u64 },
        /// They can be read, and were not compared since their row has an error or was not read whole.
        InUnsoundRows { count: u64 },
        /// These repeats share a row with a record that is none.
        KeptRepeats { count: u64 },
        /// They have a board, and lack other fields that are compared.
        TooShortToCompare { count: u64 },
        /// These duplicates are only the colour mirror of an earlier record.
        MirroredDuplicates { count: u64 },
        /// Only an unsafe fix would mend them.
        LeftUnsafe { count: u64 },
        /// They cannot settle their en-passant field under the convention that was asked for.
        LeftEnPassant { count: u64 },
        /// Castling rights that unsafe fixes dropped.
        DroppedRights { count: u64 },
        /// They differ from an earlier record only in their counters.
        Recounted { count: u64 },
        /// They got this hint.
        Hint { hint: HintKind, count: u64, first_line: u64 },
        /// Anything else, which only its `message` tells.
        Other,
    }
}

impl<'a> FileOutcome<'a> {
    /// Has `run` work through `input`, as [`Run::read`] does. `None` is a file with no bytes.
    pub fn of(
        run: &'a mut Run<'_>,
        name: &str,
        input: Option<impl Read>,
        outputs: Outputs<'_>,
        each: impl FnMut(Event<'_>),
    ) -> FileOutcome<'a> {
        let failure =
            input.map_or(Some(Failure::Empty), |input| run.try_read(name, input, outputs, each).err().map(Failure::of));
        FileOutcome { summary: FileSummary::new(run.last(), run.task, run.settings), failure }
    }
}

impl<'a> FileSummary<'a> {
    /// From the `summary` of a run of `task` with `settings`.
    pub fn new(summary: &'a Summary, task: Task<'_>, settings: &Settings) -> FileSummary<'a> {
        let column = |it: &'a records::Column| Column { number: it.number, name: it.name.as_deref(), read: it.read };
        let notes = [summary.notes_on_input(task, settings), summary.notes_on_records(task)].concat();
        let in_language = |language| SummarySentences::new(summary, task, &notes, language);
        FileSummary {
            task: match task {
                Task::Fix => FileTask::Fix,
                Task::Dedupe => FileTask::Dedupe,
                Task::Duplicates => FileTask::Duplicates,
                _ => FileTask::Check,
            },
            shape: summary.shape,
            columns: summary.columns.iter().map(column).collect(),
            records: summary.records,
            skipped_lines: summary.skipped_lines,
            with_errors: summary.with_errors,
            with_only_warnings: summary.with_warnings,
            changed: summary.changed,
            duplicates: summary.duplicates,
            hidden_duplicates: summary.hidden_duplicates,
            uncompared: summary.uncompared,
            kept_repeats: summary.kept_repeats,
            rules: summary.fired().into_iter().map(|(rule, count)| RuleCount { rule, count }).collect(),
            convention: summary.convention(),
            witness: Witness::of(summary),
            verdicts: Verdicts::of(summary),
            notes: notes.iter().map(Note::of).collect(),
            unread: summary.account.unread().map(LeftOut::of).collect(),
            passed_over: summary.account.passed_over().map(LeftOut::of).collect(),
            translations: SummaryTranslations { en: in_language(Language::English), ar: in_language(Language::Arabic) },
        }
    }
}

impl SummarySentences {
    fn new(summary: &Summary, task: Task<'_>, notes: &[records::Note<'_>], language: Language) -> SummarySentences {
        let (title, why): (&str, &str) = language.word(&FileConvention(summary.convention()));
        let evidence = Evidence::of(summary).map(|evidence| format!(" {}", language.word::<String>(&evidence)));
        SummarySentences {
            message: language.isolate_code(language.sentences(&Overview::of(summary, task))),
            notes: notes.iter().map(|note| Worded::new(note, note.remedy(), language)).collect(),
            convention_title: capitalized(title),
            convention_message: language.isolate_code(why.to_owned() + &evidence.unwrap_or_default()),
        }
    }
}

fn counted(tally: Tally) -> (u64, u64) {
    (tally.count(), tally.first_line().unwrap_or_default())
}

impl<Reason> LeftOut<Reason> {
    fn of((reason, tally): (Reason, Tally)) -> LeftOut<Reason> {
        let (count, first_line) = counted(tally);
        LeftOut { reason, count, first_line }
    }
}

impl Note {
    fn of(note: &records::Note<'_>) -> Note {
        use records::Note as Fact;
        let (count, first_line) = match *note {
            Fact::Unread(_, tally, _) | Fact::UnplayedMoves(tally, _) | Fact::Hint(_, tally) => counted(tally),
            _ => Default::default(),
        };
        match *note {
            Fact::TakenForChess960(it) => {
                Note::Chess960 { only_chess960: it.only_chess960, with_rights: it.with_rights }
            }
            Fact::BetterShape(shape) => Note::BetterShape { shape },
            Fact::Unread(Unread::SwallowedRows, ..) => Note::SwallowedRows { count, first_line },
            Fact::Unread(Unread::CutOff, ..) => Note::CutOffLines { count, first_line },
            Fact::Unread(Unread::OtherColumn, ..) => Note::UnreadColumns,
            Fact::Unread(..) => Note::UnreadLines { count, first_line },
            Fact::UnplayedMoves(..) => Note::UnplayedMoves { count, first_line },
            Fact::UncheckedMoves(_) => Note::UncheckedMoves,
            Fact::MoveColumn(MoveColumn { column, lead, is_passed_over, .. }) => {
                let (played, name) = (lead.is_some(), column.name.clone());
                Note::MoveColumn { number: column.number, name, played, unread: !played && !is_passed_over }
            }
            Fact::FensOnly(_) => Note::FensOnly,
            Fact::PassedThrough(count) => Note::PassedThrough { count },
            Fact::NotCompared(count) => Note::NotCompared { count },
            Fact::InUnsoundRows(count) => Note::InUnsoundRows { count },
            Fact::KeptRepeats(count) => Note::KeptRepeats { count },
            Fact::TooShortToCompare(count) => Note::TooShortToCompare { count },
            Fact::MirroredDuplicates(count) => Note::MirroredDuplicates { count },
            Fact::LeftUnsafe(count) => Note::LeftUnsafe { count },
            Fact::LeftEnPassant(count) => Note::LeftEnPassant { count },
            Fact::DroppedRights(count) => Note::DroppedRights { count },
            Fact::Recounted(count) => Note::Recounted { count },
            Fact::Hint(hint, _) => Note::Hint { hint, count, first_line },
            _ => Note::Other,
        }
    }
}
