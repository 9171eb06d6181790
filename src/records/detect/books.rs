//! Books and lesson sheets, in which other lines belong to that of a position, so that no line stands alone.

use super::{Sample, Trial};
use crate::game::is_mostly_moves;
use crate::records::layout::Reader;
use crate::records::read::finder;
use crate::text::Span;

/// A single position with a line under it may be an example in prose.
const FEWEST_ENTRIES: usize = 2;

/// Whether most rows with a board have a line of their own between them and the next.
pub(super) fn has_lines_under_records(sample: &Sample<'_>, trial: &Trial) -> bool {
    let (rows, bytes) = (&trial.rows_with_board, sample.bytes());
    let belongs_to = |row: Span, line: Span| match trial.layout.reader {
        // Among FEN lines, any other is a broken record.
        Reader::Lines(_) => opens_with_a_move(line.of(bytes)),
        Reader::Text => opens_with_a_move(line.of(bytes)) || opens_with_a_board(row.of(bytes)),
        _ => false,
    };
    let mut entries: Vec<usize> = (sample.content.iter())
        .filter_map(|&line| {
            let above = rows.partition_point(|row| row.start <= line.start).checked_sub(1)?;
            (rows[above].end <= line.start && belongs_to(rows[above], line)).then_some(above)
        })
        .collect();
    entries.dedup();
    entries.len() >= FEWEST_ENTRIES && 2 * entries.len() > rows.len()
}

/// After one label at most, such as `pos` or `FEN:`. A sentence or an engine's command has more words before it.
fn opens_with_a_board(row: &[u8]) -> bool {
    finder::boards(row).next().is_some_and(|board| !row[..board.start].trim_ascii().contains(&b' '))
}

/// As in `e2e4 243109`, `1. Nf6+ gxf6` and `Solution: Qf7`.
fn opens_with_a_move(line: &[u8]) -> bool {
    let after_label = line.split(|&byte| byte == b':').nth(1);
    [line].into_iter().chain(after_label).any(|text| {
        let mut words = text.split(|byte| b" \t,;".contains(byte));
        words.find(|word| word.iter().any(u8::is_ascii_alphabetic)).is_some_and(is_mostly_moves)
    })
}
