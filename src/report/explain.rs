use super::answer::{answer, corrections};
use super::board::board;
use super::style::{columns, padded};
use super::verdict::verdict;
use super::{Place, Style, annotate, annotate_at, hint_at, moves};
use crate::check::Report;
use crate::chess::Variant;
use crate::fen::{Castling, FieldName};
use crate::text;
use crate::words::{Caption, PlayRemark};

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
        Some(after) => sections.extend(moves::after_moves(report, after, style)),
        None => sections.extend(as_written(report, style)),
    }
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

/// The hints of `report`, and then each finding under its line of `text`; or a line that says that there are none.
pub fn annotate_all(text: &str, report: &Report<'_>, style: Style) -> String {
    let place = Place::alone(report);
    let mut sections: Vec<String> = report.hints().iter().map(|hint| hint_at(&place, hint, style)).collect();
    sections.extend(report.diagnostics().iter().map(|found| annotate(place.name, text, found, style)));
    if sections.is_empty() { style.say(&Caption::NothingFound) + "\n" } else { sections.join("\n") }
}

/// The sections about the position as it is written.
fn as_written(report: &Report<'_>, style: Style) -> Vec<String> {
    let mut sections = vec![moves::state(PlayRemark::state(report), style), moves::operations(report, style)];
    if report.fields().next().is_some() {
        sections.extend([table(report, style), board(report, style)]);
    }
    sections.extend(report.en_passant().map(|en_passant| verdict(&en_passant, style)));
    sections.push(notes(report).iter().map(|note| style.paragraph(&style.word(note))).collect());
    sections
}

fn table(report: &Report<'_>, style: Style) -> String {
    const GAP: usize = 2;
    let titles = FieldName::ALL.map(|name| style.say(&Caption::FieldTitle(name)));
    let [field, value, meaning] = [Caption::Field, Caption::Value, Caption::Meaning].map(|heading| style.say(&heading));
    let title_width = titles.iter().map(|title| columns(title)).max().unwrap_or(0) + GAP;
    let value_width = columns(&value) + GAP;

    let mut out = style.bold(padded(&field, title_width) + &padded(&value, value_width) + &meaning) + "\n";
    for (name, title) in FieldName::ALL.into_iter().zip(titles) {
        let (value, meaning) = match report.fields().find(|field| field.name() == name) {
            Some(field) => (
                style.safe(&shortened(name, &report.source[field.span()])),
                field.reading().map_or_else(|| style.say(&Caption::Unreadable), |reading| style.say(&reading)),
            ),
            None => (String::new(), style.say(&Caption::NotWritten)),
        };
        // A value that fills its column pushes the meaning to the next row.
        let gap = match value_width.saturating_sub(value.chars().count()) {
            0 => format!("\n{}", " ".repeat(title_width + value_width)),
            room => " ".repeat(room),
        };
        out += &format!("{}{}{gap}{meaning}\n", padded(&title, title_width), style.accent(value));
    }
    out
}

fn shortened(name: FieldName, value: &[u8]) -> String {
    /// A full board is 71 bytes, and this leaves room for its mistakes.
    const LONGEST_PLACEMENT: usize = 96;
    let is_shown_whole = name == FieldName::Placement && value.len() <= LONGEST_PLACEMENT;
    if is_shown_whole { text::decode(value) } else { text::snippet(value) }
}

fn notes(report: &Report<'_>) -> Vec<Caption> {
    let mut notes = Vec::new();
    if report.parsed.values.castling.is_some_and(Castling::names_a_file) {
        notes.push(Caption::Chess960ByFileLetter);
    } else if report.variant() == Variant::Chess960 {
        notes.push(Caption::Chess960);
    }
    if report.fen().is_some_and(|fen| fen.has_unusable_right(report.variant())) {
        notes.push(Caption::UnusableRight);
    }
    notes
}
