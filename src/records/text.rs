//! FENs in running text, JSON and source, found loosely enough to catch the broken ones.

use crate::grammar::{Bounds, Escapes, Form, resemblance, width};
use crate::text::Span;

/// How far past its placement a FEN's other fields are looked for.
const REACH: usize = 160;

fn is_punctuation(byte: u8) -> bool {
    matches!(
        byte,
        b'"' | b'\''
            | b'`'
            | b','
            | b';'
            | b':'
            | b'='
            | b'('
            | b')'
            | b'<'
            | b'>'
            | b'{'
            | b'}'
            | b'['
            | b']'
            | b'|'
            | b'*'
            | b'&'
            | b'#'
            | 0
    )
}

/// Whether the byte at `at` is no part of a FEN. A backslash is one only in `\/` and `\u`.
fn is_edge(line: &[u8], at: usize) -> bool {
    is_punctuation(line[at]) || line[at] == b'\\' && !matches!(line.get(at + 1), Some(b'/' | b'u'))
}

fn ends_word(line: &[u8], at: usize) -> bool {
    line[at].is_ascii_whitespace() || is_edge(line, at)
}

/// Each FEN of `line`, in order.
pub(super) fn fens(line: &[u8]) -> impl Iterator<Item = (Span, Form)> {
    let mut done = 0;
    std::iter::from_fn(move || {
        while let Some(found) = memchr::memchr3(b'/', b'%', b'\\', &line[done..]) {
            let hit = done + found;
            let start = (done..hit).rev().find(|&at| ends_word(line, at)).map_or(done, |at| at + 1);
            let end = (hit..line.len()).find(|&at| ends_word(line, at)).unwrap_or(line.len());
            // The letter of an escape such as `\n` is no piece.
            let start = start + usize::from(start > 0 && start < hit && line[start - 1] == b'\\');
            let fen = examine(line, Span::new(start, end));
            done = fen.map_or(end, |(span, _)| span.end).max(end).max(hit + 1);
            if fen.is_some() {
                return fen;
            }
        }
        None
    })
}

/// The FEN that starts within `word`, if one does.
fn examine(line: &[u8], word: Span) -> Option<(Span, Form)> {
    if word.len() < 7 {
        return None;
    }
    let in_address = matches!(word.of(line), [b'/' | b'\\', ..]) && word.start > 0 && line[word.start - 1] == b':';
    let in_query = word.start > 0 && line[word.start - 1] == b'=';
    let mut parts = word.of(line).split(|&byte| in_address && byte == b'?').scan(word.start, |start, part| {
        let span = Span::sized(*start, part.len());
        *start = span.end + 1;
        Some(span)
    });
    parts.find_map(|part| {
        let after_path =
            if part.of(line).starts_with(b"/") || in_address || part.len() > 24 { path(part.of(line)) } else { 0 };
        let board = Span::new(part.start + after_path + prefix(&part.of(line)[after_path..]), part.end);
        let encoded = board.of(line).iter().any(|byte| b"_+%".contains(byte));
        if encoded && (in_address || in_query || after_path > 0) {
            let end = board.end - board.of(line).iter().rev().take_while(|&&byte| byte == b'.').count();
            let slashes = resemblance::board_slashes(board.of(line), Escapes::Url)?;
            let form = Form { escapes: Escapes::Url, ..Form::new(Bounds::EpdLine) };
            return (slashes >= 5).then_some((Span::new(board.start, end), form));
        }
        in_prose(line, board)
    })
}

/// The length of a path before the board. A word with no more than a board's slashes has none.
fn path(word: &[u8]) -> usize {
    if memchr::memchr_iter(b'/', word).count() > 7 || word.contains(&b'%') { resemblance::skip_path(word) } else { 0 }
}

/// The length of what is glued to the front of a first rank: a bullet, `1.`, a label, a typographic quote.
fn prefix(word: &[u8]) -> usize {
    let first_rank = &word[..word.iter().position(|byte| b"/%\\".contains(byte)).unwrap_or(0)];
    let Some(last) = first_rank.iter().rposition(|byte| !byte.is_ascii_alphanumeric()) else { return 0 };
    if first_rank[last + 1..].iter().copied().map(width).sum::<usize>() >= 8 { last + 1 } else { 0 }
}

fn in_prose(line: &[u8], board: Span) -> Option<(Span, Form)> {
    let limit = line.len().min(board.end + REACH);
    let pocket =
        line[board.end..limit].strip_prefix(b"[").and_then(|rest| rest.iter().take(32).position(|&byte| byte == b']'));
    let fields = board.end + pocket.map_or(0, |len| len + 2);
    let tabbed = line.get(fields) == Some(&b'\t');
    let end = (fields..limit).find(|&at| is_edge(line, at) || line[at] == b'\t' && !tabbed).unwrap_or(limit);
    let window = Span::new(board.start, end);
    let escapes = if window.of(line).contains(&b'\\') { Escapes::Json } else { Escapes::None };

    let convincing = match resemblance::board_slashes(board.of(line), escapes) {
        Some(5..) => true,
        Some(1..) if board.len() >= 12 && resemblance::symbols(board.of(line)) == board.len() => true,
        _ => resemblance::has_fields(window.of(line)),
    };
    let quoted =
        board.start > 0 && b"\"'`".contains(&line[board.start - 1]) && line.get(end) == Some(&line[board.start - 1]);
    let whole = quoted && resemblance::ending(window.of(line), escapes) == resemblance::Ending::Six;
    let form = Form { escapes, ..Form::new(if whole { Bounds::Enclosed } else { Bounds::Open }) };
    let mut parsed = crate::grammar::Parsed::default();
    convincing.then(|| {
        parsed.read(line, window, form);
        (Span::new(window.start, parsed.end), form)
    })
}
