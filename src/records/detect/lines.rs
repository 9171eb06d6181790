//! How well the sample reads as lines of FEN or EPD.

use super::source_code::is_code;
use super::{Candidate, Sample, Trial};
use crate::grammar::{self, Ending, Escapes};
use crate::packaging::{self, resemblance};
use crate::records::Shape;
use crate::records::layout::Reader;
use crate::text::Span;

/// About how many lines are examined for their endings, spread over the sample.
const EXAMINED: usize = 64;
/// A label such as `fen=` ends within this many bytes.
const LONGEST_LABEL: usize = 64;

pub(super) fn candidate(sample: &Sample<'_>) -> Option<Candidate> {
    let step = (sample.content.len() / EXAMINED) | 1;
    let examined = || sample.lines().step_by(step);
    let fens: Vec<&[u8]> = examined().filter_map(leading_fen).collect();
    // A FEN in a tag, a command or a call can be read in this shape, and is no evidence for it.
    if fens.is_empty() || 2 * fens.len() < examined().count() {
        return None;
    }
    let trial = Trial::of(sample, sample.layout(Reader::Lines(shape_of(&fens))));
    let unexplained = sample.outside(&trial.rows_with_board);
    let is_program = unexplained.iter().filter(|line| is_code(line)).nth(1).is_some();
    let explained = trial.rows_with_board.len();
    (!is_program && !trial.misses_too_much(&unexplained)).then_some(Candidate { trial, declared: false, explained })
}

/// EPD if most lines would be errors as FEN, or a third have operations.
fn shape_of(fens: &[&[u8]]) -> Shape {
    let endings: Vec<Ending> = fens.iter().map(|fen| grammar::ending(fen, Escapes::None)).collect();
    let count = |wanted: Ending| endings.iter().filter(|&&ending| ending == wanted).count();
    let operations = count(Ending::Operations);
    let only_epd = operations + count(Ending::Four) + count(Ending::Other);
    if only_epd > count(Ending::Six) || 3 * operations >= fens.len() { Shape::Epd } else { Shape::Fen }
}

/// The line without quotes around it, if it starts with something meant as a FEN.
fn leading_fen(line: &[u8]) -> Option<&[u8]> {
    let is_quoted = match line {
        [first @ (b'"' | b'\''), .., last] => first == last,
        _ => line.first().is_some_and(|first| !first.is_ascii()),
    };
    let text = if is_quoted { packaging::unwrap(line, Span::new(0, line.len())).0.of(line) } else { line };
    let starts_bare = !matches!(text, [b'"' | b'\'' | b'`' | b'[' | b'{' | b'(' | b'<', ..]);
    let first_rank = text.iter().take_while(|&&byte| byte != b'/');
    let labelled = first_rank.take(LONGEST_LABEL).any(|byte| b"=:,\"".contains(byte));
    let has_board = resemblance::board_slashes(text, Escapes::None).is_some() || resemblance::has_fields(text);
    (starts_bare && !labelled && has_board).then_some(text)
}
