//! The report of `fenlint conformance`.

use serde::Serialize;

use crate::conformance::{self, Answer, Findings};
use crate::rules::Rule;
use crate::words::Language;

#[derive(Serialize)]
pub(crate) struct Conformance {
    convention: &'static str,
    cases: usize,
    skipped: usize,
    fields: usize,
    failures: Vec<Failure>,
    malformed: Vec<Mishandled>,
    malformed_skipped: usize,
    unconfirmed: usize,
}

#[derive(Serialize)]
struct Failure {
    check: &'static str,
    count: usize,
    input: String,
    expected: String,
    /// `null` after a crash or a hang.
    got: Option<String>,
    passes_alone: bool,
    message: String,
}

#[derive(Serialize)]
struct Mishandled {
    rule: Rule,
    outcome: &'static str,
    input: &'static str,
}

impl Conformance {
    pub(crate) fn new(findings: &Findings, unconfirmed: usize, language: Language) -> Conformance {
        let failure = |failure: &conformance::Failure| Failure {
            check: failure.check.name(),
            count: failure.count,
            input: failure.case.to_string(),
            expected: failure.expected.clone(),
            got: match &failure.got {
                Answer::Text(text) => Some(text.clone()),
                Answer::Refusal => Some("error".to_owned()),
                Answer::Crash | Answer::Hang => None,
            },
            passes_alone: failure.passes_alone,
            message: language.isolate_code(language.word(&failure.broken)),
        };
        let mishandled =
            |&conformance::Mishandled { rule, outcome, input }: &_| Mishandled { rule, outcome: outcome.name(), input };
        Conformance {
            convention: findings.convention.name(),
            cases: findings.cases,
            skipped: findings.skipped,
            fields: if findings.has_counters { 6 } else { 4 },
            failures: findings.failures.iter().map(failure).collect(),
            malformed: findings.malformed.iter().map(mishandled).collect(),
            malformed_skipped: findings.malformed_skipped,
            unconfirmed,
        }
    }
}
