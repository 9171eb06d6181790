//! The verdict on a whole file, in words or as JSON.

use serde_json::json;

use super::args::Format;
use super::console::Console;
use super::{Status, Stop};
use crate::records::{FileVerdict, Pair, Summary};
use crate::report::{Style, json_line, wrap};
use crate::semantic::Verdict;
use crate::text::{count, grouped};

const PAIRS_SHOWN: usize = 10;

pub(super) fn print(
    name: &str,
    summary: &Summary,
    pairs: &[Pair],
    format: Format,
    console: &Console,
) -> Result<Status, Stop> {
    console.print(match format {
        Format::Json => as_json(name, summary, pairs),
        Format::Short => format!("{}: {}\n", console.out.safe(name), summary.convention().name()),
        Format::Pretty => in_words(name, summary, pairs, console.out),
    })
}

fn as_json(name: &str, summary: &Summary, pairs: &[Pair]) -> String {
    let pairs = pairs.iter().map(
        |pair| json!({"square": pair.square.to_string(), "square_line": pair.square_line, "dash_line": pair.dash_line}),
    );
    let value = json!({
        "source": name,
        "shape": summary.shape.name(),
        "records": summary.records,
        "verdict": summary.convention().name(),
        "counts": {
            "standard": summary.verdicts(Verdict::Standard),
            "either": summary.verdicts(Verdict::Either),
            "unknown": summary.verdicts(Verdict::Unknown),
            "neither": summary.verdicts(Verdict::Neither),
        },
        "standard_with_adjacent_pawn": summary.adjacent,
        "unknown_with_candidates": summary.possible_pushes,
        "witness": summary.witness().map(|witness| json!({"line": witness.line, "input": witness.input})),
        "both_spellings": pairs.collect::<Vec<_>>(),
    });
    json_line(&value)
}

fn in_words(name: &str, summary: &Summary, pairs: &[Pair], style: Style) -> String {
    let (title, why) = match summary.convention() {
        FileVerdict::Standard => (
            "standard",
            "It names a square that no pawn stands ready to capture on, which only the PGN standard does.".to_owned(),
        ),
        FileVerdict::StandardOrXfen => (
            "standard or X-FEN",
            "It names a square on which no capture is legal, so the writer is not legal-only. Each time an enemy pawn \
             stands beside the pushed one, and both of these conventions write that."
                .to_owned(),
        ),
        FileVerdict::Unknown => (
            "unknown",
            format!(
                "No sound record names a square without a legal capture, and {} with `-` could follow a double push. \
                 The more of those, the likelier a legal-only writer; that is evidence, not proof.",
                count(summary.possible_pushes, "record"),
            ),
        ),
    };
    let mut lines = wrap(&why, 76);
    if let Some(witness) = summary.witness() {
        lines.push(format!("witness, line {}: {}", witness.line, style.safe(&witness.input)));
    }
    lines.push(format!("{}: {}", count(summary.records, "record"), super::summary::verdicts(summary)));
    lines.push(format!("{} under both spellings", count(pairs.len() as u64, "position")));
    let listed = pairs.iter().take(PAIRS_SHOWN);
    lines.extend(
        listed.map(|pair| format!("  line {} has {}, line {} has -", pair.square_line, pair.square, pair.dash_line)),
    );
    if pairs.len() > PAIRS_SHOWN {
        lines.push(format!("  and {} more; `--format json` lists all", grouped((pairs.len() - PAIRS_SHOWN) as u64)));
    }
    format!("{}: {}\n  {}\n", style.bold(style.safe(name)), style.accent(title), lines.join("\n  "))
}
