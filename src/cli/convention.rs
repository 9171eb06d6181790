//! The verdict on a whole file, in words or as JSON.

use super::choice::Format;
use super::console::Console;
use super::status::{Status, Stop};
use crate::records::{BothSpellings, Summary, Witness};
use crate::report::{Style, json_line};
use crate::wire;
use crate::words::files::{Evidence, FileConvention};

const PAIRS_SHOWN: usize = 10;
const WIDTH: usize = 76;

/// A line under the verdict.
pub(super) enum Detail<'a> {
    Witness(&'a Witness),
    Counts(&'a Summary),
    /// How many positions come under both spellings.
    Pairs(u64),
    Pair(&'a BothSpellings),
    MorePairs(u64),
}

pub(super) fn print(name: &str, summary: &Summary, format: Format, console: &Console) -> Result<Status, Stop> {
    console.print(match format {
        Format::Json => json_line(&wire::FileConvention::new(name, summary)),
        Format::Short => format!("{}: {}\n", console.out.safe(name), summary.convention().name()),
        Format::Pretty => in_words(name, summary, console.out),
    })
}

fn in_words(name: &str, summary: &Summary, style: Style) -> String {
    let pairs = &summary.both_spellings;
    let (shown, more) = pairs.split_at(pairs.len().min(PAIRS_SHOWN));
    let (title, why): (&str, &str) = style.word(&FileConvention(summary.convention()));
    let evidence = Evidence::of(summary).map(|evidence| format!(" {}", style.word::<String>(&evidence)));
    let mut lines = style.rows(&(why.to_owned() + &evidence.unwrap_or_default()), WIDTH);
    let details = summary
        .witness()
        .map(Detail::Witness)
        .into_iter()
        .chain([Detail::Counts(summary), Detail::Pairs(pairs.len() as u64)]);
    lines.extend(details.map(|detail| style.say(&detail)));
    let listed =
        shown.iter().map(Detail::Pair).chain((!more.is_empty()).then_some(Detail::MorePairs(more.len() as u64)));
    lines.extend(listed.map(|detail| format!("  {}", style.say(&detail))));
    format!("{}: {}\n  {}\n", style.bold(style.safe(name)), style.accent(style.prose(title)), lines.join("\n  "))
}
