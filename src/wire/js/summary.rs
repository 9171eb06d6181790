use crate::records::{self, FileVerdict, Settings, Shape, Summary, Task};
use crate::rules::{HintKind, Rule, Severity};
use crate::wire::{Verdicts, Witness};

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
        /// How often each rule fired: errors first, and then the commonest.
        rules: Vec<RuleCount>,
        /// The en-passant convention that wrote the file.
        convention: FileVerdict,
        /// The record that proves it.
        witness: Option<Witness<'a>>,
        verdicts: Verdicts,
        /// What was recognised, and what was not read or not done.
        notes: Vec<Note>,
    }

    /// A column of a table, or a key of JSON, that holds FENs.
    pub(super) struct Column<'a> {
        /// Its number from 1. A key has none.
        number: Option<usize>,
        /// Its name, if there is a header.
        name: Option<&'a str>,
        /// Whether it was read. Only checking and fixing read every column.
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
        /// Games or UCI commands with moves, which are not played in a file.
        UnplayedMoves { count: u64, first_line: u64 },
        /// Some `columns` hold FENs and were not read.
        UnreadColumns,
        /// Only the FENs were written, without what stood around them.
        FensOnly,
        /// They cannot be read, and were written as they are.
        PassedThrough { count: u64 },
        /// They cannot be read, and so were not compared.
        NotCompared { count: u64 },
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
    }
}

impl<'a> FileSummary<'a> {
    /// From the `summary` of a run of `task` with `settings`.
    pub fn new(summary: &'a Summary, task: Task<'_>, settings: &Settings) -> FileSummary<'a> {
        let column = |it: &'a records::Column| Column { number: it.number, name: it.name.as_deref(), read: it.read };
        let counts = Rule::all().map(|rule| RuleCount { rule, count: summary.diagnostics(rule) });
        let mut rules: Vec<RuleCount> = counts.filter(|it| it.count > 0).collect();
        rules.sort_by_key(|it| (it.rule.group().severity() != Severity::Error, std::cmp::Reverse(it.count)));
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
            rules,
            convention: summary.convention(),
            witness: Witness::of(summary),
            verdicts: Verdicts::of(summary),
            notes: notes_on_reading(summary).chain(notes_on_task(summary, task, settings)).collect(),
        }
    }
}

fn notes_on_reading(summary: &Summary) -> impl Iterator<Item = Note> {
    let (unread, swallowing) = (summary.unread_lines, summary.swallowing_cells);
    let (cut_off, unplayed) = (summary.cut_off_lines, summary.unplayed_moves);
    let notes = [
        summary
            .detected_chess960
            .map(|it| Note::Chess960 { only_chess960: it.only_chess960, with_rights: it.with_rights }),
        summary.better_shape().map(|shape| Note::BetterShape { shape }),
        unread.first_line().map(|first_line| Note::UnreadLines { count: unread.count(), first_line }),
        swallowing.first_line().map(|first_line| Note::SwallowedRows { count: swallowing.count(), first_line }),
        cut_off.first_line().map(|first_line| Note::CutOffLines { count: cut_off.count(), first_line }),
        unplayed.first_line().map(|first_line| Note::UnplayedMoves { count: unplayed.count(), first_line }),
        summary.columns.iter().any(|column| !column.read).then_some(Note::UnreadColumns),
    ];
    let hints = HintKind::ALL.iter().map(|&hint| {
        let tally = summary.hints(hint);
        tally.first_line().map(|first_line| Note::Hint { hint, count: tally.count(), first_line })
    });
    notes.into_iter().chain(hints).flatten()
}

fn notes_on_task(summary: &Summary, task: Task<'_>, settings: &Settings) -> impl Iterator<Item = Note> {
    let if_any = |count: u64| Some(count).filter(|&count| count > 0);
    let unreadable = |count| if task.writes() { Note::PassedThrough { count } } else { Note::NotCompared { count } };
    let notes = [
        (task.writes() && task.lists_fens(summary.shape, settings)).then_some(Note::FensOnly),
        if_any(summary.unreadable).filter(|_| !matches!(task, Task::Check)).map(unreadable),
        if_any(summary.fixing.left_unsafe).map(|count| Note::LeftUnsafe { count }),
        if_any(summary.fixing.left_en_passant).map(|count| Note::LeftEnPassant { count }),
        if_any(summary.fixing.dropped_rights).map(|count| Note::DroppedRights { count }),
        if_any(summary.recounted).map(|count| Note::Recounted { count }),
    ];
    notes.into_iter().flatten()
}
