//! `fenlint diff A B`, and `fenlint diff --columns X,Y TABLE`.

mod print;

use std::io::{self, BufWriter, IsTerminal, Write};

use self::print::PairPrinter;
use super::choice::Format;
use super::console::Console;
use super::flags::{Comparing, Replaying, Shared};
use super::input::{Contents, Input, Reserved};
use super::problem::{Problem, Usage};
use super::status::{Status, Stop};
use super::{progress, work};
use crate::records::{DiffError, DiffInput, DiffSummary, Failure, Pair, Settings, Totals, diff_on_threads};
use crate::report::{Style, json_line};
use crate::wire::DiffTotals;
use crate::words::diff::Total;

#[derive(clap::Args)]
pub(super) struct Flags {
    /// Pair these two columns or JSON keys of one input, row by row; of two inputs, X of the first with Y of the second
    #[arg(long, value_name = "X,Y", conflicts_with_all = ["column", "replay"], value_parser = two_names)]
    columns: Option<[String; 2]>,
    /// Print only the totals
    #[arg(long)]
    totals: bool,
    #[command(flatten)]
    comparing: Comparing,
    #[command(flatten)]
    replaying: Replaying,
}

fn two_names(text: &str) -> Result<[String; 2], &'static str> {
    let names: Vec<String> = text.split(',').map(|name| name.trim().to_owned()).collect();
    names.try_into().or(Err("give two names or numbers, with a comma between them"))
}

impl Flags {
    /// The settings for each of `inputs`.
    fn settings(&self, inputs: &[Input], shared: &Shared) -> Result<Vec<Settings>, Stop> {
        let settings = self.comparing.apply(self.replaying.apply(shared.settings()?));
        let of = |input| shared.setup.settings_of(input, &settings).map(Settings::for_pairing);
        match (inputs, &self.columns) {
            ([Input::Stdin(_), Input::Stdin(_)], _) => Err(Stop::because(Usage::TwoInputsNeeded(1))),
            ([a, b], None) => Ok(vec![of(a)?, of(b)?]),
            ([a, b], Some([x, y])) => Ok(vec![of(a)?.column(x), of(b)?.column(y)]),
            ([table], Some([x, y])) => Ok(vec![of(table)?.pairing([x, y])]),
            _ => Err(Stop::because(Usage::TwoInputsNeeded(inputs.len()))),
        }
    }
}

pub(super) fn run(flags: &Flags, inputs: &[Input], shared: &Shared, console: &Console) -> Result<Status, Stop> {
    let settings = flags.settings(inputs, shared)?;
    let totals_format = flags.totals.then(|| shared.format.for_other_commands()).transpose()?;
    let (names, summary) = compare(flags, inputs, &settings, shared, console)?;
    if !shared.quiet {
        for ((name, input), settings) in names.iter().zip(&summary.inputs).zip(&settings) {
            console.note(&work::of_compared_input(console.err, name, input, settings));
        }
        match totals_format {
            Some(Format::Json) => _ = console.print(json_line(&DiffTotals::new(&summary.totals)))?,
            Some(_) => _ = console.print(in_words(&summary.totals, console.out))?,
            None => console.note(&in_words(&summary.totals, console.err)),
        }
        summary.totals.notes().for_each(|note| console.note(&(work::say_note(&note, console.err) + "\n")));
    }
    if let Some(uneven) = summary.uneven(of_both_sides(&names)) {
        return Err(Stop::because(Problem::Uneven(uneven)));
    }
    let is_denied =
        inputs.iter().zip(&summary.inputs).any(|(input, read)| read.is_partial() && shared.setup.denies_unread(input));
    Ok(Status::found_if(summary.totals.same < summary.totals.pairs || is_denied))
}

/// Prints the pairs that differ, and gives the names of the inputs and what they came to.
fn compare(
    flags: &Flags,
    inputs: &[Input],
    settings: &[Settings],
    shared: &Shared,
    console: &Console,
) -> Result<(Vec<String>, DiffSummary), Stop> {
    let mut contents = inputs.iter().map(only_file).collect::<Result<Vec<_>, _>>()?;
    let mut handles: Vec<_> = contents.iter_mut().map(|contents| contents.get(0)).collect();
    let names: Vec<String> = handles.iter().map(|handle| handle.name.clone()).collect();
    let lists_pairs = !shared.quiet && !flags.totals;
    let shows_progress = !shared.quiet && io::stderr().is_terminal() && !(lists_pairs && io::stdout().is_terminal());
    // The two go at one pace, so the first stands for both.
    let bars = [progress::bar(shows_progress), progress::bar(false)];
    let mut opened = Vec::new();
    for (index, handle) in handles.iter_mut().enumerate() {
        let (name, settings) = (&names[index], &settings[index]);
        let blocks = handle.open(settings, &bars[index]).map_err(|problem| Stop::Because(problem.about(name)))?.blocks;
        opened.push(DiffInput { name, blocks, settings });
    }

    let columns = flags.columns.as_ref().filter(|_| inputs.len() == 1);
    let printer = PairPrinter { names: of_both_sides(&names), columns, format: shared.format, style: console.out };
    let mut out = BufWriter::new(io::stdout());
    out.write_all(if lists_pairs { printer.header() } else { "" }.as_bytes())?;
    let mut show = |pair: &Pair<'_>| if lists_pairs { out.write_all(&printer.render(pair)) } else { Ok(()) };
    let compared = diff_on_threads(opened, shared.threads(), &mut show);
    bars[0].finish_and_clear();
    match (compared, out.flush()) {
        (Ok(summary), Ok(())) => Ok((names, summary)),
        (Err(DiffError { failure: Failure::Write(error), .. }), _) | (Ok(_), Err(error)) => Err(match error.into() {
            Stop::PipeClosed(_) => Stop::PipeClosed(Status::Found),
            other => other,
        }),
        (Err(DiffError { input, failure }), _) => Err(Stop::Because(Problem::File(failure).about(&names[input]))),
    }
}

/// An input that is one file, or an archive of one.
fn only_file(input: &Input) -> Result<Contents<'_>, Stop> {
    Reserved::outputs().admit(input)?;
    let is_folder = input.path().is_some_and(|path| path.is_dir());
    let contents = Contents::of(input).map_err(|problem| Stop::Because(problem.about(&input.name())))?;
    if is_folder || contents.len() != 1 {
        return Err(Stop::Because(Problem::NotOneFile.about(&input.name())));
    }
    Ok(contents)
}

/// Two columns have the name of their one input.
fn of_both_sides(names: &[String]) -> [&str; 2] {
    [&names[0], &names[names.len() - 1]]
}

fn in_words(totals: &Totals, style: Style) -> String {
    let indent = |clause: &Total<'_>| if matches!(clause, Total::Pairs(_) | Total::Squares(_)) { "" } else { "  " };
    totals.clauses().iter().map(|clause| format!("{}{}\n", indent(clause), style.say(clause))).collect()
}
