//! Good FENs in generated files of each shape, among hostile neighbours.

use std::collections::HashSet;

use fastrand::Rng;
use fenlint::generate::Generator;
use fenlint::records::{self, Filter, PositionSet, Settings, Shape};
use fenlint::{Fen, Rule};

/// What stands beside the FENs. None of it holds a board.
const NEIGHBOURS: [&str; 24] = [
    "",
    "0",
    "35",
    "-1",
    "0 1",
    "2+3",
    "1/2-1/2",
    "8/8/2024",
    "a/b/c/d/e/f/g/h",
    "w - - 0 1",
    "it's",
    "say \"hi\"",
    "a, b",
    "x; y",
    "p|q",
    "\\",
    "C:\\dir\\",
    "{n}",
    "[FEN tag]",
    "# no",
    "NaN",
    "é♞",
    "two\nlines",
    "https://example.org/a/b?c=d",
];

/// Where a FEN stands in a row, before the FEN is put in.
const HOLE: char = '\u{1}';

#[derive(Clone, Copy, Debug, PartialEq)]
enum Container {
    Table(char),
    JsonLines,
    JsonDocument,
    Pgn,
    Source,
}

const CONTAINERS: [Container; 8] = [
    Container::Table(','),
    Container::Table('\t'),
    Container::Table(';'),
    Container::Table('|'),
    Container::JsonLines,
    Container::JsonDocument,
    Container::Pgn,
    Container::Source,
];

struct File {
    container: Container,
    head: String,
    /// Each with one [`HOLE`].
    rows: Vec<String>,
    foot: &'static str,
    fens: Vec<String>,
}

fn cell(text: &str, delimiter: char, rng: &mut Rng) -> String {
    let needs_quotes = text.contains([delimiter, '"', '\n']);
    if needs_quotes || rng.u8(..4) == 0 { format!("\"{}\"", text.replace('"', "\"\"")) } else { text.to_owned() }
}

fn row(container: Container, column: usize, rng: &mut Rng) -> String {
    let [a, b] = [(); 2].map(|()| rng.choice(NEIGHBOURS).unwrap());
    let [quoted_a, quoted_b] = [a, b].map(|text| serde_json::Value::from(text).to_string());
    match container {
        Container::Table(delimiter) => {
            let mut cells = vec![cell(a, delimiter, rng), cell(b, delimiter, rng)];
            cells.insert(column, cell(&HOLE.to_string(), delimiter, rng));
            cells.join(&delimiter.to_string()) + "\n"
        }
        Container::JsonLines => format!("{{\"a\":{quoted_a},\"start\": \"{HOLE}\",{quoted_b}:[1,null]}}\n"),
        Container::JsonDocument => format!("  {{\n    \"a\": {quoted_a},\n    \"start\": \"{HOLE}\"\n  }},\n"),
        Container::Pgn => {
            let comment = b.replace(['{', '}'], "");
            format!("[Event {quoted_a}]\n[FEN \"{HOLE}\"]\n[Site {quoted_b}]\n\n{{{comment} [FEN \"x\"]}} *\n\n")
        }
        Container::Source => match rng.u8(..4) {
            0 => format!("    Drill({quoted_a}, Board(\"{HOLE}\"), {quoted_b}),\n"),
            1 => format!("    {{\"{HOLE}\", {quoted_a}, 4, 20}},\n"),
            2 => format!("    ['{HOLE}', {quoted_b}], // {quoted_a}\n"),
            _ => format!("    load({quoted_a}, \"position fen {HOLE} moves e2e4\");\n"),
        },
    }
}

impl File {
    /// With `repeats`, the FENs are drawn from a few.
    fn random(container: Container, repeats: bool, rng: &mut Rng) -> File {
        let (column, count) = (rng.usize(..3), rng.usize(1..12));
        let (head, foot) = match container {
            Container::Table(delimiter) => {
                let mut names = vec!["id", "note"];
                names.insert(column, rng.choice(["fen", "FEN", "start_fen", "position"]).unwrap());
                (names.join(&delimiter.to_string()) + "\n", "")
            }
            Container::JsonDocument => ("[\n".to_owned(), "  {}\n]\n"),
            Container::Source => ("import { START, fen, toFen } from './fen';\nconst rows = [\n".to_owned(), "];\n"),
            Container::JsonLines | Container::Pgn => (String::new(), ""),
        };
        let seeds = if repeats { 4 } else { u64::MAX };
        let fens = (0..count).map(|_| Generator::from_seed(rng.u64(..seeds)).reachable().to_string()).collect();
        File { container, head, rows: (0..count).map(|_| row(container, column, rng)).collect(), foot, fens }
    }

    fn filled_rows(&self) -> impl Iterator<Item = String> {
        self.rows.iter().zip(&self.fens).map(|(row, fen)| row.replace(HOLE, fen))
    }

    fn text(&self) -> String {
        format!("{}{}{}", self.head, self.filled_rows().collect::<String>(), self.foot)
    }

    /// The line and the column of each FEN.
    fn places(&self) -> Vec<(u64, usize)> {
        let text = format!("{}{}", self.head, self.rows.concat());
        let place = |at: usize| {
            let line_start = text[..at].rfind('\n').map_or(0, |feed| feed + 1);
            (1 + text[..at].matches('\n').count() as u64, 1 + text[line_start..at].chars().count())
        };
        text.match_indices(HOLE).map(|(at, _)| place(at)).collect()
    }

    fn shape(&self) -> Shape {
        match self.container {
            Container::Table(_) => Shape::Csv,
            Container::JsonLines | Container::JsonDocument => Shape::Json,
            Container::Pgn => Shape::Pgn,
            Container::Source => Shape::Text,
        }
    }

    /// Spells the side to move of one FEN in upper case, which has a safe fix. Gives its index.
    fn plant_mistake(&mut self, rng: &mut Rng) -> usize {
        let index = rng.usize(..self.fens.len());
        self.fens[index] = self.fens[index].replacen(" w ", " W ", 1).replacen(" b ", " B ", 1);
        index
    }
}

fn files(seed: u64, repeats: bool, mut each: impl FnMut(File, &mut Rng)) {
    let mut rng = Rng::with_seed(seed);
    for container in CONTAINERS.into_iter().cycle().take(800) {
        each(File::random(container, repeats, &mut rng), &mut rng);
    }
}

fn fixed(text: &str) -> String {
    let mut out = Vec::new();
    records::fix(text.as_bytes(), &mut out, &Settings::new(), |_| {}).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn every_fen_is_found_at_its_place_and_fix_changes_no_byte() {
    files(1, false, |file, _| {
        let (text, mut places, mut fens) = (file.text(), Vec::new(), Vec::new());
        let summary = records::check(text.as_bytes(), &Settings::new(), |record| {
            assert_eq!(record.report().diagnostics(), [], "{text}");
            places.push((record.line(), record.column()));
            fens.push(record.text());
        });
        let summary = summary.expect(&text);
        assert_eq!((summary.shape, places, &fens), (file.shape(), file.places(), &file.fens), "{text}");
        assert_eq!(summary.unread_lines.count() + summary.swallowing_cells.count(), 0, "{text}");
        assert_eq!(fixed(&text), text);
    });
}

#[test]
fn one_planted_mistake_is_the_only_error_and_the_only_edit() {
    files(2, false, |mut file, rng| {
        let good = file.text();
        let (line, _) = {
            let index = file.plant_mistake(rng);
            file.places()[index]
        };
        let (text, mut found) = (file.text(), Vec::new());
        records::check(text.as_bytes(), &Settings::new(), |record| {
            found.extend(record.report().diagnostics().iter().map(|it| (record.line(), it.rule())));
        })
        .expect(&text);
        assert_eq!(found, [(line, Rule::InvalidSide)], "{text}");
        assert_eq!(fixed(&text), good);
    });
}

/// Whether whole rows of it can be dropped.
fn has_rows(file: &File) -> bool {
    !matches!(file.container, Container::JsonDocument | Container::Source)
}

#[test]
fn dedupe_drops_exactly_the_rows_with_an_earlier_error_free_twin() {
    let mut dropped = 0;
    files(3, true, |mut file, rng| {
        if !has_rows(&file) {
            return;
        }
        file.plant_mistake(rng);
        let mut seen = HashSet::new();
        let is_kept = |(_, fen): &(String, &String)| fen.parse::<Fen>().map_or(true, |fen| seen.insert(fen));
        let wanted: String = file.filled_rows().zip(&file.fens).filter(is_kept).map(|(row, _)| row).collect();
        let (text, mut out) = (file.text(), Vec::new());
        dropped +=
            records::dedupe(text.as_bytes(), &mut out, &Settings::new().whole(true), |_| {}).expect(&text).duplicates;
        assert_eq!(String::from_utf8(out).unwrap(), file.head + &wanted);
    });
    assert!(dropped > 1000, "{dropped}");
}

#[test]
fn the_kept_and_rejected_rows_of_filter_are_exactly_its_input() {
    let mut rejected_in_all = 0;
    files(4, true, |mut file, rng| {
        if !has_rows(&file) {
            return;
        }
        file.plant_mistake(rng);
        let (mut set, wanted_in) = (PositionSet::new(), rng.bool());
        set.insert(Generator::from_seed(0).reachable().key());
        let filter = if wanted_in { Filter::new().only_in(&set) } else { Filter::new().not_in(&set) };
        let passes = |fen: &String| fen.parse::<Fen>().is_ok_and(|fen| set.contains(fen.key()) == wanted_in);
        let wanted = [true, false].map(|is_kept| {
            let rows = file.filled_rows().zip(&file.fens).filter(|(_, fen)| passes(fen) == is_kept);
            file.head.clone() + &rows.map(|(row, _)| row).collect::<String>()
        });
        let (text, mut kept, mut rejects) = (file.text(), Vec::new(), Vec::new());
        let summary = records::filter(text.as_bytes(), &mut kept, &mut rejects, filter, &Settings::new()).expect(&text);
        assert_eq!([kept, rejects].map(|bytes| String::from_utf8(bytes).unwrap()), wanted);
        assert_eq!(summary.kept_rows + summary.rejected_rows, file.rows.len() as u64);
        rejected_in_all += summary.rejected_rows;
    });
    assert!(rejected_in_all > 1000, "{rejected_in_all}");
}

#[test]
fn a_diff_applied_to_the_input_gives_the_output() {
    type Rewrite = fn(&[u8], &mut Vec<u8>, &Settings) -> Result<records::Summary, records::Error>;
    let fix: Rewrite = |input, out, settings| records::fix(input, out, settings, |_| {});
    let dedupe: Rewrite = |input, out, settings| records::dedupe(input, out, settings, |_| {});
    files(5, true, |mut file, rng| {
        file.plant_mistake(rng);
        let text = if rng.bool() { file.text() } else { file.text().trim_end_matches('\n').to_owned() };
        for rewrite in [Some(fix), has_rows(&file).then_some(dedupe)].into_iter().flatten() {
            let [output, diff] = [false, true].map(|diff| {
                let mut out = Vec::new();
                rewrite(text.as_bytes(), &mut out, &Settings::new().whole(true).diff(diff)).expect(&text);
                String::from_utf8(out).unwrap()
            });
            assert_eq!(diff.is_empty(), output == text);
            assert_eq!(diffy::apply(&text, &diffy::Patch::from_str(&diff).expect(&diff)).expect(&diff), output);
        }
    });
}
