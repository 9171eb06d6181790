use crate::rules::{Group, Rule, Severity};
use crate::wire::RuleEntry;
use crate::words::Language;

documents! {
    /// A rule's entry in the catalogue.
    pub struct RuleInfo {
        rule: Rule,
        group: Group,
        /// How much its findings matter, unless it is denied.
        severity: Severity,
        /// What it fires on, in a line.
        summary: &'static str,
        /// A text on which it alone fires.
        bad: String,
        /// A text like that one on which nothing fires.
        good: &'static str,
        /// The ways in which it can fire, each with the names of its facts.
        #[cfg_attr(feature = "typescript", ts(type = "Array<[string, Array<string>]>"))]
        cases: &'static [(&'static str, &'static [&'static str])],
    }
}

impl RuleInfo {
    /// The entry of `rule`.
    pub fn new(rule: Rule) -> RuleInfo {
        RuleInfo::in_language(rule, Language::English)
    }

    /// The same in `language`.
    pub fn in_language(rule: Rule, language: Language) -> RuleInfo {
        let RuleEntry { group, severity, summary, bad, good, .. } = RuleEntry::in_language(rule, language);
        RuleInfo { rule, group, severity, summary, bad, good, cases: rule.cases() }
    }
}
