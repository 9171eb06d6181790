//! Choosing the shape from the start of the input. Where two fit, the stricter wins, so that no fault is hidden.

mod table;

use super::encoding::{BOM, Encoding};
use super::lines::{Breaks, is_skipped, unpadded};
use super::{Error, Layout, Settings, Shape};
use crate::grammar::Escapes;
use crate::grammar::resemblance::{self, Ending};
use crate::packaging;
use crate::text::Span;

/// About how many lines are examined, spread over the sample.
const EXAMINED: usize = 64;

/// The lines of `sample` that are not blank or comments. The last is left out if it may be cut off.
pub(super) fn content(sample: &[u8], whole: bool) -> impl Iterator<Item = &[u8]> {
    let lines = Breaks::of(sample)
        .lines(sample, 0)
        .filter(move |line| whole || line.next < sample.len() || line.text.start == 0);
    lines.map(|line| unpadded(sample, line.text).of(sample)).filter(|text| !is_skipped(text))
}

pub(super) fn layout(sample: &[u8], whole: bool, encoding: Encoding, settings: &Settings) -> Result<Layout, Error> {
    let breaks = Breaks::of(sample);
    let bom = if sample.starts_with(BOM) { BOM.len() } else { 0 };
    let plain = |shape: Shape| Layout { shape, breaks, encoding, table: None, bom, preamble: bom, single: false };
    let all: Vec<&[u8]> = content(sample, whole).collect();
    let lines: Vec<&[u8]> = all.iter().copied().step_by((all.len() / EXAMINED) | 1).collect();
    let fens: Vec<&[u8]> = lines.iter().filter_map(|line| leading_fen(line)).collect();
    let mostly_fens = !fens.is_empty() && 2 * fens.len() >= lines.len();

    let asked = settings.shape.or(settings.column.as_ref().map(|_| Shape::Csv));
    if let Some(shape) = asked.filter(|&shape| shape != Shape::Csv) {
        return Ok(plain(shape));
    } else if asked.is_none() && !mostly_fens {
        let tags = lines.iter().filter(|line| is_tag(line)).count();
        if all.iter().take(3).any(|line| is_tag(line)) || tags > 0 && 3 * tags >= lines.len() {
            return Ok(plain(Shape::Pgn));
        } else if all.first().is_some_and(|line| opens_json(line)) {
            return Ok(plain(Shape::Text));
        }
    }
    let tail_end = if whole { sample.len() } else { breaks.last_end(sample, 0).unwrap_or(sample.len()) };
    if let Some((table, preamble)) =
        table::find(&sample[..tail_end], bom, breaks, settings.column.as_deref(), asked.is_some())
    {
        return Ok(Layout { table: Some(table), preamble, ..plain(Shape::Csv) });
    } else if asked.is_some() {
        return Err(Error::NoColumn(settings.column.clone()));
    } else if !mostly_fens {
        return Ok(plain(Shape::Text));
    }

    let endings: Vec<Ending> = fens.iter().map(|fen| resemblance::ending(fen, Escapes::None)).collect();
    let count = |wanted: Ending| endings.iter().filter(|&&ending| ending == wanted).count();
    let operations = count(Ending::Operations);
    let epd =
        operations + count(Ending::Four) + count(Ending::Other) > count(Ending::Six) || 3 * operations >= fens.len();
    Ok(plain(if epd { Shape::Epd } else { Shape::Fen }))
}

/// The line without quotes around it, if it starts with something meant as a FEN.
fn leading_fen(line: &[u8]) -> Option<&[u8]> {
    let quoted = line.first().is_some_and(|&first| matches!(first, b'"' | b'\'') || !first.is_ascii());
    let text = if quoted { packaging::unwrap(line, Span::new(0, line.len())).0.of(line) } else { line };
    let starts_bare = !matches!(text, [b'"' | b'\'' | b'`' | b'[' | b'{' | b'(' | b'<', ..]);
    let first_rank = text.iter().take_while(|&&byte| byte != b'/');
    let labelled = first_rank.take(64).any(|byte| b"=:,\"".contains(byte));
    let board = resemblance::board_slashes(text, Escapes::None).is_some() || resemblance::has_fields(text);
    (starts_bare && !labelled && board).then_some(text)
}

fn is_tag(line: &[u8]) -> bool {
    let Some(inside) = line.strip_prefix(b"[") else { return false };
    let name = inside.iter().take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'_').count();
    name > 0 && inside[name..].trim_ascii_start().starts_with(b"\"")
}

fn opens_json(line: &[u8]) -> bool {
    matches!(line, [b'{' | b'[', rest @ ..] if matches!(rest.trim_ascii_start(), [] | [b'"' | b'{' | b'[', ..]))
}
