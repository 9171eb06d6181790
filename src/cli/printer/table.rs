//! `--format csv`.

use std::io::Write;

use crate::records::{Duplicate, Record};
use crate::text::printable;

pub(super) const RECORD_HEADER: &str = "source,line,column,status,rules,verdict,fen,key\n";
pub(super) const DUPLICATE_HEADER: &str = "source,line,fen,first_source,first_line,first_fen\n";

/// An input's name as a cell. It is the only cell that holds the user's own text.
pub(in crate::cli) fn name_cell(name: &str) -> String {
    // A spreadsheet would take these for the start of a formula, even in quotes. With `./` it is still the same path.
    let guard = if name.trim_start().starts_with(['=', '+', '-', '@']) { "./" } else { "" };
    let name = printable(name);
    if name.contains([',', '"', ';']) {
        format!("\"{guard}{}\"", name.replace('"', "\"\""))
    } else {
        format!("{guard}{name}")
    }
}

fn push_number(number: u64, out: &mut Vec<u8>) {
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
    out.push(b',');
}

fn push_cell(text: &str, out: &mut Vec<u8>) {
    out.extend_from_slice(text.as_bytes());
    out.push(b',');
}

pub(super) fn record(name_cell: &str, record: &Record<'_>, out: &mut Vec<u8>) {
    let report = record.report();
    push_cell(name_cell, out);
    push_number(record.line(), out);
    push_number(record.column() as u64, out);
    push_cell(report.status().name(), out);
    let mut rules: Vec<&str> = Vec::new();
    for rule in report.diagnostics().iter().map(|found| found.rule().name()) {
        if !rules.contains(&rule) {
            rules.push(rule);
        }
    }
    push_cell(&rules.join(" "), out);
    push_cell(report.en_passant().map_or("", |en_passant| en_passant.verdict().name()), out);
    match report.fen() {
        Some(fen) => {
            fen.write_to(out);
            out.push(b',');
            fen.key().write_to(out);
        }
        None => out.push(b','),
    }
    out.push(b'\n');
}

pub(super) fn duplicate(name_cell: &str, duplicate: &Duplicate<'_>, out: &mut Vec<u8>) {
    let (Duplicate { line, first_source, first_line, .. }, [fen, first_fen]) = (duplicate, duplicate.texts());
    // Writing to a `Vec` cannot fail.
    _ = writeln!(out, "{name_cell},{line},{fen},{},{first_line},{first_fen}", self::name_cell(first_source));
}
