//! `fenlint rules`, and the names that `--allow` and `--deny` take.

use serde_json::json;

use super::args::Format;
use super::console::Console;
use super::{Status, Stop};
use crate::check::check;
use crate::report::{Place, Style, annotate_at, json_line, wrap};
use crate::rules::{Group, Rule};

/// The rules that `name` stands for, and how broad a name it is: 0 for a rule, 1 for a group, 2 for `warnings`.
pub(super) fn select(name: &str) -> Result<(u8, Vec<Rule>), Stop> {
    let tests: [&dyn Fn(&Rule) -> bool; 3] =
        [&|rule| rule.name() == name, &|rule| rule.group().name() == name, &|rule| {
            name == "warnings" && rule.group() != Group::Syntax
        }];
    let mut selections =
        (0..).zip(tests).map(|(breadth, test)| (breadth, Rule::all().filter(test).collect::<Vec<_>>()));
    selections.find(|(_, rules)| !rules.is_empty()).ok_or_else(|| {
        let shared_words =
            |rule: &Rule| name.split(['-', '_']).filter(|word| word.len() > 2 && rule.name().contains(word)).count();
        let nearest =
            Rule::all().filter(|rule| shared_words(rule) > 0).min_by_key(|rule| usize::MAX - shared_words(rule));
        let hint = nearest.map_or(String::new(), |rule| format!(" (the nearest is `{rule}`)"));
        Stop::Failed(format!("`{name}` is no rule or group{hint}; `fenlint rules` lists them"))
    })
}

pub(super) fn run(name: Option<&str>, format: Format, console: &Console) -> Result<Status, Stop> {
    let (breadth, rules) = name.map_or_else(|| Ok((2, Rule::all().collect())), select)?;
    console.print(match format {
        Format::Json => rules.into_iter().map(as_json).collect(),
        Format::Short => rules.iter().map(|rule| format!("{rule}\n")).collect(),
        Format::Pretty if breadth == 0 => rules.into_iter().map(|rule| in_full(rule, console.out)).collect(),
        Format::Pretty => listing(&rules, console.out),
    })
}

fn severity(group: Group) -> &'static str {
    if group == Group::Syntax { "error" } else { "warning" }
}

fn bad_example(rule: Rule) -> String {
    rule.entry().bad.replace("{1024 spaces}", &" ".repeat(1024))
}

fn listing(rules: &[Rule], style: Style) -> String {
    let mut out = String::new();
    for family in rules.chunk_by(|a, b| a.group() == b.group()) {
        let group = family[0].group();
        out += &format!("{} ({}s)\n", style.bold(group.name()), severity(group));
        for rule in family {
            let summary = wrap(rule.summary(), 52).join(&format!("\n{:27}", ""));
            out += &format!("  {}{summary}\n", style.accent(format!("{rule:25}")));
        }
        out.push('\n');
    }
    out + "`fenlint rules RULE` explains one.\n"
}

fn in_full(rule: Rule, style: Style) -> String {
    let (entry, bad) = (rule.entry(), bad_example(rule));
    let mut out = format!(
        "{} ({} {})\n  Fires on {}.\n",
        style.accent(rule),
        rule.group().name(),
        severity(rule.group()),
        entry.summary
    );
    for (title, text) in [("Why", entry.explanation), ("Fix", entry.fix)] {
        out += &format!("\n{}\n  {}\n", style.bold(title), wrap(text, 76).join("\n  "));
    }
    out += &format!("\n{}\n", style.bold("Bad"));
    let report = check(&bad);
    let place = Place::new("example", 1, report.column(), &report);
    out.extend(report.diagnostics().iter().map(|found| annotate_at(&place, found, style)));
    out + &format!("\n{}\n  {}\n", style.bold("Good"), entry.good)
}

fn as_json(rule: Rule) -> String {
    let entry = rule.entry();
    let cases = rule.cases().iter().map(|(case, args)| json!({"case": case, "args": args}));
    let value = json!({
        "rule": entry.name,
        "group": entry.group.name(),
        "severity": severity(entry.group),
        "summary": entry.summary,
        "explanation": entry.explanation,
        "fix": entry.fix,
        "bad": bad_example(rule),
        "good": entry.good,
        "cases": cases.collect::<Vec<_>>(),
    });
    json_line(&value)
}
