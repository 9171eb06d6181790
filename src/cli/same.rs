//! `fenlint same A B`.

use super::choice::Format;
use super::console::Console;
use super::flags::Shared;
use super::input::Input;
use super::single::Single;
use super::status::{Status, Stop};
use crate::fen::Fen;
use crate::report::{Style, json_line, wrap};
use crate::semantic::Relation;
use crate::wire::Comparison;

pub(super) fn run(inputs: &[Input], ignore_counters: bool, shared: &Shared, console: &Console) -> Result<Status, Stop> {
    let [a, b] = inputs else {
        return Err(Stop::Failed(format!("`same` compares two FENs, and was given {}", inputs.len())));
    };
    let (format, settings) = (shared.format.for_other_commands()?, shared.settings()?);
    let note = |text: &str| console.note(if shared.quiet { "" } else { text });
    let (a, b) = (Single::read(a, 1, &settings, console.err)?, Single::read(b, 2, &settings, console.err)?);
    note(&(a.reports.clone() + &b.reports));
    let Some(comparison) = Comparison::new(&a.report(), &b.report(), ignore_counters) else {
        note("not compared, since a FEN cannot be read with certainty\n");
        return Ok(Status::Found);
    };
    if !shared.quiet {
        console.print(match format {
            Format::Json => json_line(&comparison),
            Format::Short => format!("{}\n", comparison.relation.name()),
            Format::Pretty => in_words(&comparison, console.out),
        })?;
    }
    Ok(Status::found_if(!comparison.same))
}

fn in_words(comparison: &Comparison, style: Style) -> String {
    let title = match comparison.relation {
        Relation::Identical => "identical",
        Relation::SameRecord => "same record, spelled differently",
        Relation::SamePosition => "same position with other counters",
        Relation::Different => "different positions",
    };
    let mut out = format!("{}\n", style.bold(title));
    if comparison.differences.is_empty() {
        return out;
    }
    let differs = |at: usize| comparison.differences.iter().any(|difference| difference.field as usize == at);
    for fen in [&comparison.a, &comparison.b].map(Fen::to_string) {
        let fields = fen
            .split(' ')
            .enumerate()
            .map(|(at, field)| if differs(at) { style.accent(field) } else { field.to_owned() });
        out += &format!("  {}\n", fields.collect::<Vec<_>>().join(" "));
    }
    for difference in &comparison.differences {
        out += &format!("  - {}\n", wrap(&difference.message, 74).join("\n    "));
    }
    out
}
