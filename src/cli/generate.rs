//! `fenlint generate`.

use std::io::{self, BufWriter, Write};

use clap::ValueEnum;
use serde_json::{Value, json};

use super::choice::{Format, one_of};
use super::console::Console;
use super::problem::Usage;
use super::status::{Status, Stop};
use crate::chess::{Outcome, Variant};
use crate::generate::{Broken, Generator, Impossible};
use crate::report::json_line;

#[derive(clap::Args)]
pub(super) struct Request {
    /// What to generate
    #[arg(long, default_value = "reachable")]
    kind: Kind,
    /// With `--kind en-passant`, only this outcome
    #[arg(long, value_parser = one_of!["legal" => Outcome::Legal, "in-check" => Outcome::InCheck,
        "pinned" => Outcome::Pinned, "discovered" => Outcome::Discovered])]
    outcome: Option<Outcome>,
    /// How many
    #[arg(long, value_name = "N", default_value_t = 10)]
    count: u64,
    /// The same seed gives the same lines
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Kind {
    /// Positions of legal games
    Reachable,
    /// Anything that the grammar accepts; the same in both variants
    WellFormed,
    /// Positions built around an en-passant capture; the same in both variants
    EnPassant,
    /// Strings with one mistake, which a lenient parser may forgive; JSON gives its rule, group and columns
    Broken,
    /// Well-formed FENs that no game reaches; JSON gives the rule and group
    Impossible,
}

/// The kind that was asked for is the same in both variants.
pub(super) struct VariantChangesNothing;

pub(super) fn run(request: &Request, variant: Variant, format: Format, console: &Console) -> Result<Status, Stop> {
    if request.outcome.is_some() && request.kind != Kind::EnPassant {
        return Err(Stop::because(Usage::OutcomeWithoutItsKind));
    }
    if variant == Variant::Chess960 && matches!(request.kind, Kind::WellFormed | Kind::EnPassant) {
        console.note(&(console.err.say(&VariantChangesNothing) + "\n"));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    let mut generator = Generator::from_seed(request.seed).variant(variant);
    for _ in 0..request.count {
        let (text, mut facts) = next_line(request, &mut generator);
        if format == Format::Json {
            facts["input"] = text.into();
            out.write_all(json_line(&facts).as_bytes())?;
        } else {
            writeln!(out, "{text}")?;
        }
    }
    out.flush()?;
    Ok(Status::Clean)
}

/// The text of one line, and what JSON says of it.
fn next_line(request: &Request, generator: &mut Generator) -> (String, Value) {
    match request.kind {
        Kind::Reachable => (generator.reachable().to_string(), json!({})),
        Kind::WellFormed => (generator.well_formed().to_string(), json!({})),
        Kind::EnPassant => {
            // One is drawn even where `--outcome` overrides it, since a seed's lines depend on every draw.
            let drawn = generator.outcome();
            let outcome = request.outcome.unwrap_or(drawn);
            (generator.en_passant(outcome).to_string(), json!({"outcome": outcome.name()}))
        }
        Kind::Broken => {
            let Broken { text, rule, group, span } = generator.broken();
            let [column, end_column] = [span.start, span.end].map(|at| 1 + text[..at].chars().count());
            (text, json!({"rule": rule.name(), "group": group.name(), "column": column, "end_column": end_column}))
        }
        Kind::Impossible => {
            let Impossible { fen, rule, group } = generator.impossible();
            (fen.to_string(), json!({"rule": rule.name(), "group": group.name()}))
        }
    }
}
