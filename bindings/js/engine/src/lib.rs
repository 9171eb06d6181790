//! fenlint for JavaScript. A document comes back as the JSON of its type in `fenlint::wire::js`.

#[cfg(feature = "files")]
mod files;
mod options;

use fenlint::embedding::{cell_key, check_cell, fix_cell};
use fenlint::wire::js;
use fenlint::{Changes, Fix, Options, Report, Rule};
use options::Given;
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

fn json(document: &impl Serialize) -> String {
    // The documents have string keys, so this cannot fail.
    serde_json::to_string(document).unwrap_or_default()
}

fn checked<'a>(text: &'a str, options: &Options, epd: bool) -> Report<'a> {
    if epd { check_cell(text.as_bytes(), options) } else { fenlint::check_with(text, options) }
}

fn fixed_cell(text: &str, options: &Options, changes: Changes) -> Option<String> {
    String::from_utf8(fix_cell(text.as_bytes(), options, changes)?).ok()
}

/// A `Report`.
#[wasm_bindgen]
pub fn check(text: &str, given: &Given) -> Result<String, String> {
    let report = checked(text, &given.options()?.play_moves(true).check_moves(given.moves()), given.epd());
    Ok(json(&js::Report::in_language(&report, given.language())))
}

/// `text` with its fixes made, if they leave it readable.
#[wasm_bindgen]
pub fn fix(text: &str, given: &Given) -> Result<Option<String>, String> {
    Ok(fixed_cell(text, &given.options()?, given.changes()))
}

/// `text` wholly repaired if the safe fixes can do that, and otherwise with those that its report shows.
#[wasm_bindgen(js_name = applySafeFixes)]
pub fn apply_safe_fixes(text: &str, given: &Given) -> Result<String, String> {
    let options = given.options()?;
    let repaired = if given.epd() {
        fixed_cell(text, &options, Changes::new())
    } else {
        fenlint::fix_with(text, &options, Changes::new()).ok()
    };
    let repaired = repaired.filter(|repaired| repaired != text);
    Ok(repaired.unwrap_or_else(|| with_shown_fixes(text, &checked(text, &options, given.epd()))))
}

/// Of two fixes that overlap, the first is made.
fn with_shown_fixes(text: &str, report: &Report<'_>) -> String {
    let mut fixes: Vec<&Fix> = report.diagnostics().iter().filter_map(|found| found.fix()).collect();
    fixes.retain(|fix| fix.is_safe());
    fixes.sort_by_key(|fix| fix.span().start);
    let (mut out, mut done) = (String::new(), 0);
    for fix in fixes {
        if let Some(untouched) = text.get(done..fix.span().start) {
            out += untouched;
            out += fix.replacement();
            done = fix.span().end;
        }
    }
    out + &text[done..]
}

/// The position of `text`, if it can be read.
#[wasm_bindgen]
pub fn key(text: &str) -> Option<String> {
    cell_key(text.as_bytes()).map(|key| key.to_string())
}

/// A `Comparison`, or `null`.
#[wasm_bindgen]
pub fn compare(a: &str, b: &str, given: &Given) -> String {
    json(&js::Comparison::by(a, b, &given.reading(), given.sameness(), given.language()))
}

/// Each rule's `RuleInfo`.
#[wasm_bindgen]
pub fn rules(given: &Given) -> String {
    json(&Rule::all().map(|rule| js::RuleInfo::in_language(rule, given.language())).collect::<Vec<_>>())
}
