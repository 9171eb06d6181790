//! How well the sample reads as a table, for each delimiter.

mod columns;
mod grid;
mod moves;

pub(super) use self::moves::{move_candidates, sheet};

use self::columns::{Naming, Parts};
use self::grid::GridRow;
use super::source_code::is_code;
use super::{Candidate, Sample, Trial};
use crate::records::Failure;
use crate::records::layout::{Column, Layout, Reader, Table, names_the_variant};
use crate::text::{self, Span};

/// The delimiters that the sample holds. A comma is always tried, for a table of one column.
fn delimiters(sample: &Sample<'_>) -> Vec<u8> {
    let occurs = |&delimiter: &u8| delimiter == b',' || memchr::memchr(delimiter, sample.bytes()).is_some();
    declared_delimiter(sample).map_or_else(|| b",\t;|".iter().copied().filter(occurs).collect(), |(only, _)| vec![only])
}

/// The delimiter that Excel's first line `sep=;` names, and where that line ends.
fn declared_delimiter(sample: &Sample<'_>) -> Option<(u8, usize)> {
    let line = sample.breaks.line(sample.bytes(), sample.bom);
    let text = line.text.of(sample.bytes());
    let (label, rest) = text.strip_prefix(b"\"").unwrap_or(text).split_at_checked("sep=".len())?;
    let &[delimiter] = rest.strip_suffix(b"\"").unwrap_or(rest) else { return None };
    (label.eq_ignore_ascii_case(b"sep=") && delimiter != b'"').then_some((delimiter, line.next))
}

fn rows<'a>(sample: &'a Sample<'_>, delimiter: u8) -> Vec<GridRow<'a>> {
    let start = declared_delimiter(sample).map_or(0, |(_, end)| end);
    grid::rows(sample, delimiter).into_iter().filter(|row| row.span.start >= start).collect()
}

fn layout(sample: &Sample<'_>, delimiter: u8, parts: &Parts<'_>, indices: &[usize], chosen: bool) -> Layout {
    let column =
        |&index: &usize| Column { number: Some(index + 1), name: parts.name(index).map(text::decode), read: true };
    let table = Table {
        delimiter,
        width: parts.width(),
        columns: indices.iter().map(column).collect(),
        main: indices.iter().position(|&index| parts.naming(index) == Naming::Sure).unwrap_or(0),
        chosen,
        is_paired: false,
        variant: (0..parts.width()).find(|&index| parts.name(index).is_some_and(names_the_variant)),
        swallows_rows: None,
    };
    let header_end = parts.header.map(|header| header.span.end);
    let preamble = header_end.or(declared_delimiter(sample).map(|(_, end)| end)).unwrap_or(sample.bom);
    Layout { preamble, ..sample.layout(Reader::Table(table)) }
}

pub(super) fn candidates(sample: &Sample<'_>) -> Vec<Candidate> {
    delimiters(sample).into_iter().filter_map(|delimiter| candidate(sample, delimiter)).collect()
}

/// A Markdown table is text: its rows start with their delimiter, and prose surrounds it.
fn is_framed(row: &GridRow<'_>) -> bool {
    row.cells[0].is_empty() && row.cells[row.cells.len() - 1].is_empty()
}

fn candidate(sample: &Sample<'_>, delimiter: u8) -> Option<Candidate> {
    let rows = rows(sample, delimiter);
    let parts = Parts::of(&rows, delimiter, None);
    let indices = parts.fen_columns();
    let first = *indices.first()?;
    let enough = if parts.width() == 1 { Naming::Perhaps } else { Naming::Likely };
    let is_named = indices.iter().any(|&index| parts.naming(index) >= enough);
    let is_most =
        |test: &dyn Fn(&GridRow<'_>) -> bool| 2 * parts.data.iter().filter(|row| test(row)).count() >= parts.data.len();
    let is_markdown = delimiter == b'|' && parts.header.is_none_or(is_framed) && is_most(&is_framed);
    // Under the very name `fen`, a row that has its FEN in place may lack later cells.
    let is_in_place = |row: &GridRow<'_>| parts.naming(first) == Naming::Sure && row.boards.contains(&first);
    let is_wide_enough = |row: &GridRow<'_>| row.cells.len() >= parts.width() || is_in_place(row);
    let is_regular = if is_named { is_most(&is_wide_enough) } else { is_most(&|row| row.filled() > 1) };
    if is_markdown || !is_regular || !is_most(&|row| !row.is_code) {
        return None;
    }

    let trial = Trial::of(sample, layout(sample, delimiter, &parts, &indices, false));
    let preamble = Span::new(0, trial.layout.preamble);
    let unexplained = sample.outside(&[&[preamble][..], &trial.rows_with_board].concat());
    // Under a name that says FEN, a row of the right width is explained however broken its cell is.
    let is_proved = is_named && parts.width() > 1 && parts.boards_in(first) > 0;
    let is_prose = || trial.failed > trial.valid && Trial::of(sample, sample.layout(Reader::Text)).valid > trial.valid;
    let is_program = || unexplained.iter().any(|line| is_code(line));
    if !is_proved && (is_program() || is_prose() || trial.misses_too_much(&unexplained)) {
        return None;
    }
    let is_row = |line: &[u8]| is_named && memchr::memchr_iter(delimiter, line).count() + 1 >= parts.width();
    let explained = sample.content.len() - unexplained.iter().filter(|line| !is_row(line)).count();
    Some(Candidate { trial, explained, declared: is_proved })
}

/// The best reading as a table, however weak the evidence is. `wanted` is a column's name, or its number from 1.
pub(super) fn best_guess(sample: &Sample<'_>, wanted: Option<&str>) -> Option<Trial> {
    let guesses = delimiters(sample).into_iter().filter_map(|delimiter| {
        let rows = rows(sample, delimiter);
        let parts = Parts::of(&rows, delimiter, wanted);
        let indices = match (wanted, parts.fen_columns()) {
            (Some(name), _) => vec![parts.column_called(name)?],
            (None, none) if none.is_empty() => vec![parts.fullest_column()?],
            (None, found) => found,
        };
        let trial = Trial::of(sample, layout(sample, delimiter, &parts, &indices, wanted.is_some()));
        Some(((trial.valid, parts.header.is_some(), parts.width()), trial))
    });
    guesses.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, trial)| trial)
}

/// The layout in which the columns `a` and `b` are paired.
pub(super) fn paired_layout(sample: &Sample<'_>, [a, b]: [&str; 2]) -> Result<Layout, Failure> {
    let table_with = |name: &str| match best_guess(sample, Some(name)).map(|trial| trial.layout) {
        Some(Layout { reader: Reader::Table(table), preamble, .. }) => Ok((table, preamble)),
        _ => Err(Failure::NoColumn(Some(name.to_owned()))),
    };
    let ((mut table, preamble), (other, _)) = (table_with(a)?, table_with(b)?);
    table.columns.extend(other.columns);
    table.main = usize::from(table.columns[0].number > table.columns[1].number);
    table.columns.sort_by_key(|column| column.number);
    Ok(Layout { preamble, ..sample.layout(Reader::Table(Table { is_paired: true, ..table })) })
}
