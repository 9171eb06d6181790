//! `fenlint generate`.

use std::io::{self, BufWriter, Write};

use clap::ValueEnum;
use serde_json::json;

use super::choice::{Format, one_of};
use super::{Status, Stop};
use crate::chess::{Outcome, Variant};
use crate::generate::{self, Dice, Game};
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
    /// Anything that the grammar accepts
    WellFormed,
    /// Positions built around an en-passant capture
    EnPassant,
    /// Strings with one mistake; JSON gives its rule and columns
    Broken,
}

pub(super) fn run(request: &Request, _variant: Variant, format: Format) -> Result<Status, Stop> {
    if request.outcome.is_some() && request.kind != Kind::EnPassant {
        return Err(Stop::Failed("`--outcome` goes with `--kind en-passant`".to_owned()));
    }
    let (mut out, dice) = (BufWriter::new(io::stdout().lock()), &mut Dice::Seeded(request.seed));
    for _ in 0..request.count {
        let (text, mut facts) = match request.kind {
            Kind::Reachable => (Game::random(dice).end.to_string(), json!({})),
            Kind::WellFormed => (generate::well_formed(dice).to_string(), json!({})),
            Kind::EnPassant => {
                let any = dice.pick(&[Outcome::Legal, Outcome::InCheck, Outcome::Pinned, Outcome::Discovered]);
                let outcome = request.outcome.unwrap_or(any);
                (generate::en_passant(outcome, dice).to_string(), json!({"outcome": outcome.name()}))
            }
            Kind::Broken => {
                let broken = generate::broken(&Game::random(dice).end, dice);
                let [column, end_column] =
                    [broken.span.start, broken.span.end].map(|at| 1 + broken.text[..at].chars().count());
                (broken.text, json!({"rule": broken.rule.name(), "column": column, "end_column": end_column}))
            }
        };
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
