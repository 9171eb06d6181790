//! Choosing the shape. Each shape reads the start of the input, and the reading that explains most of it is kept.
//! Of two that explain as much, the stricter wins, so that no fault is hidden.

mod books;
mod extension;
mod json;
mod lines;
mod move_evidence;
mod moves;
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
use super::layout::{Layout, Reader};
use super::stream::Encoding;
use super::{Failure, Refusal, Settings, Shape};
use crate::game;

/// `start` is the start of the input called `name`, or all of it if `whole`.
pub(super) fn layout(
    name: &str,
    start: &[u8],
    whole: bool,
    encoding: Encoding,
    settings: &Settings,
) -> Result<Layout, Failure> {
    let as_written = settings.as_written();
    let sample = Sample::new(start, whole, encoding, &as_written);
    let chosen = match (settings.shape, settings.column.as_deref()) {
        (shape, Some(column)) if settings.other_column.is_some() => Trial::of(&sample, paired(&sample, shape, column)?),
        (None, None) => best_reading(&sample, Extension::of(name)),
        (Some(Shape::Csv), None) => insist_on_table(&sample, None)
            .or_else(|failure| table::sheet(&sample, settings.moves_column.as_deref()).ok_or(failure))?,
        (Some(Shape::Csv), column) => insist_on_table(&sample, column)?,
        (None, Some(column)) if !json::fits(&sample) => insist_on_table(&sample, Some(column))?,
        (None | Some(Shape::Json), column) => Trial::of(&sample, json::layout(&sample, column)),
        (Some(Shape::Pgn), _) => Trial::of(&sample, sample.layout(Reader::Pgn)),
        (Some(Shape::Text), _) => Trial::of(&sample, sample.layout(Reader::Text)),
        (Some(shape @ (Shape::Fen | Shape::Epd)), _) => Trial::of(&sample, sample.layout(Reader::Lines(shape))),
    };
    let rival = rival(&sample, &chosen);
    let has_lines_under_records = books::has_lines_under_records(&sample, &chosen);
    let layout = with_moves(&sample, chosen, settings)?;
    // A game of PGN names its own variant.
    let says_crazyhouse =
        layout.shape() != Shape::Pgn && [name.as_bytes(), sample.bytes()].into_iter().any(mentions_crazyhouse);
    let has_games = || layout.shape() == Shape::Pgn || !layout.move_columns.is_empty() || has_command(&sample);
    Ok(Layout {
        rival,
        has_lines_under_records,
        shows_games: !layout.shows_board && has_games(),
        is_blank: sample.content.is_empty(),
        crazyhouse: layout.crazyhouse || says_crazyhouse,
        ..layout
    })
}

/// The `chosen` layout with its columns or keys of moves. Text that was no table by its FENs may be one by its moves.
fn with_moves(sample: &Sample<'_>, chosen: Trial, settings: &Settings) -> Result<Layout, Failure> {
    let (wanted, valid, mut layout) = (settings.moves_column.as_deref(), chosen.valid, chosen.into_layout(sample));
    let as_table = match layout.reader {
        Reader::Table(_) | Reader::Json(_) => None,
        _ if settings.shape.is_some() => None,
        // In `FEN;e2e4 e7e5`, the moves pass for an operation.
        Reader::Lines(Shape::Epd) if settings.plays_all_moves() && !layout.has_move_operations => {
            table::best_guess(sample, None).filter(|table| table.valid >= valid)
        }
        _ if layout.shows_board => None,
        _ => table::sheet(sample, wanted),
    };
    let mut as_table = as_table.map(|trial| trial.into_layout(sample));
    for reading in [&mut layout].into_iter().chain(&mut as_table) {
        let candidates = match &reading.reader {
            Reader::Table(table) => table::move_candidates(sample, reading, table, wanted),
            Reader::Json(_) => json::move_candidates(sample, wanted),
            _ => Vec::new(),
        };
        moves::find(sample, reading, candidates, settings);
    }
    let layout = as_table.filter(|table| table.move_columns.iter().any(|moves| moves.lead.is_some())).unwrap_or(layout);
    match wanted {
        Some(name) if layout.move_columns.is_empty() => Err(Failure::NoColumn(Some(name.to_owned()))),
        _ => Ok(layout),
    }
}

fn has_command(sample: &Sample<'_>) -> bool {
    sample.content.iter().any(|&line| game::commands(sample.bytes(), line).next().is_some())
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
    let (candidates, weak): (Vec<_>, Vec<_>) =
        others.into_iter().flatten().chain(tables).partition(|candidate| candidate.explained >= needed);
    let merit = |candidate: &Candidate| {
        (candidate.declared, candidate.score(), extension.suggests(candidate.trial.layout.shape()))
    };
    if let Some(best) =
        candidates.into_iter().reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })
    {
        return best.trial;
    }
    // A game under much prose is still all that there is to read.
    let text = Trial::of(sample, sample.layout(Reader::Text));
    let is_empty = text.boards == 0 && extension != Extension::Source && !has_command(sample);
    let game = weak.into_iter().map(|candidate| candidate.trial).find(|trial| trial.layout.shape() == Shape::Pgn);
    game.filter(|_| is_empty).unwrap_or(text)
}

fn paired(sample: &Sample<'_>, shape: Option<Shape>, column: &str) -> Result<Layout, Failure> {
    let names = [column, sample.settings.other_column.as_deref().unwrap_or(column)];
    let is_json = shape.map_or_else(|| json::fits(sample), |shape| shape == Shape::Json);
    let layout = if is_json { json::paired_layout(sample, names) } else { table::paired_layout(sample, names) }?;
    let is_one_column = matches!(&layout.columns()[..], [a, b] if a == b);
    if is_one_column { Err(Failure::Refused(Refusal::PairingOneColumn)) } else { Ok(layout) }
}

fn insist_on_table(sample: &Sample<'_>, column: Option<&str>) -> Result<Trial, Failure> {
    table::best_guess(sample, column).ok_or_else(|| Failure::NoColumn(column.map(str::to_owned)))
}

/// A shape that reads every good record of the sample too, and under which at most half as many fail.
fn rival(sample: &Sample<'_>, chosen: &Trial) -> Option<Shape> {
    // Where the input says that these are FENs, another reading could only hide their faults.
    if chosen.failed == 0 || chosen.layout.declares_fens() {
        return None;
    }
    let does_better = |trial: &Trial| trial.valid >= chosen.valid.max(1) && 2 * trial.failed <= chosen.failed;
    let detected = sample.settings.shape.map(|_| best_reading(sample, Extension::Unknown));
    let looser = [Reader::Lines(Shape::Epd), Reader::Text].into_iter().map(|it| Trial::of(sample, sample.layout(it)));
    detected.into_iter().chain(looser).find(does_better).map(|trial| trial.layout.shape())
}
