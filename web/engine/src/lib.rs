//! fenlint for the browser page. Each function gives JSON whose types are in `src/engine.ts`.

use std::collections::HashMap;

use fenlint::records::{self, Error, Settings, Summary};
use fenlint::{Convention, Options, Report, Rule, Square, Variant, Verdict, check, check_with, report};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

/// How many findings of each rule a file shows.
const SHOWN_PER_RULE: usize = 3;

fn options(chess960: bool) -> Options {
    Options::new().variant(if chess960 { Variant::Chess960 } else { Variant::Standard })
}

fn record(report: &Report<'_>) -> Value {
    serde_json::from_str(&report::json(report)).unwrap_or_default()
}

fn names(squares: impl Iterator<Item = Square>) -> Vec<String> {
    squares.map(|square| square.to_string()).collect()
}

/// The command line's JSON record for `text`, and each readable square with the column of its character.
#[wasm_bindgen]
pub fn examine(text: &str, chess960: bool) -> String {
    let report = check_with(text, &options(chess960));
    let cells = report.squares().map(|(square, piece, span)| {
        json!({
            "square": square.to_string(),
            "man": piece.map(|piece| json!({"color": piece.color.to_string().to_lowercase(), "role": piece.role.to_string()})),
            "column": 1 + text[..span.start].chars().count(),
        })
    });
    json!({"record": record(&report), "cells": cells.collect::<Vec<_>>()}).to_string()
}

/// How two FENs differ, or `null` if one cannot be read with certainty.
#[wasm_bindgen]
pub fn compare(a: &str, b: &str) -> String {
    let comparison = check(a).fen().zip(check(b).fen()).map(|(a, b)| {
        let comparison = fenlint::compare(&a, &b);
        let differences = comparison.differences().iter().map(|difference| {
            json!({
                "field": difference.field().name(),
                "relation": difference.relation().name(),
                "squares": names(difference.squares()),
                "message": difference.explanation(),
            })
        });
        json!({"relation": comparison.relation().name(), "differences": differences.collect::<Vec<_>>()})
    });
    Value::from(comparison).to_string()
}

/// A file's summary, with the first findings of each rule.
#[wasm_bindgen]
pub fn survey(file: &[u8], chess960: bool) -> String {
    let mut examples: HashMap<Rule, Vec<Value>> = HashMap::new();
    let result = records::check(file, &Settings::new().options(options(chess960)), |found| {
        for (index, diagnostic) in found.report().diagnostics().iter().enumerate() {
            let shown = examples.entry(diagnostic.rule()).or_default();
            if shown.len() < SHOWN_PER_RULE {
                let record = record(found.report());
                shown.push(
                    json!({"line": found.line(), "input": record["input"], "diagnostic": record["diagnostics"][index]}),
                );
            }
        }
    });
    outcome(result, &examples)
}

/// A rewritten file, and the summary of the run.
#[wasm_bindgen(getter_with_clone)]
pub struct Rewritten {
    pub bytes: Vec<u8>,
    pub outcome: String,
}

/// The file with its safe fixes made and, with `legal`, only legal captures named.
#[wasm_bindgen]
pub fn fix(file: &[u8], chess960: bool, legal: bool) -> Rewritten {
    let settings = Settings::new().options(options(chess960));
    let settings = if legal { settings.en_passant(Convention::Legal) } else { settings };
    let mut bytes = Vec::new();
    let outcome = outcome(records::fix(file, &mut bytes, &settings, |_| {}), &HashMap::new());
    Rewritten { bytes, outcome }
}

/// The file without its duplicates.
#[wasm_bindgen]
pub fn dedupe(file: &[u8], chess960: bool, ignore_counters: bool) -> Rewritten {
    let settings = Settings::new().options(options(chess960)).ignore_counters(ignore_counters);
    let mut bytes = Vec::new();
    let outcome = outcome(records::dedupe(file, &mut bytes, &settings, |_| {}), &HashMap::new());
    Rewritten { bytes, outcome }
}

fn outcome(result: Result<Summary, Error>, examples: &HashMap<Rule, Vec<Value>>) -> String {
    let failure = |kind: &str| json!({"failure": kind});
    match result {
        Ok(summary) => json!({"summary": summarised(&summary, examples)}),
        Err(Error::NoRecords(_)) => failure("no-records"),
        Err(Error::NotText(_)) => failure("not-text"),
        Err(Error::LineTooLong(_)) => failure("line-too-long"),
        Err(_) => failure("unreadable"),
    }
    .to_string()
}

fn summarised(summary: &Summary, examples: &HashMap<Rule, Vec<Value>>) -> Value {
    let rules = Rule::all().filter_map(|rule| {
        Some(json!({"rule": rule.name(), "count": summary.diagnostics(rule), "examples": examples.get(&rule)?}))
    });
    let verdicts = [Verdict::Standard, Verdict::Either, Verdict::Unknown, Verdict::Neither];
    json!({
        "shape": summary.shape.name(),
        "records": summary.records,
        "skipped": summary.skipped_lines,
        "errors": summary.with_errors,
        "warnings": summary.with_warnings,
        "changed": summary.changed,
        "duplicates": summary.duplicates,
        "hidden": summary.hidden_duplicates,
        "rules": rules.collect::<Vec<_>>(),
        "verdicts": Value::from_iter(verdicts.map(|verdict| (verdict.name(), summary.verdicts(verdict)))),
        "convention": summary.convention().name(),
        "witness": summary.witness().map(|witness| json!({"line": witness.line, "input": witness.input})),
    })
}
