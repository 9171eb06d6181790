//! The verdict on a whole file, in words or as JSON.

use super::choice::Format;
use super::console::Console;
use super::status::{Status, Stop};
use crate::records::{FileVerdict, Summary};
use crate::report::{Style, json_line, wrap};
use crate::text::{count, grouped};
use crate::wire;

const PAIRS_SHOWN: usize = 10;

pub(super) fn print(name: &str, summary: &Summary, format: Format, console: &Console) -> Result<Status, Stop> {
    console.print(match format {
        Format::Json => json_line(&wire::FileConvention::new(name, summary)),
        Format::Short => format!("{}: {}\n", console.out.safe(name), summary.convention().name()),
        Format::Pretty => in_words(name, summary, console.out),
    })
}

fn in_words(name: &str, summary: &Summary, style: Style) -> String {
    let pairs = &summary.both_spellings;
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
