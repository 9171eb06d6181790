//! A pair that differs, in each format.

use crate::chess::{Square, bitboard};
use crate::cli::choice::RecordFormat;
use crate::cli::printer::{Annotation, name_cell};
use crate::records::{Pair, Side};
use crate::report::{self, Style, json_line};
use crate::semantic::{Cause, Comparison, Difference, Relation};
use crate::text::first_chars;
use crate::wire::DiffPair;
use crate::words::diff::MissingValue;
use crate::words::files::Pause;

const CSV_HEADER: &str = "source,line,other_source,other_line,relation,cause,fields,squares,a,b\n";
/// No FEN has more characters.
const LONGEST_TEXT: usize = 103;

pub(super) struct PairPrinter<'a> {
    pub(super) names: [&'a str; 2],
    /// What tells the two sides apart, where they are of one input.
    pub(super) columns: Option<&'a [String; 2]>,
    pub(super) format: RecordFormat,
    pub(super) style: Style,
}

impl PairPrinter<'_> {
    pub(super) fn header(&self) -> &'static str {
        if self.format == RecordFormat::Csv { CSV_HEADER } else { "" }
    }

    pub(super) fn render(&self, pair: &Pair<'_>) -> Vec<u8> {
        let style = self.style;
        match self.format {
            RecordFormat::Json => json_line(&DiffPair::new(self.names, pair, style.audience.language)).into(),
            RecordFormat::Csv => self.csv(pair).into(),
            RecordFormat::Pretty => self.pretty(pair).into(),
            RecordFormat::Short => format!("{}: {}\n", self.places(pair), style.prose(&self.in_one_line(pair))).into(),
            RecordFormat::Github => {
                let (mut out, message) = (Vec::new(), [&self.places(pair)[..], &self.in_one_line(pair)]);
                let (file, line, title) = (self.names[0], pair.a.line(), pair.relation().name());
                Annotation { level: "error", file, line, columns: None, title, message: &message }.write(&mut out);
                out
            }
        }
    }

    fn places(&self, Pair { a, b, .. }: &Pair<'_>) -> String {
        let [first, second] =
            [(self.names[0], a), (self.names[1], b)].map(|(name, side)| format!("{name}:{}", side.line()));
        self.style.safe(&if first == second { first } else { format!("{first}, {second}") })
    }

    /// Why each side cannot be read, after its place or its column.
    fn mistakes(&self, pair: &Pair<'_>) -> impl Iterator<Item = String> {
        [pair.a, pair.b].into_iter().enumerate().filter_map(|(index, side)| {
            let (why, column) = match side.mistake() {
                Some((found, column)) => (self.style.word(found).message, format!(":{column}")),
                None => (side.is_missing().then(|| self.style.word(&MissingValue))?, String::new()),
            };
            let place = || format!("{}:{}{column}", self.names[index], side.line());
            Some(format!("`{}`: {why}", self.columns.map_or_else(place, |columns| columns[index].clone())))
        })
    }

    fn in_one_line(&self, pair: &Pair<'_>) -> String {
        let clauses: Vec<String> = match pair.comparison() {
            Some(found) => {
                let cause = found.cause().map(|cause| self.style.word(&cause));
                cause.into_iter().chain(found.faults().map(|fault| self.style.word(&fault.contrast))).collect()
            }
            None => self.mistakes(pair).collect(),
        };
        self.style.audience.language.join(Pause::Semicolon, clauses)
    }

    fn pretty(&self, pair: &Pair<'_>) -> String {
        let (style, places) = (self.style, self.style.accent(self.places(pair)));
        let as_written =
            |side: &Side<'_>| style.safe(&String::from_utf8_lossy(first_chars(side.text().as_bytes(), LONGEST_TEXT)));
        let texts = [pair.a, pair.b].map(|side| side.fields().unwrap_or_else(|| as_written(&side)));
        let Some(found) = pair.comparison() else {
            let (title, [a, b]) = (style.bold(style.say(&Relation::Unreadable)), texts);
            let mistakes: String = self.mistakes(pair).map(|mistake| report::item(&mistake, style)).collect();
            return format!("{places}: {title}\n  {a}\n  {b}\n{mistakes}\n");
        };
        let boards = match bitboard::set_of(faulty_squares(&found)) {
            0 => String::new(),
            faulty => report::two_boards([&pair.a.report(), &pair.b.report()], faulty, style),
        };
        format!("{places}: {}\n{}{boards}\n", style.bold(style.say(&found)), report::differences(&found, &texts, style))
    }

    fn csv(&self, pair: &Pair<'_>) -> String {
        let found = pair.comparison();
        let fields = found.iter().flat_map(Comparison::faults).map(|fault| fault.field().name());
        let cells = [
            name_cell(self.names[0]),
            pair.a.line().to_string(),
            name_cell(self.names[1]),
            pair.b.line().to_string(),
            found.as_ref().map_or(Relation::Unreadable, Comparison::relation).name().to_owned(),
            found.as_ref().and_then(Comparison::cause).map_or("", Cause::name).to_owned(),
            fields.collect::<Vec<_>>().join(" "),
            found.iter().flat_map(faulty_squares).map(Square::name).collect::<Vec<_>>().join(" "),
            pair.a.fields().unwrap_or_default(),
            pair.b.fields().unwrap_or_default(),
        ];
        cells.join(",") + "\n"
    }
}

fn faulty_squares(comparison: &Comparison) -> impl Iterator<Item = Square> {
    comparison.faults().flat_map(Difference::squares)
}
