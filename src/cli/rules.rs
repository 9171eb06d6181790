//! `fenlint rules`.

use super::choice::Format;
use super::console::Console;
use super::problem::Usage;
use super::status::{Status, Stop};
use crate::check::{Options, Selection, check_with};
use crate::embedding::check_row;
use crate::report::{Place, Style, annotate_at, json_line};
use crate::rules::{Group, Rule};
use crate::wire::RuleEntry;
use crate::words::Caption;

pub(super) fn run(name: Option<&str>, format: Format, console: &Console) -> Result<Status, Stop> {
    let selection = name.map(Selection::named).transpose().map_err(|error| Stop::because(Usage::Rules(error)))?;
    let entry = |rule| RuleEntry::in_language(rule, console.out.audience.language);
    let rules: Vec<Rule> = selection.map_or_else(|| Rule::all().collect(), |selection| selection.rules().collect());
    console.print(match (format, selection) {
        (Format::Json, _) => rules.into_iter().map(|rule| json_line(&entry(rule))).collect(),
        (Format::Short, _) => rules.iter().map(|rule| format!("{rule}\n")).collect(),
        (Format::Pretty, Some(Selection::Rule(rule))) => in_full(&entry(rule), console.out),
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
        out += &format!("{} ({})\n", style.bold(group.name()), style.say(&Caption::GroupGives(group.severity())));
        for rule in family {
            let summary = style.rows(style.word(rule).summary, SUMMARY_WIDTH).join(&format!("\n  {:NAME_WIDTH$}", ""));
            out += &format!("  {}{summary}\n", style.accent(format!("{rule:NAME_WIDTH$}")));
        }
        out.push('\n');
    }
    out + &style.say(&Caption::HowToExplainARule) + "\n"
}

fn in_full(entry: &RuleEntry, style: Style) -> String {
    let heading = |caption: Caption| format!("\n{}\n", style.bold(style.say(&caption)));
    let mut out = format!("{} ({})\n", style.accent(entry.rule), style.say(&Caption::RuleKind(entry.group)));
    out += &style.indented(&format!("{} {}.", style.word(&Caption::FiresOn), entry.summary));
    out += &(heading(Caption::Why) + &style.indented(entry.explanation));
    out += &(heading(Caption::Fix) + &style.indented(entry.fix));
    out += &heading(Caption::Bad);
    let (mut row, options) = (Vec::new(), Options::new().play_moves(true));
    let report = match entry.bad.split_once(',').filter(|_| entry.rule == Rule::MovesDisagree) {
        Some((fen, moves)) => check_row(&mut row, fen.as_bytes(), moves.as_bytes(), None, &options),
        None => check_with(&entry.bad, &options),
    };
    let place = Place::new("example", 1, report.column(), &report);
    out.extend(report.diagnostics().iter().map(|found| annotate_at(&place, found, style)));
    out + &heading(Caption::Good) + &format!("  {}\n", entry.good)
}
