//! What `explain` says before the details: whether the FEN is fine, and what it should be.

use super::{Style, WIDTH, moves, readings, wrap};
use crate::check::{Report, Status, check_with};
use crate::fen::FieldName;
use crate::fix::repaired;
use crate::rules::{Diagnostic, Group, Hint};
use crate::text::{self, Span};

/// Whether the FEN is fine and, if not, the gravest reason.
pub(super) fn answer(report: &Report<'_>, hints: &[Hint], style: Style) -> String {
    // A hint that explains a finding is given as its reason, or stands just above it.
    let doubt = hints.iter().find(|hint| !report.diagnostics().iter().any(|found| hint.explains(found)));
    let mut sentences = match (gravest(report), doubt) {
        (Some((verdict, found)), _) => {
            let also = doubt.map_or(String::new(), |hint| format!(" Also, {hint}."));
            format!("{verdict}. {}.{}{also}", capitalized(&reason(report, hints, found)), how_many(report))
        }
        (None, Some(hint)) => format!("No rule is broken, but {hint}."),
        (None, None) => all_clear(report),
    };
    if let Some((side, why)) = readings::only_side_to_move(report) {
        sentences +=
            &format!(" No side to move is written, but it must be {side}'s move. With {} to move, {why}.", !side);
    }
    wrap(&style.safe(&sentences), WIDTH).iter().map(|row| style.bold(row) + "\n").collect()
}

/// The gravest finding, and what it makes of the FEN.
fn gravest<'a>(report: &'a Report<'_>) -> Option<(&'static str, &'a Diagnostic)> {
    let found = report.diagnostics().iter().min_by_key(|found| match found.rule().group() {
        Group::Syntax => 0,
        Group::Moves => 1,
        Group::Position | Group::History => 2,
        Group::Counters => 3,
        Group::Spelling => 4,
    })?;
    let verdict = match found.rule().group() {
        Group::Syntax if found.is_about_packaging() => "There is a mistake in the text around the position",
        Group::Syntax => "This is not a valid FEN",
        Group::Moves => "The moves cannot all be played",
        Group::Position | Group::History if readings::fits_chess960(report) => {
            "This position passes as Chess960, but no game of standard chess reaches it"
        }
        Group::Position | Group::History => "The FEN is well formed, but no legal game reaches this position",
        Group::Counters => "The FEN is well formed, but its counters cannot be right",
        Group::Spelling => "The FEN can be read, but is not spelled as the standard says",
    };
    Some((verdict, found))
}

/// The answer where nothing was found, which names what was not read.
fn all_clear(report: &Report<'_>) -> String {
    match report.early_stop() {
        Some(stop) => format!("No problems found, but {}.", moves::stopped(report, stop)),
        None if report.after_moves().is_some() => "No problems found, and every move is legal.".to_owned(),
        None if report.parsed.moves.is_some() && !report.options.play_moves => {
            "No problems found in the position. Its moves were not played.".to_owned()
        }
        None => "No problems found. That does not prove that a game can reach this position.".to_owned(),
    }
}

/// The message of `found`, or its likely cause where it is one symptom of several.
fn reason(report: &Report<'_>, hints: &[Hint], found: &Diagnostic) -> String {
    match hints.iter().find(|hint| hint.explains(found)) {
        Some(hint) if report.diagnostics().len() > 1 => hint.message().to_owned(),
        None if report.is_valid() && readings::without_first_capital(report).is_some() => {
            let cause = "A phone may have made the first letter a capital, which turns a black piece white";
            format!("{}. {cause}", found.message())
        }
        _ => found.message(),
    }
}

fn capitalized(clause: &str) -> String {
    let mut letters = clause.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

fn how_many(report: &Report<'_>) -> String {
    match report.diagnostics().len() {
        1 => String::new(),
        findings => format!(" There are {findings} findings in all."),
    }
}

/// The FEN alone, after its safe fixes, and after its unsafe ones where those change more.
pub(super) fn corrections(report: &Report<'_>, hints: &[Hint], style: Style) -> String {
    let safe = after_fixes(report, false);
    let mut out = String::new();
    let options = report.options.clone().variant(report.variant());
    let mut show = |title: &str, fen: &str| {
        let remark = if check_with(fen, &options).status() == Status::Ok { "" } else { ", and still not right" };
        out += &format!("{}\n  {}\n", style.bold(format!("{title}{remark}:")), style.safe(fen));
    };
    let is_plain_fen = report.is_valid() && report.fields().any(|field| field.name() == FieldName::Fullmove);
    let as_read = report.fen().map(|fen| fen.to_string());
    match (&safe, &as_read) {
        (Some(corrected), _) => show("Corrected", corrected),
        (None, Some(fen)) if !is_plain_fen && report.after_moves().is_none() => show("As a FEN", fen),
        (None, _) if report.is_valid() && report.after_moves().is_none() && is_wrapped(report) => {
            let bare = as_read.clone().unwrap_or_else(|| text::decode(&report.source[report.span()]));
            show("Without the text around it, which a program may refuse", &bare);
        }
        _ => {}
    }
    // A hint's candidate is a better guess than mending its symptoms.
    let is_explained = hints.iter().any(|hint| report.diagnostics().iter().any(|found| hint.explains(found)));
    let guess = match readings::without_first_capital(report) {
        _ if readings::fits_chess960(report) => None,
        Some(fen) => Some(fen.to_string()),
        None => after_fixes(report, true),
    };
    if let Some(guess) = guess.filter(|guess| !is_explained && Some(guess) != safe.as_ref().or(as_read.as_ref())) {
        show("Corrected by a guess (unsafe, since it may change the position)", &guess);
    }
    out
}

/// Whether more than whitespace stands around the record.
fn is_wrapped(report: &Report<'_>) -> bool {
    let around = [&report.source[..report.parsed.span.start], &report.source[report.parsed.end..]];
    around.iter().any(|text| !text.trim_ascii().is_empty())
}

/// The record after its fixes: as a FEN if it has all the fields for one, and otherwise as it is written.
fn after_fixes(report: &Report<'_>, unsafe_fixes: bool) -> Option<String> {
    let text = repaired(report, &report.options, unsafe_fixes)?;
    let mut fixed = Report::blank();
    fixed.read(&text, Span::new(0, text.len()), report.parsed.form, &report.options);
    Some(fixed.fen().map_or_else(|| text::decode(&text[fixed.span()]), |fen| fen.to_string()))
}
