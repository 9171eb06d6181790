//! The `json` shape: each value of a FEN key is a record, and so is any other string that looks like a FEN.

mod lexer;
mod nesting;

pub(in crate::records) use lexer::{Token, tokens};
pub(in crate::records) use nesting::{Nesting, Wanted};

use self::nesting::{OwnedMoves, Value};
use super::Block;
use super::finder::windows;
use super::row::{Part, RecordText, Row, Slot};
use crate::grammar::{self, Bounds, Ending, Escapes, Form, Lead, Moves};
use crate::records::layout::{Keys, Layout, names_the_start};
use crate::records::stream::{Breaks, is_skipped, unpadded};
use crate::records::{PassedOver, Settings, Unread};
use crate::text::Span;

/// A document that is not settled within this many bytes is cut at the end of a line.
const LONGEST_ROW: usize = 256 << 20;

/// A row is a line of JSON Lines. In one document, it ends wherever the values before are settled.
pub(in crate::records) fn rows(
    block: &Block,
    layout: &Layout,
    keys: &Keys,
    settings: &Settings,
    mut each: impl FnMut(Row<'_>),
) {
    let (bytes, mut nesting, mut start) = (&block.bytes[..], block.nesting.clone(), block.start(layout));
    let (mut values, mut parts) = (Vec::new(), Vec::new());
    let (lines, wanted) = (layout.breaks.lines(bytes, start), Wanted::of(layout, keys));
    let mut end_row =
        |end: usize, nesting: &mut Nesting, values: &mut Vec<Value>, parts: &mut Vec<Part>, is_data: bool| {
            nesting.end_row(values);
            let line = keys.line_is_row.then_some(block.offset + start as u64);
            let (is_in_order, mut last_game) = (parts.is_empty() && wanted.moves.is_empty(), None);
            values.drain(..).for_each(|value| match value.moves {
                Some(moves) => add_moves(value, moves, layout, keys, &mut last_game, parts),
                None => add_parts(value, slot_of(&value, keys, line), bytes, parts),
            });
            if !is_in_order {
                Part::sort(parts);
            }
            if is_data && settings.pairs_rows && !keys.names.is_empty() && !parts.iter().any(Part::is_record) {
                parts.insert(0, missing_record(start, keys, line));
            }
            if keys.line_is_row && nesting.reset() {
                parts.push(Part::Unread(Span::point(end - 1), Unread::CutOff));
            }
            each(Row { span: Span::new(std::mem::replace(&mut start, end), end), parts, is_data });
            parts.clear();
        };
    for line in lines {
        let content = unpadded(bytes, line.text);
        let is_data = !is_no_json(content.of(bytes));
        if is_data {
            for (token, span) in tokens(bytes, content) {
                nesting.take(token, span, bytes, wanted, Some(&mut values));
                if !keys.line_is_row && !values.is_empty() && nesting.is_settled(span.end) {
                    end_row(span.end, &mut nesting, &mut values, &mut parts, false);
                }
            }
        } else if is_skipped(content.of(bytes)) {
            parts.push(Part::PassedOver(content, PassedOver::Comment));
        }
        if keys.line_is_row || line.next == bytes.len() {
            end_row(line.next, &mut nesting, &mut values, &mut parts, is_data && keys.line_is_row);
        }
    }
}

/// An empty record at `start`, which keeps the place of a line without a FEN among the pairs.
fn missing_record(start: usize, keys: &Keys, line: Option<u64>) -> Part {
    let slot =
        line.filter(|_| keys.other.is_some()).map_or(Slot::Main, |group| Slot::Paired { is_other: false, group });
    Part::Record(RecordText { slot, ..RecordText::bare(Span::point(start), Form::new(Bounds::Enclosed)) })
}

/// Whether a line without its padding is blank, a comment or a Markdown fence.
pub(in crate::records) fn is_no_json(line: &[u8]) -> bool {
    is_skipped(line) || line.starts_with(b"```")
}

/// `line` is where the row starts, in JSON Lines.
#[inline(always)]
fn slot_of(value: &Value, keys: &Keys, line: Option<u64>) -> Slot {
    match value.token {
        Token::Key => Slot::Key { key: value.span, object: value.container },
        _ if keys.other.is_some() => Slot::Paired { is_other: value.is_other(), group: line.unwrap_or(value.object) },
        _ => Slot::Main,
    }
}

#[inline(always)]
fn add_parts(
    Value { token, span, is_declared, is_one_fen, game, .. }: Value,
    slot: Slot,
    bytes: &[u8],
    parts: &mut Vec<Part>,
) {
    let text = span.of(bytes);
    let escapes = if text.contains(&b'\\') { Escapes::Json } else { Escapes::None };
    let whole =
        RecordText { slot, ..RecordText::packaged(span, Form { escapes, game, ..Form::new(Bounds::Enclosed) }) };
    match token {
        // The end of a cut-off string is lost, so its record has no bounds.
        Token::UnclosedString if is_declared => {
            parts.push(Part::Record(RecordText::bare(span, Form { bounds: Bounds::Open, ..whole.form })));
        }
        // Without quotes, nothing says where a FEN ends.
        Token::Foreign if windows(text).next().is_some() => parts.push(Part::Unread(span, Unread::Board)),
        _ if is_declared || is_one_fen => parts.push(Part::Record(whole)),
        Token::Literal => {}
        _ => parts.extend(windows(text).map(|window| {
            let form = Form { game: window.form.game.or(game), ..window.form };
            Part::Record(RecordText { slot, ..RecordText::bare(window.span.shifted(span.start), form) })
        })),
    }
}

/// Moves with no FEN in their object are a game, unless others are played from theirs. `last_game` is where the one before
/// starts, with its last column: a further spelling of its moves belongs to it.
fn add_moves(
    value: Value,
    moves: OwnedMoves,
    layout: &Layout,
    keys: &Keys,
    last_game: &mut Option<(usize, usize)>,
    parts: &mut Vec<Part>,
) {
    let (Value { span, game, .. }, OwnedMoves { column, owner, is_from_owner }) = (value, moves);
    let Some((_, _, lead)) = layout.yielded_moves().find(|&(index, ..)| index == column).filter(|_| !span.is_empty())
    else {
        return;
    };
    let owner = match (owner, *last_game) {
        (Some(record), _) => record,
        _ if lead != Lead::ToPosition && !keys.names.iter().all(|name| names_the_start(name)) => {
            return parts.push(Part::Unplayed(span.start, PassedOver::Moves));
        }
        (None, Some((start, last_column))) if last_column < column => start,
        (None, _) => {
            parts.push(Part::Game { span, game });
            span.start
        }
    };
    *last_game = moves.owner.is_none().then_some((owner, column));
    let lead = if is_from_owner { Lead::FromPosition } else { lead };
    parts.push(Part::Moves { owner, moves: Moves::in_cell(span, lead, Escapes::Json), column });
}

/// Whether a string is meant as one FEN, and not as other text that holds one.
pub(in crate::records) fn is_one_fen(string: &[u8]) -> bool {
    /// The words of a FEN, and a few that strayed in. With more, it is a sentence that starts with a FEN.
    const MOST_WORDS: usize = 8;
    let Some(window) = windows(string).next().filter(|window| window.span.start == 0) else { return false };
    let is_short = || string.split(|&byte| byte == b' ').nth(MOST_WORDS).is_none();
    let has_moves = || memchr::memmem::find(string, b" moves").is_some();
    if window.span.end == string.len() && is_short() {
        return !has_moves();
    }
    grammar::ending(string, Escapes::Json) == Ending::Operations
}

/// Whether `line` is all JSON, and has a key called `fen`.
pub(super) fn has_fen_key(line: &[u8]) -> bool {
    let all = || tokens(line, Span::new(0, line.len()));
    all().any(|(token, span)| token == Token::Key && span.of(line).eq_ignore_ascii_case(b"fen"))
        && all().all(|(token, _)| token != Token::Foreign)
}

/// The end of the last line of a document at which its values are settled, and what is open there.
pub(super) fn last_end(
    lines: &[u8],
    start: usize,
    nesting: &Nesting,
    breaks: Breaks,
    wanted: Wanted<'_>,
) -> Option<(usize, Nesting)> {
    let (mut nesting, mut last_end, mut open_there) = (nesting.clone(), None, Nesting::default());
    for line in breaks.lines(lines, start) {
        let content = unpadded(lines, line.text);
        if !is_no_json(content.of(lines)) {
            tokens(lines, content).for_each(|(token, span)| nesting.take(token, span, lines, wanted, None));
        }
        if nesting.is_settled(line.next) || line.next > LONGEST_ROW {
            open_there.copy_from(&nesting);
            last_end = Some(line.next);
        }
    }
    last_end.map(|end| (end, open_there.for_next_block(end)))
}
