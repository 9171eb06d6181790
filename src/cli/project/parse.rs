//! From the text of a settings file to a [`Project`].

use std::ops::Range;
use std::path::Path;
use std::slice;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::contents::{Project, Section};
use super::mistake::{Fault, Wanted};
use super::patterns::Patterns;
use crate::check::Options;
use crate::chess::Variant;
use crate::cli::reading::{Reading, UNREAD};
use crate::records::Shape;
use crate::text::Span;

const READING_KEYS: [&str; 7] = ["allow", "deny", "min-fields", "variant", "from", "column", "moves"];

type Parsed<T> = Result<T, (Span, Fault)>;

fn at(range: Range<usize>, fault: Fault) -> (Span, Fault) {
    (Span::new(range.start, range.end), fault)
}

/// `folder` is the one that the file is in.
pub(super) fn project(bytes: &[u8], folder: &Path) -> Parsed<Project> {
    let text = str::from_utf8(bytes).map_err(|error| (Span::point(error.valid_up_to()), Fault::NotUtf8))?;
    let table = DeTable::parse(text)
        .map_err(|error| at(error.span().unwrap_or_default(), Fault::NotToml(error.message().to_owned())))?;
    let mut project = Project::default();
    for entry in entries(table.get_ref()) {
        match entry.key() {
            "exclude" => project.exclude = entry.patterns(folder)?,
            "files" => {
                let tables = entry.value.get_ref().as_array().ok_or_else(|| entry.wants(Wanted::Sections))?;
                let sections = tables.iter().map(|value| section(Entry { value, ..entry }, text, folder));
                project.sections = sections.collect::<Parsed<_>>()?;
            }
            _ => entry.choose(&mut project.everywhere, &["exclude", "files"])?,
        }
    }
    Ok(project)
}

fn section(whole: Entry<'_>, text: &str, folder: &Path) -> Parsed<Section> {
    let table = whole.value.get_ref().as_table().ok_or_else(|| whole.wants(Wanted::Sections))?;
    let (mut files, mut reading) = (None, Reading::default());
    for entry in entries(table) {
        match entry.key() {
            "match" => files = Some(entry.patterns(folder)?),
            "exclude" => return Err(at(entry.key.span(), Fault::WithinSection("exclude"))),
            _ => entry.choose(&mut reading, &["match"])?,
        }
    }
    let files = files.ok_or_else(|| at(whole.value.span(), Fault::SectionWithoutMatch))?;
    Ok(Section { line: 1 + text[..whole.value.span().start].matches('\n').count(), files, reading })
}

/// In the order of the text, so that the first mistake is the one that is told.
fn entries<'a>(table: &'a DeTable<'a>) -> Vec<Entry<'a>> {
    let mut entries: Vec<Entry<'a>> = table.iter().map(|(key, value)| Entry { key, value }).collect();
    entries.sort_by_key(|entry| entry.key.span().start);
    entries
}

/// A key with its value, or with one item of that.
#[derive(Clone, Copy)]
struct Entry<'a> {
    key: &'a Spanned<DeString<'a>>,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Entry<'a> {
    fn key(self) -> &'a str {
        self.key.get_ref()
    }

    fn wants(self, wanted: Wanted) -> (Span, Fault) {
        at(self.value.span(), Fault::Value { key: self.key().to_owned(), wanted })
    }

    /// Takes it for one of the [`READING_KEYS`]. Its table may also have `other_keys`.
    fn choose(self, reading: &mut Reading, other_keys: &[&'static str]) -> Parsed<()> {
        let value = self.value.get_ref();
        match self.key() {
            "allow" => reading.allow = self.rules(|name| Options::new().select([name], []).err().map(Fault::Rules))?,
            "deny" => reading.deny = self.rules(|name| Options::new().select([], [name]).err().map(Fault::Rules))?,
            "min-fields" => {
                let count = self.number().and_then(|count| u8::try_from(count).ok()).filter(|it| (1..=6).contains(it));
                reading.min_fields = Some(count.ok_or_else(|| self.wants(Wanted::NumberOfFields))?);
            }
            "variant" => {
                reading.variant = Some(self.one_of([Variant::Standard, Variant::Chess960].map(|it| (it.name(), it)))?)
            }
            "from" => {
                let shapes = Shape::ALL.iter().map(|&shape| (shape.name(), Some(shape)));
                reading.from = Some(self.one_of([("auto", None)].into_iter().chain(shapes))?);
            }
            "column" => {
                let column = value.as_str().map(str::to_owned).or(self.number().map(|number| number.to_string()));
                reading.column = Some(column.ok_or_else(|| self.wants(Wanted::Column))?);
            }
            "moves" => reading.moves = Some(value.as_bool().ok_or_else(|| self.wants(Wanted::TrueOrFalse))?),
            key => {
                let known = [other_keys, &READING_KEYS].concat();
                return Err(at(self.key.span(), Fault::UnknownKey { key: key.to_owned(), known }));
            }
        }
        if reading.has_column_without_table() { Err(at(self.key.span(), Fault::ColumnWithoutTable)) } else { Ok(()) }
    }

    fn number(self) -> Option<u32> {
        self.value.get_ref().as_integer().and_then(|number| u32::from_str_radix(number.as_str(), number.radix()).ok())
    }

    fn one_of<T>(self, choices: impl IntoIterator<Item = (&'static str, T)> + Clone) -> Parsed<T> {
        let chosen = choices.clone().into_iter().find(|&(name, _)| self.value.get_ref().as_str() == Some(name));
        let names = || choices.into_iter().map(|(name, _)| name).collect();
        chosen.map(|(_, value)| value).ok_or_else(|| self.wants(Wanted::OneOf(names())))
    }

    /// Gives each text of a list to `take`. One text alone is a list too.
    fn texts(self, mut take: impl FnMut(&str) -> Result<(), Fault>) -> Parsed<()> {
        let items = self.value.get_ref().as_array().map_or(slice::from_ref(self.value), |list| list);
        items.iter().try_for_each(|value| {
            let text = value.get_ref().as_str().ok_or_else(|| Entry { value, ..self }.wants(Wanted::Texts))?;
            take(text).map_err(|fault| at(value.span(), fault))
        })
    }

    fn rules(self, fault_of: impl Fn(&str) -> Option<Fault>) -> Parsed<Vec<String>> {
        let mut names = Vec::new();
        self.texts(|name| {
            names.push(name.to_owned());
            fault_of(name).filter(|_| name != UNREAD).map_or(Ok(()), Err)
        })?;
        Ok(names)
    }

    fn patterns(self, folder: &Path) -> Parsed<Patterns> {
        let mut patterns = Patterns::default();
        self.texts(|text| patterns.add(text, folder))?;
        Ok(patterns)
    }
}
