//! How two records differ, for people.

use super::Style;
use crate::fen::FieldName;
use crate::semantic::Comparison;

/// With its bullet, an item fits 80 columns.
const ITEM_WIDTH: usize = 74;

/// The two `texts` with the fields that differ marked, and an item for each of those. Nothing if none does.
pub(crate) fn differences(comparison: &Comparison, texts: &[String; 2], style: Style) -> String {
    let differences = comparison.differences();
    if differences.is_empty() {
        return String::new();
    }
    let mark = |(text, field): (&str, FieldName)| {
        if differences.iter().any(|it| it.field() == field) { style.accent(text) } else { text.to_owned() }
    };
    let fens = texts
        .iter()
        .map(|text| format!("  {}\n", text.split(' ').zip(FieldName::ALL).map(mark).collect::<Vec<_>>().join(" ")));
    let cause = comparison.cause().map(|cause| style.word(&cause));
    let items = cause.into_iter().chain(differences.iter().map(|difference| style.word(&difference.contrast)));
    fens.chain(items.map(|text: String| item(&text, style))).collect()
}

/// Worded `text` after a bullet.
pub(crate) fn item(text: &str, style: Style) -> String {
    format!("  - {}\n", style.rows(text, ITEM_WIDTH).join("\n    "))
}
