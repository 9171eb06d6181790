//! Every renderer survives, draws its caret, and prints no control character.
#![no_main]

use fenlint::Language;
use fenlint::report::{Style, annotate, explain, json};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let report = fenlint::check(text);
    assert!(json(&report).is_ascii());
    assert!(explain(&report, Style::default().ascii(true)).chars().all(|c| c == '\n' || (' '..='~').contains(&c)));
    let arabic = explain(&report, Style::default().language(Language::Arabic));
    assert_eq!(arabic.matches(['\u{2066}', '\u{2067}']).count(), arabic.matches('\u{2069}').count());
    if let Some(found) = report.diagnostics().last() {
        let drawn = annotate("fuzz", text, found, Style::default());
        assert!(drawn.lines().nth(3).is_some_and(|row| row.contains('^')));
        assert!(!drawn.contains(|c: char| c.is_control() && c != '\n'));
    }
});
