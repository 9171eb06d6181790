//! Choosing the shape. Each shape reads the start of the input, and the reading that explains most of it is kept.
//! Of two that explain as much, the stricter wins, so that no fault is hidden.

mod extension;
mod json;
mod lines;
mod pgn;
mod sample;
mod source_code;
mod table;
mod trial;

pub(super) use sample::{SAMPLE, is_enough};
pub(crate) use trial::has_board;

use self::extension::Extension;
use self::sample::Sample;
use self::trial::Trial;
use super::layout::{Container, Layout};
use super::read::games::find_command;
use super::stream::Encoding;
use super::{Error, Settings, Shape};

/// `start` is the start of the input called `name`, or all of it if `whole`.
pub(super) fn layout(
    name: &str,
    start: &[u8],
    whole: bool,
    encoding: Encoding,
    settings: &Settings,
) -> Result<Layout, Error> {
    // The shape is told from what is written, whether or not moves are played afterwards.
    let as_written = Settings { replay: None, options: settings.options.clone().play_moves(false), ..settings.clone() };
    let sample = Sample::new(start, whole, encoding, &as_written);
    let chosen = match (settings.shape, settings.column.as_deref()) {
        (None, None) => best_reading(&sample, Extension::of(name)),
        (Some(Shape::Csv), column) => insist_on_table(&sample, column)?,
        (None, Some(column)) if !json::fits(&sample) => insist_on_table(&sample, Some(column))?,
        (None | Some(Shape::Json), column) => Trial::of(&sample, json::layout(&sample, column)),
        (Some(Shape::Pgn), _) => Trial::of(&sample, sample.layout(Container::Pgn)),
        (Some(Shape::Text), _) => Trial::of(&sample, sample.layout(Container::Text)),
        (Some(shape @ (Shape::Fen | Shape::Epd)), _) => Trial::of(&sample, sample.layout(Container::Lines(shape))),
    };
    let rival = rival(&sample, &chosen);
    let layout = chosen.into_layout(&sample);
    // A game of PGN names its own variant.
    let says_crazyhouse =
        layout.shape() != Shape::Pgn && [name.as_bytes(), sample.bytes()].into_iter().any(mentions_crazyhouse);
    let has_games = || layout.shape() == Shape::Pgn || sample.lines().any(|line| find_command(line).is_some());
    let shows_board = layout.shows_board || settings.replay.is_some() && has_games();
    Ok(Layout { rival, shows_board, crazyhouse: layout.crazyhouse || says_crazyhouse, ..layout })
}

fn mentions_crazyhouse(text: &[u8]) -> bool {
    // Without its first letter, which may be a capital.
    ["razyhouse", "razyHouse", "RAZYHOUSE"].iter().any(|word| memchr::memmem::find(text, word.as_bytes()).is_some())
}

/// A reading, and how well it does.
struct Candidate {
    trial: Trial,
    /// The lines of the sample that it accounts for, even if as broken records.
    explained: usize,
    /// Whether a header says that this is how the input holds its FENs.
    declared: bool,
}

impl Candidate {
    /// A point for each line that is explained, for each board that is found, and for each record that is good.
    fn score(&self) -> usize {
        self.explained + self.trial.boards + self.trial.valid
    }
}

fn best_reading(sample: &Sample<'_>, extension: Extension) -> Trial {
    let all = sample.content.len();
    let needed = if extension == Extension::Source { all } else { all.div_ceil(2) };
    let tables = if extension == Extension::Source { Vec::new() } else { table::candidates(sample) };
    // From the strictest to the loosest. Of equals the first is kept, unless the extension speaks for another.
    let others = [pgn::candidate(sample), json::candidate(sample), lines::candidate(sample)];
    let candidates = others.into_iter().flatten().chain(tables).filter(|candidate| candidate.explained >= needed);
    let merit = |candidate: &Candidate| {
        (candidate.declared, candidate.score(), extension.suggests(candidate.trial.layout.shape()))
    };
    let best = candidates.reduce(|best, next| if merit(&next) > merit(&best) { next } else { best });
    best.map_or_else(|| Trial::of(sample, sample.layout(Container::Text)), |best| best.trial)
}

fn insist_on_table(sample: &Sample<'_>, column: Option<&str>) -> Result<Trial, Error> {
    table::best_guess(sample, column).ok_or_else(|| Error::NoColumn(column.map(str::to_owned)))
}

/// A shape that reads every good record of the sample too, and under which at most half as many fail.
fn rival(sample: &Sample<'_>, chosen: &Trial) -> Option<Shape> {
    let shape = chosen.layout.shape();
    // Where a header or a key says that these are FENs, another reading could only hide their faults.
    let is_declared = chosen.layout.has_header() || matches!(shape, Shape::Json | Shape::Pgn);
    if chosen.failed == 0 || is_declared {
        return None;
    }
    let does_better = |trial: &Trial| trial.valid >= chosen.valid.max(1) && 2 * trial.failed <= chosen.failed;
    let detected = sample.settings.shape.map(|_| best_reading(sample, Extension::Unknown));
    let looser =
        [Container::Lines(Shape::Epd), Container::Text].into_iter().map(|it| Trial::of(sample, sample.layout(it)));
    detected.into_iter().chain(looser).find(does_better).map(|trial| trial.layout.shape())
}
