use super::board::board;
use super::verdict::verdict;
use super::{Place, Style, annotate_at, wrap};
use crate::check::Report;
use crate::chess::Variant;
use crate::fen::{Castling, FieldName};
use crate::rules::Group;
use crate::text;

/// All that `fenlint explain` prints: the reports, the fields, the board and the en-passant verdict.
///
/// ```
/// use fenlint::report::{Style, explain};
///
/// let text = explain(&fenlint::check("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1"), Style::default());
/// assert!(text.contains("En passant: standard"));
/// ```
pub fn explain(report: &Report<'_>, style: Style) -> String {
    explain_at(&Place::alone(report), report, style)
}

pub(crate) fn explain_at(place: &Place<'_>, report: &Report<'_>, style: Style) -> String {
    let mut parts: Vec<String> = report.diagnostics().iter().map(|found| annotate_at(place, found, style)).collect();
    let repairable = report.diagnostics().iter().any(|found| found.fix().is_some_and(|fix| fix.is_safe()));
    parts.extend(report.fen().filter(|_| repairable).map(|fen| format!("{} {fen}\n", style.bold("Repaired:"))));
    if report.fields().next().is_some() {
        parts.extend([table(report, style), board(report, style)]);
    }
    parts.extend(report.en_passant().map(|en_passant| verdict(&en_passant, style)));
    parts.push(notes(report).iter().flat_map(|note| wrap(note, 78)).map(|row| row + "\n").collect());
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

fn table(report: &Report<'_>, style: Style) -> String {
    const VALUE: usize = 7;
    let mut out = style.bold(format!("{:12}{:VALUE$}Meaning", "Field", "Value")) + "\n";
    for name in FieldName::ALL {
        let field = report.fields().find(|field| field.name() == name);
        let shorten = |bytes: &[u8]| {
            if name == FieldName::Placement && bytes.len() <= 96 { text::decode(bytes) } else { text::snippet(bytes) }
        };
        let value = field.map_or(String::new(), |field| style.safe(&shorten(&report.source[field.span()])));
        let meaning = field.map_or(Some("not written".to_owned()), |field| field.meaning());
        let width = value.chars().count();
        let gap = if width < VALUE { " ".repeat(VALUE - width) } else { format!("\n{}", " ".repeat(12 + VALUE)) };
        let title = name.name().replace('_', " ");
        out += &format!("{title:12}{}{gap}{}\n", style.accent(value), meaning.as_deref().unwrap_or("cannot be read"));
    }
    out
}

fn notes(report: &Report<'_>) -> Vec<&'static str> {
    let parsed = &report.parsed;
    let mut notes = Vec::new();
    if report.variant() == Variant::Chess960 {
        let by_letter = parsed.values.castling.is_some_and(Castling::names_a_file);
        notes.push(if by_letter {
            "Read as Chess960, since a castling right is a file letter."
        } else {
            "Read as Chess960."
        });
    }
    if report.fen().is_some_and(|fen| fen.has_unusable_right(report.variant())) {
        notes.push("Castling rights are not legal moves: they hold while castling is blocked or the king is in check.");
    }
    if report.diagnostics().is_empty() {
        notes.push("No problems found. That does not prove that a game can reach this position.");
    } else if report.is_valid()
        && report.diagnostics().iter().any(|found| matches!(found.rule().group(), Group::Position | Group::History))
    {
        notes.push("The FEN is well formed, but no legal game reaches this position.");
    }
    notes
}
