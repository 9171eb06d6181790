//! The data files in tests/cases.

use fenlint::{Convention, Options, Variant, check, check_with};
use serde_json::Value;

use crate::support::{is_about_text, rules};

fn read(jsonl: &str) -> impl Iterator<Item = Value> {
    jsonl.lines().map(|line| serde_json::from_str(line).unwrap())
}

#[test]
fn syntax() {
    for case in read(include_str!("../cases/syntax.jsonl")) {
        let input = case["input"].as_str().unwrap();
        let (report, expected) = (check(input), case["expect"].as_array().unwrap());
        let found: Vec<_> = report.diagnostics().iter().filter(|found| is_about_text(found)).collect();
        assert_eq!(found.len(), expected.len(), "{case}");
        for (found, expected) in found.iter().zip(expected) {
            assert_eq!(found.rule().name(), expected[0], "{case}");
            assert!(expected[1].is_null() || expected[1] == input[..found.span().start].chars().count() + 1, "{case}");
        }
        if let Some(fen) = case.get("fen") {
            assert_eq!(report.fen().map(|fen| fen.to_string()).as_deref(), fen.as_str(), "{case}");
        }
    }
}

#[test]
fn positions() {
    for case in read(include_str!("../cases/positions.jsonl")) {
        let variant = if case["variant"] == "chess960" { Variant::Chess960 } else { Variant::Standard };
        let report = check_with(case["input"].as_str().unwrap(), &Options::new().variant(variant));
        let mut found = rules(&report);
        found.dedup();
        assert_eq!(Value::from(found), case["expect"], "{case}");
        assert!(report.is_valid() && !report.has_errors(), "{case}");
    }
}

#[test]
fn en_passant() {
    for row in include_str!("../cases/en-passant.tsv").lines().skip(1) {
        let examined = check(row.split('\t').next().unwrap()).en_passant().unwrap();
        let attempts: Vec<_> = examined.attempts().map(|it| format!("{}:{}", it.from(), it.outcome().name())).collect();
        let attempts = if attempts.is_empty() { "-".to_owned() } else { attempts.join(",") };
        let [xfen, legal] = [Convention::Xfen, Convention::Legal].map(|convention| {
            examined.spelling(convention).unwrap().en_passant().map_or("-".to_owned(), |square| square.to_string())
        });
        let standard = examined.spelling(Convention::Standard).unwrap();
        assert_eq!(format!("{standard}\t{}\t{attempts}\t{xfen}\t{legal}", examined.verdict().name()), row);
    }
}
