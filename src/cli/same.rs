//! `fenlint same A B`.

use indicatif::ProgressBar;
use serde_json::json;

use super::args::{Format, Shared};
use super::console::Console;
use super::input::Input;
use super::{Status, Stop};
use crate::fen::Fen;
use crate::records::{Block, Error, Settings, scan};
use crate::report::{Place, Style, annotate_at, json_line, wrap};
use crate::semantic::{Comparison, Relation, compare};

pub(super) fn run(inputs: &[Input], ignore_counters: bool, shared: &Shared, console: &Console) -> Result<Status, Stop> {
    if inputs.len() != 2 {
        return Err(Stop::Failed(format!("`same` compares two FENs, and was given {}", inputs.len())));
    }
    let settings = shared.settings()?;
    let read = |number: usize| {
        let input = &inputs[number - 1];
        let (fen, reports) = only_record(input, number as u64, &settings, console.err)
            .map_err(|error| Stop::Failed(format!("{}: {error}", input.name())))?;
        console.note(if shared.quiet { "" } else { &reports });
        Ok::<_, Stop>(fen)
    };
    let (Some(a), Some(b)) = (read(1)?, read(2)?) else {
        console.note(if shared.quiet { "" } else { "not compared, since a FEN cannot be read with certainty\n" });
        return Ok(Status::Found);
    };
    let comparison = compare(&a, &b);
    let same = comparison.relation() <= if ignore_counters { Relation::SamePosition } else { Relation::SameRecord };
    match shared.format {
        _ if shared.quiet => {}
        Format::Json => _ = console.print(as_json(&a, &b, &comparison, same))?,
        Format::Short => _ = console.print(format!("{}\n", comparison.relation().name()))?,
        Format::Pretty => _ = console.print(in_words(&a, &b, &comparison, console.out))?,
    }
    Ok(if same { Status::Clean } else { Status::Found })
}

/// The one record of `input`, if it is certain, and its reports.
fn only_record(input: &Input, number: u64, settings: &Settings, style: Style) -> Result<(Option<Fen>, String), Error> {
    let (mut reader, _) = input.open(number, settings, &ProgressBar::hidden())?;
    let (mut block, mut found, name) = (Block::default(), Vec::new(), input.name());
    while found.len() < 2 && reader.next(&mut block)? {
        scan(&block, reader.layout(), &settings.options, |record| {
            if found.len() < 2 {
                let place = Place::new(&name, record.line, record.column, &record.report);
                let reports = record.report.diagnostics().iter().map(|found| annotate_at(&place, found, style) + "\n");
                found.push((record.report.fen(), reports.collect()));
            }
        });
    }
    match found.pop() {
        Some(only) if found.is_empty() => Ok(only),
        Some(_) => Err(Error::Refused("this holds several FENs, and `same` compares one with one")),
        None => Err(Error::NoRecords(reader.layout().shape)),
    }
}

fn as_json(a: &Fen, b: &Fen, comparison: &Comparison, same: bool) -> String {
    let differences = comparison.differences().iter().map(|difference| {
        json!({
            "field": difference.field().name(),
            "relation": difference.relation().name(),
            "squares": difference.squares().map(|square| square.to_string()).collect::<Vec<_>>(),
            "message": difference.explanation(),
        })
    });
    let value = json!({"a": a, "b": b, "same": same, "relation": comparison.relation().name(), "differences": differences.collect::<Vec<_>>()});
    json_line(&value)
}

fn in_words(a: &Fen, b: &Fen, comparison: &Comparison, style: Style) -> String {
    let title = match comparison.relation() {
        Relation::Identical => "identical",
        Relation::SameRecord => "same record, spelled differently",
        Relation::SamePosition => "same position with other counters",
        Relation::Different => "different positions",
    };
    let mut out = format!("{}\n", style.bold(title));
    if comparison.differences().is_empty() {
        return out;
    }
    let differs = |at: usize| comparison.differences().iter().any(|difference| difference.field() as usize == at);
    for fen in [a, b].map(Fen::to_string) {
        let fields = fen
            .split(' ')
            .enumerate()
            .map(|(at, field)| if differs(at) { style.accent(field) } else { field.to_owned() });
        out += &format!("  {}\n", fields.collect::<Vec<_>>().join(" "));
    }
    for difference in comparison.differences() {
        out += &format!("  - {}\n", wrap(difference.explanation(), 74).join("\n    "));
    }
    out
}
