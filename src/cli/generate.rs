//! `fenlint generate`.

use std::io::{self, BufWriter, Write};

use serde_json::json;

use super::args::{Format, Kind, Request};
use super::{Status, Stop};
use crate::chess::Outcome;
use crate::generate::{self, Dice, Game};
use crate::report::json_line;

pub(super) fn run(request: &Request, format: Format) -> Result<Status, Stop> {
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
