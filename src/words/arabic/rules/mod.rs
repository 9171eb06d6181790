//! The Arabic of each rule: its entry, and the message, label and help of each of its cases.

mod counters;
mod history;
mod moves;
mod placement;
mod position;
mod spelling;
mod syntax;

/// Names the language of a [`Translation`](crate::rules::Translation).
pub(crate) struct InArabic;

const SWAP_THEM: &str = "بدّل بين هذين الرمزين";
const ONE_SPACE: &str = "ضع مسافة واحدة بين كل حقلين";

/// Help that gives the fix's text where there is a fix.
fn write_or(replacement: Option<&str>, otherwise: &str) -> String {
    replacement.map_or(otherwise.to_owned(), |text| format!("اكتب `{text}`"))
}
