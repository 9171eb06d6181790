use serde::Serialize;

use crate::rules::{About, Group, Rule, Severity};
use crate::words::Language;

/// A rule's entry in the catalogue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RuleEntry {
    /// The rule.
    pub rule: Rule,
    /// Its family.
    pub group: Group,
    /// How much its findings matter, unless it is denied.
    pub severity: Severity,
    /// What it fires on, in a line.
    pub summary: &'static str,
    /// Why that is a fault.
    pub explanation: &'static str,
    /// What its fix does.
    pub fix: &'static str,
    /// A FEN on which it alone fires.
    pub bad: String,
    /// A FEN like that one on which nothing fires.
    pub good: &'static str,
    /// The ways in which it can fire.
    pub cases: Vec<Case>,
}

/// One way in which a rule can fire.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Case {
    /// Its name.
    pub case: &'static str,
    /// The names of its facts.
    pub args: &'static [&'static str],
}

impl RuleEntry {
    /// The entry of `rule`.
    pub fn new(rule: Rule) -> RuleEntry {
        RuleEntry::in_language(rule, Language::English)
    }

    /// The same in `language`. Code stands between backticks, with no mark of its direction.
    pub fn in_language(rule: Rule, language: Language) -> RuleEntry {
        let (entry, About { summary, explanation, fix }) = (rule.entry(), language.word(&rule));
        RuleEntry {
            rule,
            group: entry.group,
            severity: entry.group.severity(),
            summary,
            explanation,
            fix,
            bad: entry.bad.replace("{1024 spaces}", &" ".repeat(1024)),
            good: entry.good,
            cases: rule.cases().iter().map(|&(case, args)| Case { case, args }).collect(),
        }
    }
}
