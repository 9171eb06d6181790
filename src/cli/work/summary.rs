//! What to say of each input and of the whole run, for standard error.

use super::account::FileAccount;
use crate::cli::input::{Handle, LeftOut};
use crate::cli::output::Rewriting;
use crate::cli::printer::SHOWN_PER_RULE;
use crate::cli::problem::Problem;
use crate::cli::request::Request;
use crate::records::{Note, Settings, Summary, Task};
use crate::report::Style;
use crate::rules::Severity;
use crate::semantic::Verdict;
use crate::text::grouped;
use crate::words::files::Pause;
use crate::words::{Arabic, English};

/// What the program says beside the library's notes.
pub(in crate::cli) enum Remark<'a> {
    /// How many records an input has, and how it was read.
    Reading(&'a Summary),
    Rewriting(Rewriting),
    NotRead(&'a Problem),
    LeftAlone(&'a Problem),
    PassedOver(LeftOut),
    FilesPassedOver(&'a FileAccount),
    FilesWithheld(u64),
    /// So many records have a finding of this severity, and none graver.
    Findings(u64, Severity),
    NotEverythingWasRead,
    ReportsAreCapped,
    SettingsFrom(&'a str),
    /// The file that this follows holds them.
    Settings,
    Verdicts(&'a Summary),
}

/// One input's share of the run's counts.
pub(in crate::cli) enum InputShare {
    Rows { kept: u64, dropped: u64 },
    Duplicates(u64),
    Changed(u64),
}

/// What a task came to, over all `files`.
pub(in crate::cli) struct Headline<'a> {
    pub(in crate::cli) task: Task<'a>,
    pub(in crate::cli) total: &'a Summary,
    pub(in crate::cli) files: u64,
    /// Whether the changes were only shown.
    pub(in crate::cli) is_diff: bool,
}

/// An input gets a line if it is the only one, or if there is something to say of it.
pub(super) fn of_input(
    request: &Request<'_>,
    handle: &Handle<'_>,
    settings: &Settings,
    summary: &Summary,
    rewriting: Option<Rewriting>,
    is_only_input: bool,
) -> String {
    let task = request.task;
    let is_unasked = request.explain || handle.input.is_text() || matches!(task, Task::Convention);
    let is_routine = !is_unasked && (is_only_input || matches!(task, Task::Dedupe) && handle.is_named());
    let has_findings =
        summary.with_errors + summary.with_warnings > 0 && matches!(task, Task::Check | Task::Fix | Task::Positions);
    let is_eventful = !is_unasked && (has_findings || summary.has_changes() || summary.unreadable > 0);
    // A board that a rule passes over is counted, and is no reason to name its file.
    let notes = summary.notes_on_input(task, settings);
    let is_noted = notes.iter().any(|note| !matches!(note, Note::PassedOver(..) | Note::CheckedMoves(_)));
    if is_routine || is_eventful || is_noted {
        input_lines(request, &handle.name, settings, summary, rewriting, is_routine)
    } else {
        String::new()
    }
}

pub(super) fn of_unfinished_input(request: &Request<'_>, name: &str, settings: &Settings, summary: &Summary) -> String {
    input_lines(request, name, settings, summary, None, true)
}

pub(super) fn of_file(request: &Request<'_>, name: &str, remark: &Remark<'_>) -> String {
    let style = request.console.err;
    format!("{}: {}\n", style.safe(name), style.say(remark))
}

fn input_lines(
    request: &Request<'_>,
    name: &str,
    settings: &Settings,
    summary: &Summary,
    rewriting: Option<Rewriting>,
    is_routine: bool,
) -> String {
    let (style, notes) = (request.console.err, summary.notes_on_input(request.task, settings));
    let mut parts = vec![part(style, &Remark::Reading(summary))];
    parts.extend(share(request.task, summary, is_routine, style));
    let mut notes: Vec<String> = notes.iter().map(|note| say_note(note, style)).collect();
    match rewriting {
        Some(withheld @ Rewriting::Withheld(_)) => {
            notes.push(style.alarm(Severity::Error, style.say(&Remark::Rewriting(withheld))))
        }
        other => parts.extend(other.map(|rewriting| part(style, &Remark::Rewriting(rewriting)))),
    }
    let notes: String = notes.iter().map(|note| format!("  {note}\n")).collect();
    format!("{}: {}\n{notes}", style.bold(style.safe(name)), row(style, parts))
}

/// Where the run's headline follows at once, only what was dropped is worth saying twice.
fn share(task: Task<'_>, summary: &Summary, is_routine: bool, style: Style) -> Option<String> {
    let said = match task {
        Task::Dedupe => InputShare::Rows { kept: summary.records - summary.duplicates, dropped: summary.duplicates },
        Task::Filter(_) => InputShare::Rows { kept: summary.kept_rows, dropped: summary.rejected_rows },
        _ if is_routine => return None,
        Task::Duplicates => InputShare::Duplicates(summary.duplicates),
        _ => {
            let changed = (summary.changed > 0).then(|| part(style, &InputShare::Changed(summary.changed)));
            let found = findings(summary).into_iter().filter(|&(records, _)| records > 0);
            let all: Vec<String> = changed.into_iter().chain(found.map(|it| say_findings(it, style))).collect();
            return (!all.is_empty()).then(|| style.audience.language.join(Pause::Comma, all));
        }
    };
    Some(part(style, &said))
}

pub(super) fn of_run(request: &Request<'_>, total: &Summary, files: &FileAccount) -> String {
    let (task, style, mut lines) = (request.task, request.console.err, Vec::new());
    if (total.records > 0 || total.account.has_marks()) && !request.explain && !matches!(task, Task::Convention) {
        lines.push(headline(request, total, files));
        if !matches!(task, Task::Find(_) | Task::Duplicates) {
            lines.extend(by_rule(total, request.is_pretty(), style));
        }
        let notes = total.notes_on_records(task).into_iter().filter_map(|note| match note {
            // The file was not replaced, and its own line says so.
            Note::PassedThrough(_) if request.destination.in_place => None,
            // A line's number means nothing without its file.
            Note::Hint(kind, tally) if files.read > 1 || total.records == 1 => {
                Some(Note::Hint(kind, tally.without_line()))
            }
            _ => Some(note),
        });
        lines.extend(notes.map(|note| say_note(&note, style)));
        let names_a_square =
            [Verdict::Standard, Verdict::Either, Verdict::Neither].iter().any(|&it| total.verdicts(it) > 0);
        lines.extend((matches!(task, Task::Check) && names_a_square).then(|| style.say(&Remark::Verdicts(total))));
    }
    let settings_file = request.shared.setup.project.name.as_deref().filter(|_| !lines.is_empty());
    lines.extend(settings_file.map(|name| style.say(&Remark::SettingsFrom(name))));
    lines.iter().map(|line| format!("{line}\n")).chain([of_passed_over_files(style, files)]).collect()
}

pub(in crate::cli) fn of_passed_over_files(style: Style, files: &FileAccount) -> String {
    if files.passed_over.is_empty() { String::new() } else { style.say(&Remark::FilesPassedOver(files)) + "\n" }
}

/// A file of a filter's reference gets a line if something in it was left out.
pub(in crate::cli) fn of_reference(
    style: Style,
    name: &str,
    summary: &Summary,
    task: Task<'_>,
    settings: &Settings,
) -> String {
    let is_left_out = |note: &&Note<'_>| {
        matches!(note, Note::PassedOver(..) | Note::NullMoves(_) | Note::UnplayedMoves(..) | Note::NothingPlayed)
    };
    let notes = summary.notes_on_input(task, settings);
    let notes: String = notes.iter().filter(is_left_out).map(|note| format!("  {}\n", say_note(note, style))).collect();
    if notes.is_empty() {
        return notes;
    }
    format!("{}: {}\n{notes}", style.bold(style.safe(name)), style.say(&Remark::Reading(summary)))
}

/// The lines of an input of `diff`.
pub(in crate::cli) fn of_compared_input(style: Style, name: &str, summary: &Summary, settings: &Settings) -> String {
    let parts = [part(style, &Remark::Reading(summary))].into_iter().chain(share(Task::Check, summary, false, style));
    let notes = summary.notes_on_input(Task::Check, settings);
    let notes = notes.iter().map(|note| format!("  {}", say_note(note, style)));
    let notes: String = notes.chain(by_rule(summary, false, style)).map(|line| line + "\n").collect();
    format!("{}: {}\n{notes}", style.bold(style.safe(name)), row(style, parts))
}

fn headline(request: &Request<'_>, total: &Summary, files: &FileAccount) -> String {
    let (task, style) = (request.task, request.console.err);
    let mut said = part(style, &Headline { task, total, files: files.read, is_diff: request.destination.diff });
    if !matches!(task, Task::Find(_) | Task::Duplicates) {
        said = format!(
            "{said}: {}",
            style.audience.language.join(Pause::Comma, findings(total).map(|it| say_findings(it, style)))
        );
    }
    let withheld = (files.withheld > 0).then_some(Remark::FilesWithheld(files.withheld));
    let partial = (files.failed + files.unread > 0 || total.is_partial()).then_some(Remark::NotEverythingWasRead);
    row(style, [said].into_iter().chain(withheld.iter().chain(&partial).map(|remark| part(style, remark))))
}

fn findings(summary: &Summary) -> [(u64, Severity); 2] {
    [(summary.with_errors, Severity::Error), (summary.with_warnings, Severity::Warning)]
}

fn say_findings((records, severity): (u64, Severity), style: Style) -> String {
    let said = part(style, &Remark::Findings(records, severity));
    if records > 0 { style.alarm(severity, said) } else { said }
}

pub(in crate::cli) fn say_note(note: &Note<'_>, style: Style) -> String {
    let said = style.prose(&style.audience.tell_at_once(note, note.remedy()));
    if matches!(note, Note::Unread(..) | Note::KeptUnread(_) | Note::Seam(_) | Note::OutOfStep(_)) {
        style.alarm(Severity::Warning, said)
    } else {
        said
    }
}

fn by_rule(total: &Summary, is_capped: bool, style: Style) -> Vec<String> {
    let fired = total.fired();
    let width = fired.iter().map(|&(_, times)| grouped(times).len()).max().unwrap_or(0);
    let lines = fired.iter().map(|&(rule, times)| format!("  {:>width$}  {rule}", grouped(times)));
    let are_some_left = is_capped && fired.iter().any(|&(_, times)| times > SHOWN_PER_RULE);
    lines.chain(are_some_left.then(|| style.say(&Remark::ReportsAreCapped))).collect()
}

/// The words of `value`, safe to print as a part of a [`row`].
fn part(style: Style, value: &(impl English + Arabic)) -> String {
    style.safe_words(&style.word(value))
}

/// `parts` as one run of clauses, which keeps its order in any direction of writing.
fn row(style: Style, parts: impl IntoIterator<Item = String>) -> String {
    let language = style.audience.language;
    language.isolate(language.join(Pause::Semicolon, parts))
}
