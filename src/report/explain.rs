use super::answer::{answer, corrections};
use super::board::board;
use super::verdict::verdict;
use super::{Place, Style, WIDTH, annotate_at, hint_at, moves, wrap};
use crate::check::Report;
use crate::chess::Variant;
use crate::fen::{Castling, FieldName};
use crate::text;

/// All that `fenlint explain` prints: the answer, the corrected FEN, the hints and the reports, and then the fields,
/// the board and the en-passant verdict. Where moves were played, the position after them takes the place of those.
///
/// ```
/// use fenlint::report::{Style, explain};
///
/// let text = explain(&fenlint::check("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1"), Style::default());
/// assert!(text.starts_with("No problems found.") && text.contains("En passant: standard"));
/// ```
pub fn explain(report: &Report<'_>, style: Style) -> String {
    explain_at(&Place::alone(report), report, style)
}

pub(crate) fn explain_at(place: &Place<'_>, report: &Report<'_>, style: Style) -> String {
    let hints = report.hints();
    let mut sections = vec![answer(report, &hints, style), corrections(report, &hints, style)];
    sections.extend(hints.iter().map(|hint| hint_at(place, hint, style)));
    sections.extend(report.diagnostics().iter().map(|found| annotate_at(place, found, style)));
    match report.after_moves() {
        Some(after) => sections.push(moves::after_moves(report, after, style)),
        None => sections.extend(as_written(report, style)),
    }
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

/// The sections about the position as it is written.
fn as_written(report: &Report<'_>, style: Style) -> Vec<String> {
    let mut sections = vec![moves::state(report)];
    if report.fields().next().is_some() {
        sections.extend([table(report, style), board(report, style)]);
    }
    sections.extend(report.en_passant().map(|en_passant| verdict(&en_passant, style)));
    sections.push(notes(report).iter().flat_map(|note| wrap(note, WIDTH)).map(|row| row + "\n").collect());
    sections
}

fn table(report: &Report<'_>, style: Style) -> String {
    const TITLE: usize = 12;
    const VALUE: usize = 7;
    let mut out = style.bold(format!("{:TITLE$}{:VALUE$}Meaning", "Field", "Value")) + "\n";
    for name in FieldName::ALL {
        let (value, meaning) = match report.fields().find(|field| field.name() == name) {
            Some(field) => (
                style.safe(&shortened(name, &report.source[field.span()])),
                field.meaning().unwrap_or_else(|| "cannot be read".to_owned()),
            ),
            None => (String::new(), "not written".to_owned()),
        };
        // A value that fills its column pushes the meaning to the next row.
        let width = value.chars().count();
        let gap = if width < VALUE { " ".repeat(VALUE - width) } else { format!("\n{}", " ".repeat(TITLE + VALUE)) };
        let title = name.name().replace('_', " ");
        out += &format!("{title:TITLE$}{}{gap}{meaning}\n", style.accent(value));
    }
    out
}

fn shortened(name: FieldName, value: &[u8]) -> String {
    /// A full board is 71 bytes, and this leaves room for its mistakes.
    const LONGEST_PLACEMENT: usize = 96;
    let is_shown_whole = name == FieldName::Placement && value.len() <= LONGEST_PLACEMENT;
    if is_shown_whole { text::decode(value) } else { text::snippet(value) }
}

fn notes(report: &Report<'_>) -> Vec<&'static str> {
    let mut notes = Vec::new();
    if report.parsed.values.castling.is_some_and(Castling::names_a_file) {
        notes.push("Read as Chess960, since a castling right is a file letter.");
    } else if report.variant() == Variant::Chess960 {
        notes.push("Read as Chess960.");
    }
    if report.fen().is_some_and(|fen| fen.has_unusable_right(report.variant())) {
        notes.push(
            "A castling right only says that the king and that rook have not moved. It stays while men are in the way \
             or the king is in check.",
        );
    }
    notes
}
