//! The report as text. What the program wrote is printed only through [`Style::safe`].

use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use crate::chess::Square;
use crate::conformance::{Caption, Case, Failure, Findings, Mishandled, Note};
use crate::report::Style;
use crate::rules::Severity;

/// The width at which prose is wrapped.
const WIDTH: usize = 78;
/// A program's line is cut off after this many characters, which no FEN has.
const LONGEST_QUOTE: usize = 120;
/// How many lines are quoted from the end of standard error.
const QUOTED_LINES: usize = 8;

pub(super) struct Report {
    pub(super) findings: Findings,
    pub(super) strict: bool,
    /// How often the program broke off on inputs that it then answered apart.
    pub(super) unconfirmed: usize,
    /// The time limit, if the run reached it.
    pub(super) reached_limit: Option<Duration>,
}

impl Report {
    pub(super) fn is_a_failure(&self) -> bool {
        !self.findings.failures.is_empty() || self.strict && !self.findings.malformed.is_empty()
    }

    /// Paragraphs: each failure, the malformed input, and the summary.
    pub(super) fn pretty(&self, style: Style) -> String {
        let failures = self.findings.failures.iter().map(|failure| drawn_failure(failure, style));
        let paragraphs = failures.chain(self.malformed_input(style)).chain([self.summary(style)]);
        paragraphs.collect::<Vec<_>>().join("\n")
    }

    /// A line for each failure and each mishandled input, and the summary.
    pub(super) fn short(&self, style: Style) -> String {
        let failures =
            self.findings.failures.iter().map(|Failure { check, case, broken, .. }| {
                format!("{}: {case}: {}\n", check.name(), style.say(broken))
            });
        let malformed = self
            .findings
            .malformed
            .iter()
            .map(|Mishandled { rule, outcome, input }| format!("{rule}: {input}: {}\n", style.say(outcome)));
        failures.chain(malformed).chain([self.summary(style)]).collect()
    }

    fn malformed_input(&self, style: Style) -> Option<String> {
        let Findings { malformed, malformed_skipped, .. } = &self.findings;
        if malformed.is_empty() {
            return (*malformed_skipped == 0).then(|| prose(style.word(&Note::MalformedRefused), "", style));
        }
        let rules = padded(malformed.iter().map(|found| found.rule.to_string()).collect());
        let outcomes = padded(malformed.iter().map(|found| style.say(&found.outcome)).collect());
        let rows = malformed
            .iter()
            .zip(rules)
            .zip(outcomes)
            .map(|((found, rule), outcome)| format!("  {rule}  {outcome}  {}\n", style.dim(found.input)));
        let heading = style.word(&Note::MalformedMishandled { strict: self.strict });
        Some(prose(heading, "", style) + &rows.collect::<String>())
    }

    fn summary(&self, style: Style) -> String {
        let Findings { convention, cases, skipped, failures, .. } = &self.findings;
        let notes = self.limits().map(|note| prose(style.word(&note), "", style));
        let totals =
            style.bold(style.say(&Note::Totals { cases: *cases, skipped: *skipped, failed_checks: failures.len() }));
        format!("{}{}{totals}\n", prose(style.word(convention), "", style), notes.collect::<String>())
    }

    /// What the run did not cover.
    fn limits(&self) -> impl Iterator<Item = Note> {
        let skipped = self.findings.skipped + self.findings.malformed_skipped;
        let why_skipped = self.reached_limit.map_or(Note::Skipped(skipped), |limit| Note::OutOfTime { skipped, limit });
        let notes = [
            (!self.findings.has_counters).then_some(Note::FourFields),
            (self.unconfirmed > 0).then_some(Note::Unconfirmed(self.unconfirmed)),
            (skipped > 0).then_some(why_skipped),
        ];
        notes.into_iter().flatten()
    }
}

/// The end of what a program wrote to standard error, set off from our own words.
pub(super) fn quoted(complaints: &str, style: Style) -> String {
    let lines: Vec<&str> = complaints.lines().filter(|line| !line.trim().is_empty()).collect();
    let last_lines = &lines[lines.len().saturating_sub(QUOTED_LINES)..];
    last_lines.iter().map(|line| format!("  {} {}\n", style.dim('|'), style.safe(&cut_short(line)))).collect()
}

fn drawn_failure(failure: &Failure, style: Style) -> String {
    let Failure { check, count, case, broken, passes_alone, .. } = failure;
    let name = style.alarm(Severity::Error, format!("[{}]", check.name()));
    let title = style.bold(style.say(&Note::Failed { check: *check, cases: *count }));
    let mut drawn = format!("{name} {title}\n{}{}", board(case, style), comparison(failure, style));
    drawn += &prose(style.word(broken), "  ", style);
    if *passes_alone {
        drawn += &prose(style.word(&Note::PassesAlone), "  ", style);
    }
    drawn
}

/// The position before the moves, with the two squares of the first one marked.
fn board(case: &Case, style: Style) -> String {
    let is_marked = |square| case.moves.first().is_some_and(|first| first.from == square || first.to == square);
    let cell = |square: Square| match case.start.board.piece_at(square).map(|piece| piece.letter()) {
        letter if is_marked(square) => style.accent(format!("({})", letter.unwrap_or('.'))),
        Some(letter) => format!(" {letter} "),
        None => format!(" {} ", style.dim('.')),
    };
    let rows = (0..8).rev().map(|rank| {
        let cells: String = (0..8).map(|file| cell(Square::at(file, rank))).collect();
        format!("  {} {}\n", style.dim(rank + 1), cells.trim_end())
    });
    rows.collect::<String>() + &style.dim("     a  b  c  d  e  f  g  h") + "\n"
}

/// The input, the right answer and the program's, with carets under the wrong field.
fn comparison(failure: &Failure, style: Style) -> String {
    let Failure { check, case, expected, got, .. } = failure;
    let moves = case.moves().collect::<Vec<_>>().join(" ");
    let got = got.text().map(|text| style.safe(&cut_short(text)));
    let rows = [
        (Caption::Position, Some(case.start.to_string())),
        (Caption::Moves, Some(moves).filter(|moves| !moves.is_empty())),
        (Caption::Expected, Some(expected.clone())),
        (Caption::Got, got.clone()),
    ];
    let captions = padded(rows.iter().map(|(caption, _)| style.say(caption)).collect());
    let margin = " ".repeat(captions[0].width());
    let rows = captions
        .iter()
        .zip(rows)
        .filter_map(|(caption, (_, text))| Some(format!("  {}  {}\n", style.dim(caption), text?)));
    let carets = check.field().zip(got).and_then(|(field, got)| carets_under(&got, field as usize));
    let carets = carets.map(|carets| format!("  {margin}  {}\n", style.alarm(Severity::Error, carets)));
    rows.chain(carets).collect()
}

/// A line with `^` under the word of `text` that has this index.
fn carets_under(text: &str, index: usize) -> Option<String> {
    let word = text.split_whitespace().nth(index)?;
    let before = &text[..nom::Offset::offset(text, word)];
    Some(" ".repeat(before.width()) + &"^".repeat(word.width()))
}

/// The cells of a column, all as wide as the widest.
fn padded(cells: Vec<String>) -> Vec<String> {
    let widest = cells.iter().map(|cell| cell.width()).max().unwrap_or(0);
    cells.into_iter().map(|cell| format!("{cell}{}", " ".repeat(widest - cell.width()))).collect()
}

fn prose(words: String, indent: &str, style: Style) -> String {
    style.rows(&words, WIDTH - indent.len()).iter().map(|row| format!("{indent}{row}\n")).collect()
}

fn cut_short(line: &str) -> String {
    line.char_indices().nth(LONGEST_QUOTE).map_or_else(|| line.to_owned(), |(end, _)| format!("{}...", &line[..end]))
}
