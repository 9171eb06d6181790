use super::{Place, Style};
use crate::check::Report;
use crate::rules::Hint;

/// Each hint of the record and a blank line after it, to stand before its diagnostics. Most records have none.
pub(crate) fn hints_at(place: &Place<'_>, report: &Report<'_>, style: Style) -> String {
    report.hints().iter().map(|hint| hint_at(place, hint, style) + "\n").collect()
}

/// One hint, with its candidates.
pub(crate) fn hint_at(place: &Place<'_>, hint: &Hint, style: Style) -> String {
    let mut out = format!("{} {}\n", style.accent(format!("[{}] Hint:", hint.kind())), style.bold(hint.message()));
    let location = format!("{}:{}:{}", style.safe(place.name), place.line, place.ruler.anchor_column);
    out += &format!("   {}\n", style.dim(format!("at {location}")));
    for (fen, how) in &hint.candidates {
        out += &format!("   {how}:\n     {fen}\n");
    }
    out
}
