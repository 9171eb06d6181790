//! `fenlint same A B`.

use super::choice::Format;
use super::console::Console;
use super::flags::Shared;
use super::input::Input;
use super::problem::Usage;
use super::single::Single;
use super::status::{Status, Stop};
use crate::fen::Fen;
use crate::report::{Style, json_line};
use crate::semantic::Difference;
use crate::wire::Comparison;
use crate::words::Caption;

pub(super) fn run(inputs: &[Input], ignore_counters: bool, shared: &Shared, console: &Console) -> Result<Status, Stop> {
    let [a, b] = inputs else {
        return Err(Stop::because(Usage::TwoFensNeeded(inputs.len())));
    };
    let (format, settings) = (shared.format.for_other_commands()?, shared.settings()?);
    let note = |text: &str| console.note(if shared.quiet { "" } else { text });
    let (a, b) = (Single::read(a, &settings, console.err)?, Single::read(b, &settings, console.err)?);
    note(&(a.reports.clone() + &b.reports));
    let (a, b, language) = (a.report(), b.report(), console.out.audience.language);
    let Some((comparison, found)) = Comparison::in_language(&a, &b, ignore_counters, language).zip(a.compare(&b))
    else {
        note(&(console.err.say(&Caption::NotCompared) + "\n"));
        return Ok(Status::Found);
    };
    if !shared.quiet {
        console.print(match format {
            Format::Json => json_line(&comparison),
            Format::Short => format!("{}\n", comparison.relation.name()),
            Format::Pretty => in_words(&comparison, found.differences(), console.out),
        })?;
    }
    Ok(Status::found_if(!comparison.same))
}

fn in_words(comparison: &Comparison, differences: &[Difference], style: Style) -> String {
    /// With its bullet, an item fits 80 columns.
    const ITEM_WIDTH: usize = 74;
    let mut out = format!("{}\n", style.bold(style.say(&comparison.relation)));
    if differences.is_empty() {
        return out;
    }
    let differs = |at: usize| differences.iter().any(|difference| difference.field() as usize == at);
    for fen in [&comparison.a, &comparison.b].map(Fen::to_string) {
        let fields = fen
            .split(' ')
            .enumerate()
            .map(|(at, field)| if differs(at) { style.accent(field) } else { field.to_owned() });
        out += &format!("  {}\n", fields.collect::<Vec<_>>().join(" "));
    }
    for difference in differences {
        out += &format!("  - {}\n", style.rows(&style.word(&difference.contrast), ITEM_WIDTH).join("\n    "));
    }
    out
}
