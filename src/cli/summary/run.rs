//! What the whole run came to.

use super::input::first_line;
use crate::cli::printer::SHOWN_PER_RULE;
use crate::cli::request::Request;
use crate::records::{Summary, Task};
use crate::report::Style;
use crate::rules::{HintKind, Rule, Severity};
use crate::semantic::Verdict;
use crate::text::{count, grouped, list};

const FIELDS_OF_A_POSITION: u8 = 4;

/// How many files were read, and how many were passed over for each reason.
#[derive(Default)]
pub(in crate::cli) struct FileCounts {
    pub(in crate::cli) read: u64,
    pub(in crate::cli) failed: u64,
    /// Those that `--in-place` left as they were, for a record that cannot be read.
    pub(in crate::cli) held: u64,
    pub(in crate::cli) binary: u64,
    pub(in crate::cli) without_fen: u64,
    /// PGN files and logs that hold moves and no FEN.
    pub(in crate::cli) only_moves: u64,
    pub(in crate::cli) links: u64,
    /// Outputs and reference files that lie in a directory.
    pub(in crate::cli) reserved: u64,
    /// Those of a directory that the task cannot be done to.
    pub(in crate::cli) unsuited: u64,
}

impl FileCounts {
    fn passed_over(&self) -> Option<String> {
        let reasons = [
            (self.without_fen, "with no FEN"),
            (self.only_moves, "with only moves (`--replay` plays them)"),
            (self.binary, "binary"),
            (self.links, "linked or special"),
            (self.reserved, "in other use by this run"),
            (self.unsuited, "that this command cannot rewrite"),
        ];
        let all: u64 = reasons.iter().map(|(files, _)| files).sum();
        let each =
            reasons.iter().filter(|(files, _)| *files > 0).map(|(files, why)| format!("{} {why}", grouped(*files)));
        (all > 0).then(|| format!("passed over {}: {}", count(all, "file"), list(each, "and")))
    }
}

pub(in crate::cli) fn of_run(request: &Request<'_>, total: &Summary, files: &FileCounts) -> String {
    let mut lines = Vec::new();
    if total.records > 0 {
        lines.push(headline(request, total, files));
        if !matches!(request.task, Task::Find(_) | Task::Duplicates) {
            lines.extend(by_rule(total, request.is_pretty()));
        }
        lines.extend(notes(request, total, files));
    }
    lines.extend(files.passed_over());
    lines.iter().map(|line| format!("{line}\n")).collect()
}

fn headline(request: &Request<'_>, total: &Summary, files: &FileCounts) -> String {
    let in_files = if files.read > 1 { format!(" in {}", count(files.read, "file")) } else { String::new() };
    let records = count(total.records, "record") + &in_files;
    let duplicates = format!(
        "{}, {} hidden only by the en-passant convention",
        count(total.duplicates, "duplicate"),
        grouped(total.hidden_duplicates)
    );
    let [changed, kept, dropped] = if request.destination.diff {
        ["would change", "would keep", "would drop"]
    } else {
        ["changed", "kept", "dropped"]
    };
    let findings = findings(total, request.console.err);
    let said = match request.task {
        Task::Fix => format!("{changed} {} of {records}: {findings}", grouped(total.changed)),
        Task::Dedupe => {
            format!(
                "{kept} {} of {records}; {dropped} {duplicates}: {findings}",
                grouped(total.records - total.duplicates)
            )
        }
        Task::Positions => format!("listed {}{in_files}: {findings}", count(total.listed, "position")),
        Task::Duplicates => format!("compared {records}: {duplicates}"),
        Task::Find(_) => format!("found the position in {} of {records}", grouped(total.matches)),
        Task::Filter(_) => {
            let (rows, rejected) = (count(total.kept_rows + total.rejected_rows, "row"), grouped(total.rejected_rows));
            format!("{kept} {} of {rows}{in_files}; {dropped} {rejected}: {findings}", grouped(total.kept_rows))
        }
        _ => format!("checked {records}: {findings}"),
    };
    let held = (files.held > 0).then(|| format!("; {} not replaced", count(files.held, "file")));
    let partial = if files.failed > 0 || total.is_partial() { "; not everything was read (see above)" } else { "" };
    said + &held.unwrap_or_default() + partial
}

fn findings(total: &Summary, style: Style) -> String {
    let said = |records: u64, severity: Severity| match records {
        0 => format!("no {}s", severity.name()),
        _ => style.alarm(severity, format!("{} with {}s", grouped(records), severity.name())),
    };
    format!("{}, {}", said(total.with_errors, Severity::Error), said(total.with_warnings, Severity::Warning))
}

fn notes(request: &Request<'_>, total: &Summary, files: &FileCounts) -> Vec<String> {
    let (fixing, task) = (&total.fixing, request.task);
    let only_if = |holds: bool, records: u64| if holds { records } else { 0 };
    let compares = matches!(task, Task::Find(_) | Task::Duplicates);
    let found_nothing = total.matches == 0;
    let of_records = [
        (total.chess960, "read as Chess960"),
        (fixing.repaired, "repaired"),
        (fixing.left_unsafe, "left as written, for `--unsafe-fixes` to mend"),
        (fixing.left_en_passant, "left as spelled: the FEN cannot settle the en-passant field under that convention"),
        (fixing.left_castling, "left with the castling field as spelled, because of a castling warning"),
        (fixing.left_counters, "left with the counters as they were: the text around allows no other form"),
        (
            only_if(matches!(task, Task::Fix | Task::Dedupe) && !request.destination.in_place, total.unreadable),
            "passed through unread",
        ),
        (only_if(compares, total.unreadable), "could not be read, and so not compared"),
        (only_if(found_nothing, total.with_other_side.count()), "with the same board and the other side to move"),
        (
            only_if(found_nothing, total.with_other_rights.count()),
            "with the same board and other castling or en-passant rights",
        ),
    ];
    let counted = of_records.iter().filter(|(records, _)| *records > 0);
    let mut notes: Vec<String> =
        counted.map(|(records, note)| format!("{} {note}", count(*records, "record"))).collect();
    for (kind, tally) in
        HintKind::ALL.iter().map(|&kind| (kind, total.hints(kind))).filter(|(_, tally)| tally.count() > 0)
    {
        // A line's number means nothing without its file.
        let place =
            first_line(tally).filter(|_| files.read == 1 && total.records > 1).map(|place| format!(", {place}"));
        notes.push(format!("{} with the hint `{kind}`{}", count(tally.count(), "record"), place.unwrap_or_default()));
    }
    let compares_positions = compares || matches!(task, Task::Dedupe);
    if compares_positions && total.unreadable > 0 && request.settings.options.min_fields < FIELDS_OF_A_POSITION {
        notes.push(format!(
            "a position is its first {FIELDS_OF_A_POSITION} fields, so a shorter record is never compared"
        ));
    }
    if fixing.dropped_rights > 0 {
        notes.push(format!("{} dropped", count(fixing.dropped_rights, "castling right")));
    }
    if total.recounted > 0 {
        let (records, verb) =
            (count(total.recounted, "more record"), if total.recounted == 1 { "differs" } else { "differ" });
        notes.push(format!("{records} {verb} from an earlier one only in the counters; `--ignore-counters` takes those for duplicates too"));
    }
    if matches!(task, Task::Check) {
        notes.push(format!("en passant: {}", verdicts(total)));
    }
    notes
}

fn by_rule(total: &Summary, capped: bool) -> Vec<String> {
    let mut fired: Vec<(Rule, u64)> =
        Rule::all().map(|rule| (rule, total.diagnostics(rule))).filter(|&(_, times)| times > 0).collect();
    fired.sort_by_key(|&(rule, times)| (rule.group().severity() != Severity::Error, std::cmp::Reverse(times)));
    let width = fired.iter().map(|&(_, times)| grouped(times).len()).max().unwrap_or(0);
    let mut lines: Vec<String> =
        fired.iter().map(|&(rule, times)| format!("  {:>width$}  {rule}", grouped(times))).collect();
    if capped && fired.iter().any(|&(_, times)| times > SHOWN_PER_RULE) {
        lines.push(format!("only the first {SHOWN_PER_RULE} of each rule are shown; `--format short` lists all"));
    }
    lines
}

pub(in crate::cli) fn verdicts(summary: &Summary) -> String {
    let all = [Verdict::Standard, Verdict::Either, Verdict::Unknown, Verdict::Neither];
    all.map(|verdict| format!("{} {}", grouped(summary.verdicts(verdict)), verdict.name())).join(", ")
}
