//! Books in which the line of a position is followed by lines of its moves, so that no line stands alone.

use super::{Sample, Trial};
use crate::game::is_mostly_moves;
use crate::records::layout::Reader;

/// A single position with moves under it may be an example in prose.
const FEWEST_ENTRIES: usize = 2;

/// Whether most rows with a board have a line of moves between them and the next.
pub(super) fn has_moves_under_records(sample: &Sample<'_>, trial: &Trial) -> bool {
    if !matches!(trial.layout.reader, Reader::Lines(_) | Reader::Text) {
        return false;
    }
    let rows = &trial.rows_with_board;
    let mut entries: Vec<usize> = (sample.content.iter())
        .filter_map(|line| {
            let above = rows.partition_point(|row| row.start <= line.start).checked_sub(1)?;
            (rows[above].end <= line.start && opens_with_a_move(line.of(sample.bytes()))).then_some(above)
        })
        .collect();
    entries.dedup();
    entries.len() >= FEWEST_ENTRIES && 2 * entries.len() > rows.len()
}

/// As in `e2e4 243109`, `1. Nf6+ gxf6` and `Solution: Qf7`.
fn opens_with_a_move(line: &[u8]) -> bool {
    let after_label = line.split(|&byte| byte == b':').nth(1);
    [line].into_iter().chain(after_label).any(|text| {
        let mut words = text.split(|byte| b" \t,;".contains(byte));
        words.find(|word| word.iter().any(u8::is_ascii_alphabetic)).is_some_and(is_mostly_moves)
    })
}
