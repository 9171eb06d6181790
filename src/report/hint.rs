use super::{Place, Style};
use crate::check::Report;
use crate::rules::Hint;
use crate::words::Caption;

/// Each hint of the record and a blank line after it, to stand before its diagnostics. Most records have none.
pub(crate) fn hints_at(place: &Place<'_>, report: &Report<'_>, style: Style) -> String {
    report.hints().iter().map(|hint| hint_at(place, hint, style) + "\n").collect()
}

/// One hint, with its candidates.
pub(crate) fn hint_at(place: &Place<'_>, hint: &Hint, style: Style) -> String {
    let title = format!("[{}] {}:", hint.kind(), style.say(&Caption::Hint));
    let mut out = format!("{} {}\n", style.accent(title), style.bold(style.say(&hint.cause)));
    let location = format!("{}:{}:{}", style.safe(place.name), place.line, place.ruler.anchor_column);
    out += &format!("   {}\n", style.dim(format!("{} {location}", style.say(&Caption::At))));
    for (fen, how) in &hint.candidates {
        out += &format!("   {}\n     {fen}\n", style.prose(&(style.word(how) + ":")));
    }
    out
}
