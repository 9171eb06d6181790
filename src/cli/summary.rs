//! What a run came to, for standard error.

use super::args::Format;
use super::files::Job;
use super::printer::SHOWN_PER_RULE;
use crate::records::{Layout, Summary, Task};
use crate::report::Style;
use crate::rules::{Group, Rule, Severity};
use crate::semantic::Verdict;
use crate::text::{count, grouped, snippet};

pub(super) fn of_input(name: &str, layout: &Layout, summary: &Summary, in_place: bool, style: Style) -> String {
    let column = match layout.column() {
        Some((number, Some(name))) => format!(", column {number} `{}`", style.safe(&snippet(name))),
        Some((number, None)) => format!(", column {number}"),
        None => String::new(),
    };
    let fate = match (in_place, summary.unreadable, summary.changed + summary.duplicates) {
        (false, ..) => String::new(),
        (true, 0, 0) => "; nothing to change".to_owned(),
        (true, 0, _) => "; replaced".to_owned(),
        (true, broken, _) => format!(
            "\n  {} {} cannot be read; mend that, or leave out `--in-place` to pass it through",
            style.alarm(Severity::Error, "not replaced:"),
            count(broken, "record"),
        ),
    };
    let (name, records, skipped) =
        (style.bold(style.safe(name)), count(summary.records, "record"), count(summary.skipped_lines, "line"));
    format!("{name}: {records} (read as {}{column}), {skipped} skipped{fate}\n", summary.shape.name())
}

pub(super) fn of_run(job: &Job<'_>, total: &Summary) -> String {
    let mut lines = vec![headline(job.task, total, job.console.err)];
    lines.extend(by_rule(total, job.shared.format == Format::Pretty));
    let notes = [
        (total.chess960, "read as Chess960"),
        (total.repaired, "repaired"),
        (total.left_open, "left as spelled: the FEN cannot settle the en-passant field under that convention"),
        (total.left_castling, "left with the castling field as spelled, because of a castling warning"),
        (if job.in_place { 0 } else { total.unreadable }, "passed through unread"),
    ];
    lines.extend(
        notes
            .iter()
            .filter(|(records, _)| *records > 0)
            .map(|(records, note)| format!("{} {note}", count(*records, "record"))),
    );
    if job.task == Task::Check {
        lines.push(format!("en passant: {}", verdicts(total)));
    }
    lines.join("\n") + "\n"
}

fn headline(task: Task, total: &Summary, style: Style) -> String {
    let records = count(total.records, "record");
    let done = match task {
        Task::Fix => format!("changed {} of {records}", grouped(total.changed)),
        Task::Dedupe => format!(
            "kept {} of {records}; dropped {}, {} hidden only by the en-passant convention",
            grouped(total.records - total.duplicates),
            count(total.duplicates, "duplicate"),
            grouped(total.hidden_duplicates),
        ),
        Task::Check | Task::Convention => format!("checked {records}"),
    };
    let findings =
        [(total.with_errors, Severity::Error), (total.with_warnings, Severity::Warning)].map(|(records, severity)| {
            match records {
                0 => format!("no {}s", severity.name()),
                _ => style.alarm(severity, format!("{} with {}s", grouped(records), severity.name())),
            }
        });
    format!("{done}: {}", findings.join(", "))
}

fn by_rule(total: &Summary, capped: bool) -> Vec<String> {
    let mut fired: Vec<(Rule, u64)> =
        Rule::all().map(|rule| (rule, total.diagnostics(rule))).filter(|&(_, times)| times > 0).collect();
    fired.sort_by_key(|&(rule, times)| (rule.group() != Group::Syntax, std::cmp::Reverse(times)));
    let width = fired.iter().map(|&(_, times)| grouped(times).len()).max().unwrap_or(0);
    let mut lines: Vec<String> =
        fired.iter().map(|&(rule, times)| format!("  {:>width$}  {rule}", grouped(times))).collect();
    if capped && fired.iter().any(|&(_, times)| times > SHOWN_PER_RULE) {
        lines.push(format!("only the first {SHOWN_PER_RULE} of each rule are shown; `--format short` lists all"));
    }
    lines
}

pub(super) fn verdicts(summary: &Summary) -> String {
    let all = [Verdict::Standard, Verdict::Either, Verdict::Unknown, Verdict::Neither];
    all.map(|verdict| format!("{} {}", grouped(summary.verdicts(verdict)), verdict.name())).join(", ")
}
