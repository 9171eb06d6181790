//! What `explain` says before the details: whether the FEN is fine, and what it should be.

use super::{Style, WIDTH, readings};
use crate::check::{PlayVerdict, Report, Status, check_with};
use crate::fen::FieldName;
use crate::fix::repaired;
use crate::rules::{Diagnostic, Group, Hint};
use crate::text::{self, Span};
use crate::words::{Answer, Offer, OfferKind, PlayRemark};

/// Whether the FEN is fine and, if not, the gravest reason.
pub(super) fn answer(report: &Report<'_>, hints: &[Hint], style: Style) -> String {
    // A hint that explains a finding is given as its reason, or stands just above it.
    let doubt = hints.iter().find(|hint| !report.diagnostics().iter().any(|found| hint.explains(found)));
    let mut said = Vec::new();
    match (gravest(report), doubt) {
        (Some(found), _) => {
            said.push(consequence(report, found));
            said.extend(reasons(report, hints, found));
            let findings = report.diagnostics().len() as u64;
            said.extend((findings > 1).then_some(Answer::FindingsInAll(findings)));
            said.extend(doubt.map(|hint| Answer::Also(hint.cause)));
        }
        (None, Some(hint)) => said.push(Answer::NoRuleBrokenBut(hint.cause)),
        (None, None) => said.push(all_clear(report)),
    }
    said.extend(readings::only_side_to_move(report).map(|(side, why)| Answer::OnlySideToMove(side, why)));
    style.rows(&style.audience.language.sentences(&said), WIDTH).iter().map(|row| style.bold(row) + "\n").collect()
}

fn gravest<'a>(report: &'a Report<'_>) -> Option<&'a Diagnostic> {
    report.diagnostics().iter().min_by_key(|found| match found.rule().group() {
        Group::Syntax => 0,
        Group::Moves => 1,
        Group::Position | Group::History => 2,
        Group::Counters => 3,
        Group::Spelling => 4,
    })
}

/// What `found` makes of the FEN.
fn consequence(report: &Report<'_>, found: &Diagnostic) -> Answer {
    match found.rule().group() {
        Group::Syntax if found.is_about_packaging() => Answer::MistakeAroundThePosition,
        Group::Syntax => Answer::NotAFen,
        Group::Moves => Answer::MovesCannotBePlayed,
        Group::Position | Group::History if readings::fits_chess960(report) => Answer::OnlyChess960,
        Group::Position | Group::History => Answer::Unreachable,
        Group::Counters => Answer::WrongCounters,
        Group::Spelling => Answer::Misspelled,
    }
}

/// The answer where nothing was found, which names what was not read.
fn all_clear(report: &Report<'_>) -> Answer {
    let options = &report.options;
    let has_unplayed =
        report.parsed.moves.is_some() && !options.play_moves || report.move_operations().next().is_some();
    match (PlayRemark::early_stop(report), report.play_verdict()) {
        (Some(stop), _) => Answer::NoProblemsBut(stop),
        (_, Some(PlayVerdict::Faulty)) => Answer::MovesCannotBePlayed,
        (_, Some(_)) => Answer::EveryMoveIsLegal,
        _ if has_unplayed && !options.check_moves => Answer::MovesNotPlayed,
        _ => Answer::NoProblems,
    }
}

/// `found` itself, or its likely cause where it is one symptom of several.
fn reasons(report: &Report<'_>, hints: &[Hint], found: &Diagnostic) -> Vec<Answer> {
    match hints.iter().find(|hint| hint.explains(found)) {
        Some(hint) if report.diagnostics().len() > 1 => vec![Answer::Likely(hint.cause)],
        None if report.is_valid() && readings::without_first_capital(report).is_some() => {
            vec![Answer::Because(found.clone()), Answer::PhoneCapital]
        }
        _ => vec![Answer::Because(found.clone())],
    }
}

/// The FEN alone, after its safe fixes, and after its unsafe ones where those change more.
pub(super) fn corrections(report: &Report<'_>, hints: &[Hint], style: Style) -> String {
    let safe = after_fixes(report, false);
    let mut out = String::new();
    let options = report.options.clone().variant(report.variant());
    let mut show = |kind: OfferKind, fen: &str| {
        let offer = Offer { kind, has_findings: check_with(fen, &options).status() != Status::Ok };
        out += &format!("{}\n  {}\n", style.bold(style.say(&offer)), style.safe(fen));
    };
    let is_plain_fen = report.is_valid() && report.fields().any(|field| field.name() == FieldName::Fullmove);
    let as_read = report.fen().map(|fen| fen.to_string());
    match (&safe, &as_read) {
        (Some(corrected), _) => show(OfferKind::Corrected, corrected),
        (None, Some(fen)) if !is_plain_fen && report.after_moves().is_none() => show(OfferKind::AsFen, fen),
        (None, _) if report.is_valid() && report.after_moves().is_none() && is_wrapped(report) => {
            let bare = as_read.clone().unwrap_or_else(|| text::decode(&report.source[report.span()]));
            show(OfferKind::Unwrapped, &bare);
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
        show(OfferKind::Guessed, &guess);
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
    let mut fixed = Report::empty();
    fixed.read(&text, Span::new(0, text.len()), report.parsed.form, &report.options);
    Some(fixed.fen().map_or_else(|| text::decode(&text[fixed.span()]), |fen| fen.to_string()))
}
