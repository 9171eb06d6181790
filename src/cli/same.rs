//! `fenlint same A B`.

use super::choice::Format;
use super::console::Console;
use super::flags::{Comparing, Shared};
use super::input::Input;
use super::problem::Usage;
use super::single::Single;
use super::status::{Status, Stop};
use crate::report::{self, json_line};
use crate::semantic::{By, Relation};
use crate::wire::Pair;

pub(super) fn run(inputs: &[Input], comparing: Comparing, shared: &Shared, console: &Console) -> Result<Status, Stop> {
    let [a, b] = inputs else {
        return Err(Stop::because(Usage::TwoFensNeeded(inputs.len())));
    };
    let (format, settings) = (shared.format.for_other_commands()?, comparing.apply(shared.settings()?));
    let note = |text: &str| console.note(if shared.quiet { "" } else { text });
    let read = |input| Single::read(input, &shared.setup.compared(input, &settings)?, console.err);
    let (a, b) = (read(a)?, read(b)?);
    note(&(a.reports.clone() + &b.reports));
    let (a, b, sameness, style) = (a.report(), b.report(), settings.sameness(By::Record), console.out);
    let Some(comparison) = a.compare_by(&b, sameness) else {
        note(&(console.err.say(&Relation::Unreadable) + "\n"));
        return Ok(Status::Found);
    };
    if !shared.quiet {
        let pair = Pair::new(&a, &b, sameness, style.audience.language);
        console.print(match format {
            Format::Json => json_line(&pair),
            Format::Short => format!("{}\n", pair.relation.name()),
            Format::Pretty => {
                let texts = [pair.a, pair.b].map(Option::unwrap_or_default);
                format!("{}\n{}", style.bold(style.say(&comparison)), report::differences(&comparison, &texts, style))
            }
        })?;
    }
    Ok(Status::found_if(!comparison.is_same()))
}
