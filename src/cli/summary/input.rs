//! How one input was read, what was left out, and what became of it.

use crate::cli::request::Request;
use crate::records::{Column, Shape, Summary, Tally, Task};
use crate::report::Style;
use crate::rules::Severity;
use crate::text::{count, grouped, list, snippet};

/// What `--in-place` did with a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::cli) enum Fate {
    NotAsked,
    NothingToChange,
    Replaced,
    /// A record of it cannot be read.
    Held,
}

/// When an input gets its line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::cli) enum Mention {
    Always,
    /// If it has a finding, a change or a note.
    IfEventful,
    IfNoted,
}

pub(in crate::cli) fn of_input(
    request: &Request<'_>,
    name: &str,
    summary: &Summary,
    fate: Fate,
    mention: Mention,
) -> String {
    let style = request.console.err;
    let notes = notes(request, summary, fate);
    let findings = summary.with_errors + summary.with_warnings > 0
        && matches!(request.task, Task::Check | Task::Fix | Task::Positions);
    let is_eventful = findings || summary.has_changes() || summary.unreadable > 0;
    if notes.is_empty() && (mention == Mention::IfNoted || mention == Mention::IfEventful && !is_eventful) {
        return String::new();
    }
    let (records, skipped) = (count(summary.records, "record"), count(summary.skipped_lines, "line"));
    let reading = [summary.shape.name().to_owned()]
        .into_iter()
        .chain(columns(summary, true, style))
        .collect::<Vec<_>>()
        .join(", ");
    let mut parts = vec![format!("{records} (read as {reading}), {skipped} skipped")];
    parts.extend(counts(request.task, summary, mention == Mention::Always));
    match fate {
        Fate::NothingToChange => parts.push("nothing to change".to_owned()),
        Fate::Replaced => parts.push("replaced".to_owned()),
        Fate::NotAsked | Fate::Held => {}
    }
    let notes: String = notes.iter().map(|note| format!("  {note}\n")).collect();
    format!("{}: {}\n{notes}", style.bold(style.safe(name)), parts.join("; "))
}

/// This input's share of the run's counts. Where each input has a line, only what was dropped is worth saying twice.
fn counts(task: Task<'_>, summary: &Summary, is_routine: bool) -> Option<String> {
    let kept_and_dropped = |kept: u64, dropped: u64| format!("kept {}, dropped {}", grouped(kept), grouped(dropped));
    match task {
        Task::Dedupe => Some(kept_and_dropped(summary.records - summary.duplicates, summary.duplicates)),
        Task::Filter(_) => Some(kept_and_dropped(summary.kept_rows, summary.rejected_rows)),
        _ if is_routine => None,
        Task::Duplicates => Some(count(summary.duplicates, "duplicate")),
        _ => {
            let all = [
                (summary.changed, "changed"),
                (summary.with_errors, "with errors"),
                (summary.with_warnings, "with warnings"),
            ];
            let some: Vec<String> =
                all.iter().filter(|(n, _)| *n > 0).map(|(n, what)| format!("{} {what}", grouped(*n))).collect();
            (!some.is_empty()).then(|| some.join(", "))
        }
    }
}

/// The columns or keys that were `read`, or those that were not, in words.
fn columns(summary: &Summary, read: bool, style: Style) -> Option<String> {
    /// More names than this would hide the rest of the line.
    const MOST_NAMED: usize = 8;
    let describe = |Column { number, name, .. }: &Column| {
        let name = name.iter().map(|name| format!("`{}`", style.safe(&snippet(name.as_bytes()))));
        number.iter().map(usize::to_string).chain(name).collect::<Vec<_>>().join(" ")
    };
    let mut all: Vec<String> = summary.columns.iter().filter(|column| column.read == read).map(describe).collect();
    let noun = if summary.shape == Shape::Json { "key" } else { "column" };
    let plural = if all.len() > 1 { "s" } else { "" };
    if all.len() > MOST_NAMED {
        let more = all.drain(MOST_NAMED..).count();
        all.push(format!("{more} more"));
    }
    (!all.is_empty()).then(|| format!("{noun}{plural} {}", list(all, "and")))
}

/// `on line 7`, or `first on line 7`.
pub(super) fn first_line(tally: Tally) -> Option<String> {
    let first = if tally.count() > 1 { "first " } else { "" };
    tally.first_line().map(|line| format!("{first}on line {}", grouped(line)))
}

fn notes(request: &Request<'_>, summary: &Summary, fate: Fate) -> Vec<String> {
    let style = request.console.err;
    let not_read = style.alarm(Severity::Warning, "not read:");
    let mut notes = Vec::new();
    if let Some(evidence) = summary.detected_chess960 {
        notes.push(format!(
            "read as Chess960: at its start, {} of {} with castling rights make sense only so; `--variant standard` turns this off",
            grouped(evidence.only_chess960),
            count(evidence.with_rights, "record"),
        ));
    }
    if let Some(shape) = summary.better_shape() {
        notes.push(format!("many records fail, and `--from {}` would read this better", shape.name()));
    }
    if let Some(place) = first_line(summary.unread_lines) {
        let lines = count(summary.unread_lines.count(), "line");
        notes.push(format!(
            "{not_read} {lines} with a board where this shape has none, {place}; `--from text` reads every board"
        ));
    }
    if let Some(place) = first_line(summary.swallowing_cells) {
        let cells = count(summary.swallowing_cells.count(), "quoted cell");
        notes.push(format!("{not_read} the rows inside {cells}, {place}; remove or double the stray `\"`"));
    }
    if let Some(place) = first_line(summary.cut_off_lines) {
        notes.push(format!(
            "{not_read} the lost end of {} of JSON, {place}",
            count(summary.cut_off_lines.count(), "cut-off line")
        ));
    }
    notes.extend(
        columns(summary, false, style).map(|others| format!("{not_read} the FENs in {others}; `--column` chooses one")),
    );
    if let Some(place) = first_line(summary.null_moves) {
        notes.push(format!("a null move ends the main line of {}, {place}", count(summary.null_moves.count(), "game")));
    }
    notes.extend(task_notes(request, summary));
    if fate == Fate::Held {
        notes.push(format!(
            "{} {} cannot be read; mend that, or leave out `--in-place` to pass it through",
            style.alarm(Severity::Error, "not replaced:"),
            count(summary.unreadable, "record"),
        ));
    }
    notes
}

fn task_notes(request: &Request<'_>, summary: &Summary) -> Vec<String> {
    let mut notes = Vec::new();
    if matches!(request.task, Task::Dedupe) && request.task.lists_fens(summary.shape, &request.settings) {
        let rows = if summary.shape == Shape::Pgn { "games" } else { "lines" };
        notes.push(format!("only the FENs are printed; `--whole` keeps whole {rows}"));
    }
    let compares_tags = summary.shape == Shape::Pgn && request.settings.whole && request.settings.replay.is_none();
    if compares_tags && summary.duplicates > 0 {
        notes
            .push("games were compared by their `FEN` tags alone; `--replay final` compares where they end".to_owned());
    }
    let can_replay = !matches!(request.task, Task::Fix | Task::Convention) && request.settings.replay.is_none();
    if let Some(place) = first_line(summary.unplayed_moves).filter(|_| can_replay) {
        let games = count(summary.unplayed_moves.count(), "game");
        notes.push(format!("the moves of {games} were not played, {place}; `check --replay all` plays them"));
    }
    if summary.matches == 0 {
        let near = [
            (summary.with_other_side, "the other side to move"),
            (summary.with_other_rights, "other castling or en-passant rights"),
        ];
        notes.extend(
            near.into_iter()
                .filter_map(|(tally, how)| Some(format!("the same board with {how} is {}", first_line(tally)?))),
        );
    }
    if summary.inherited_duplicates > 0 && matches!(request.task, Task::Dedupe) {
        let rows = count(summary.inherited_duplicates, "duplicate");
        notes.push(format!("{rows} went because of an earlier file; `--each` treats every file on its own"));
    }
    notes
}
