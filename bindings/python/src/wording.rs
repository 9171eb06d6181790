//! Reports as text, and advice that names Python's parameters.

use fenlint::report::{Style, annotate};
use fenlint::{Advice, Report};

/// The advice as it ends a diagnostic's help.
pub fn advice(advice: Advice) -> String {
    match advice {
        Advice::ReadAsChess960 => r#"if this is Chess960, pass `variant="chess960"`"#.to_owned(),
        Advice::AllowFewerFields(1) => "to check a board alone, call `check` with `min_fields=1`".to_owned(),
        Advice::AllowFewerFields(count) => format!("to accept it as it is, call `check` with `min_fields={count}`"),
        Advice::ReadAsEpd => "if this is EPD, call `check` with `min_fields=None`".to_owned(),
        other => other.to_string(),
    }
}

pub fn style() -> Style {
    Style::default().wording_advice(advice)
}

/// The hints of `report`, and then each diagnostic under its line of `text`.
pub fn carets(text: &str, report: &Report<'_>) -> String {
    let mut sections = Vec::new();
    for hint in report.hints() {
        let candidates: String = hint.candidates().map(|fen| format!("   {fen}\n")).collect();
        sections.push(format!("[{}] Hint: {}\n{candidates}", hint.kind(), hint.message()));
    }
    sections.extend(report.diagnostics().iter().map(|found| annotate("<input>", text, found, style())));
    sections.join("\n").trim_end().to_owned()
}
