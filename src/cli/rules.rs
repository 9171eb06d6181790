//! `fenlint rules`.

use super::choice::Format;
use super::console::Console;
use super::status::{Status, Stop};
use crate::check::{Options, Selection, check_with};
use crate::report::{Place, Style, annotate_at, json_line, wrap};
use crate::rules::{Group, Rule};
use crate::wire::RuleEntry;

fn selection(name: &str) -> Result<Selection, Stop> {
    Selection::named(name).map_err(|error| Stop::Failed(format!("{error}; `fenlint rules` lists them")))
}

pub(super) fn run(name: Option<&str>, format: Format, console: &Console) -> Result<Status, Stop> {
    let selection = name.map(selection).transpose()?;
    let rules: Vec<Rule> = selection.map_or_else(|| Rule::all().collect(), |selection| selection.rules().collect());
    console.print(match (format, selection) {
        (Format::Json, _) => rules.into_iter().map(|rule| json_line(&RuleEntry::new(rule))).collect(),
        (Format::Short, _) => rules.iter().map(|rule| format!("{rule}\n")).collect(),
        (Format::Pretty, Some(Selection::Rule(rule))) => in_full(&RuleEntry::new(rule), console.out),
        (Format::Pretty, _) => listing(rules, console.out),
    })
}

fn listing(mut rules: Vec<Rule>, style: Style) -> String {
    const NAME_WIDTH: usize = 25;
    const SUMMARY_WIDTH: usize = 52;
    rules.sort_by_key(|rule| rule.group() as u8);
    let mut out = String::new();
    for family in rules.chunk_by(|a, b| a.group() == b.group()) {
        let group: Group = family[0].group();
        out += &format!("{} ({}s)\n", style.bold(group.name()), group.severity().name());
        for rule in family {
            let summary = wrap(rule.summary(), SUMMARY_WIDTH).join(&format!("\n  {:NAME_WIDTH$}", ""));
            out += &format!("  {}{summary}\n", style.accent(format!("{rule:NAME_WIDTH$}")));
        }
        out.push('\n');
    }
    out + "`fenlint rules RULE` explains one.\n"
}

fn in_full(entry: &RuleEntry, style: Style) -> String {
    let (name, group, severity) = (style.accent(entry.rule), entry.group.name(), entry.severity.name());
    let mut out = format!("{name} ({group} {severity})\n  Fires on {}.\n", entry.summary);
    for (title, text) in [("Why", entry.explanation), ("Fix", entry.fix)] {
        out += &format!("\n{}\n  {}\n", style.bold(title), wrap(text, 76).join("\n  "));
    }
    out += &format!("\n{}\n", style.bold("Bad"));
    let report = check_with(&entry.bad, &Options::new().play_moves(true));
    let place = Place::new("example", 1, report.column(), &report);
    out.extend(report.diagnostics().iter().map(|found| annotate_at(&place, found, style)));
    out + &format!("\n{}\n  {}\n", style.bold("Good"), entry.good)
}
