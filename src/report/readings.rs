//! Other readings of a record, which `explain` tries before it blames the position.

use crate::check::{Report, check_with};
use crate::chess::{Color, Square, Variant};
use crate::fen::{Fen, FieldName};
use crate::grammar::{Form, Game};
use crate::rules::{Diagnostic, Group};
use crate::text::Span;

/// Whether only the rules of standard chess, which nobody asked for, make the position impossible.
pub(super) fn fits_chess960(report: &Report<'_>) -> bool {
    if report.options.variant.is_some() || !report.diagnostics().iter().any(Diagnostic::suggests_chess960) {
        return false;
    }
    let form = Form { game: Some(Game::Chess(Variant::Chess960)), ..report.parsed.form };
    let mut reread = Report::empty();
    reread.read(report.source, Span::new(report.parsed.span.start, report.parsed.end), form, &report.options);
    impossibility(&reread).is_none()
}

/// The FEN with its first letter in lower case, if that is White's only man among Black's on rank 8 and the one thing
/// that makes the position impossible. A phone's keyboard starts each text with a capital.
pub(super) fn without_first_capital(report: &Report<'_>) -> Option<Fen> {
    impossibility(report)?;
    let mut fen = report.fen()?;
    let corner = Square::at(0, 7);
    let man = fen.board.piece_at(corner).filter(|man| man.color == Color::White)?;
    let neighbours: Vec<_> = (1..8).filter_map(|file| fen.board.piece_at(Square::at(file, 7))).collect();
    if neighbours.is_empty() || neighbours.iter().any(|other| other.color == Color::White) {
        return None;
    }
    fen.board.put(corner, man.role.of(Color::Black));
    let options = report.options.clone().variant(report.variant());
    impossibility(&check_with(&fen.to_string(), &options)).is_none().then_some(fen)
}

/// For a board alone that only one side can move in: that side, and why it cannot be the other's move.
pub(super) fn only_side_to_move(report: &Report<'_>) -> Option<(Color, Diagnostic)> {
    let is_alone = report.diagnostics().is_empty() && !report.parsed.has(FieldName::Side);
    let board = report.parsed.values.board.filter(|_| is_alone && report.parsed.values.side.is_none())?;
    let options = report.options.clone().variant(report.variant());
    let obstacle = |side: &str| impossibility(&check_with(&format!("{board} {side}"), &options)).cloned();
    match (obstacle("w"), obstacle("b")) {
        (None, Some(why)) => Some((Color::White, why)),
        (Some(why), None) => Some((Color::Black, why)),
        _ => None,
    }
}

fn impossibility<'a>(report: &'a Report<'_>) -> Option<&'a Diagnostic> {
    report.diagnostics().iter().find(|found| matches!(found.rule().group(), Group::Position | Group::History))
}
