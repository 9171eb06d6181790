//! What `find` and `duplicates` print as text.

use super::github::Annotation;
use crate::fen::Fen;
use crate::records::{Duplicate, Record};
use crate::report::Style;
use crate::text::decode;

/// A line longer than this is a whole document, and only its FEN is shown.
const LONGEST_ROW: usize = 4096;

/// `source:line:row`. The row is data, so only a terminal gets stand-ins for its control characters.
pub(super) fn matching_row(name: &str, record: &Record<'_>, style: Style, on_terminal: bool, out: &mut Vec<u8>) {
    let row = if record.written.len() > LONGEST_ROW { &record.line_bytes()[record.span()] } else { record.written };
    out.extend(format!("{}:{}:", style.accent(style.safe(name)), record.line()).bytes());
    if on_terminal {
        out.extend(
            row.split(|&byte| byte == b'\t')
                .map(|cell| style.safe(&decode(cell)))
                .collect::<Vec<_>>()
                .join("\t")
                .bytes(),
        );
    } else {
        out.extend(row.iter().map(|&byte| if b"\r\n".contains(&byte) { b' ' } else { byte }));
    }
    out.push(b'\n');
}

/// What is said of a duplicate.
pub(in crate::cli) enum Repetition<'a> {
    /// Where the first of its kind is, and each field that is spelled otherwise here than there.
    Of {
        source: &'a str,
        line: u64,
        spellings: Vec<(String, String)>,
    },
    MirrorOf {
        source: &'a str,
        line: u64,
    },
    First,
    Again,
}

fn repetition<'a>(
    Duplicate { fen, first_source, first_line, first_fen, is_mirror, .. }: &Duplicate<'a>,
) -> Repetition<'a> {
    if *is_mirror {
        return Repetition::MirrorOf { source: first_source, line: *first_line };
    }
    let square = |fen: &Fen| fen.en_passant().map_or("-".to_owned(), |square| square.to_string());
    let fields = [(fen.castling().to_string(), first_fen.castling().to_string()), (square(fen), square(first_fen))];
    let spellings = fields.into_iter().filter(|(here, there)| here != there).collect();
    Repetition::Of { source: first_source, line: *first_line, spellings }
}

/// With `in_full`, two FENs that differ are shown one above the other.
pub(super) fn duplicate(name: &str, duplicate: &Duplicate<'_>, style: Style, in_full: bool, out: &mut Vec<u8>) {
    out.extend(
        format!("{}:{}: {}\n", style.accent(style.safe(name)), duplicate.line, style.say(&repetition(duplicate)))
            .bytes(),
    );
    if in_full && duplicate.fen != duplicate.first_fen {
        let [again, first] = duplicate.texts();
        for (label, fen) in [(Repetition::First, first), (Repetition::Again, again)] {
            out.extend(format!("  {}  {fen}\n", style.say(&label)).bytes());
        }
    }
}

pub(super) fn duplicate_annotation(name: &str, duplicate: &Duplicate<'_>, style: Style, out: &mut Vec<u8>) {
    let message: String = style.word(&repetition(duplicate));
    Annotation {
        level: "error",
        file: name,
        line: duplicate.line,
        columns: None,
        title: "duplicate",
        message: &[&message],
    }
    .write(out);
}

pub(super) fn match_annotation(name: &str, record: &Record<'_>, out: &mut Vec<u8>) {
    Annotation {
        level: "notice",
        file: name,
        line: record.line(),
        columns: None,
        title: "match",
        message: &[&record.text()],
    }
    .write(out);
}
