//! FENs in running text, found loosely enough to catch the broken ones.

use crate::grammar::alphabet::is_placement_symbol;
use crate::grammar::{Bounds, Escapes, Form, width};
use crate::packaging::game_name::game_in_path;
use crate::packaging::resemblance;
use crate::text::Span;

/// How far past its placement a FEN's other fields are looked for.
const REACH: usize = 160;
/// The shortest word that is looked at, such as `4k3/8/8`.
const SHORTEST_WORD: usize = 7;
/// A word with this many slashes among pieces and digits is a board, whatever follows it.
const ENOUGH_SLASHES: usize = 5;
/// With fewer slashes it must be this long and hold nothing else, as the cut-off `rnbqkbnr/ppp` does.
const SHORTEST_CUT_OFF: usize = 12;
/// A crazyhouse pocket holds at most 30 men.
const LONGEST_POCKET: usize = 32;
/// A path before a board makes a word longer than this.
const LONGEST_WITHOUT_PATH: usize = 24;

/// A board, and the text after it that may belong to its record.
#[derive(Clone, Copy)]
pub(in crate::records) struct Window {
    pub(in crate::records) span: Span,
    pub(in crate::records) form: Form,
}

/// Each window of `text`, in order. A later one may start within an earlier one.
pub(in crate::records) fn windows(text: &[u8]) -> impl Iterator<Item = Window> {
    let mut done = 0;
    std::iter::from_fn(move || {
        // Every board has a slash, which may be written `%2F` or `\u002F`.
        while let Some(found) = memchr::memchr3(b'/', b'%', b'\\', &text[done..]) {
            let word = word_around(text, done, done + found);
            done = word.end.max(done + found + escape_length(&text[done + found..]));
            if let Some(window) = examine(text, word) {
                return Some(window);
            }
        }
        None
    })
}

/// Each board of `text`, with the words after it. Most text has too few slashes to need the finder.
#[inline(always)]
pub(in crate::records) fn boards(text: &[u8]) -> impl Iterator<Item = Span> {
    (text.len() >= SHORTEST_WORD && may_hold_a_board(text))
        .then(|| windows(text))
        .into_iter()
        .flatten()
        .map(|window| window.span)
}

/// Whether `text` has all the slashes of a board, or a few that each stand between two men or digits. An address or a
/// date has neither.
fn may_hold_a_board(text: &[u8]) -> bool {
    const ALL_SLASHES: usize = 7;
    const FEWEST_BETWEEN_RANKS: usize = 3;
    let (mut slashes, mut between_ranks) = (0, 0);
    let is_in_rank = |byte: Option<&u8>| byte.is_some_and(|&byte| byte != b'/' && is_placement_symbol(byte));
    memchr::memchr3_iter(b'/', b'%', b'\\', text).any(|at| {
        let length = match text[at..] {
            [b'/', ..] => 1,
            [b'\\', b'/', ..] => 2,
            [b'%', b'2', b'f' | b'F', ..] => 3,
            [b'\\', b'u', b'0', b'0', b'2', b'f' | b'F', ..] => 6,
            _ => return false,
        };
        slashes += usize::from(length != 2);
        between_ranks += usize::from(is_in_rank(text[..at].last()) && is_in_rank(text.get(at + length)));
        slashes >= ALL_SLASHES || between_ranks >= FEWEST_BETWEEN_RANKS
    })
}

/// Most bytes cannot, and a table says so at once.
#[inline(always)]
fn may_end_a_word(byte: u8) -> bool {
    static TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0u8);
        while byte.is_ascii() {
            table[byte as usize] = is_punctuation(byte) || byte.is_ascii_whitespace() || byte == b'\\';
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

const fn is_punctuation(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`' | b',' | b';' | b':' | b'=' | b'|' | b'*' | b'&' | b'#' | b'$' | 0)
        || matches!(byte, b'(' | b')' | b'<' | b'>' | b'{' | b'}' | b'[' | b']')
}

/// The character of the `\uXXXX` that `text` starts with.
fn unicode_escape(text: &[u8]) -> Option<u32> {
    let digits = text.strip_prefix(b"\\u")?.get(..4)?;
    u32::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
}

/// How many bytes spell the character that `text` starts with.
fn escape_length(text: &[u8]) -> usize {
    match text {
        _ if unicode_escape(text).is_some() => "\\uXXXX".len(),
        [b'\\', _, ..] => 2,
        _ => 1,
    }
}

/// Whether `text` starts with something that is no part of a FEN. An escape is one, unless it spells a FEN's character.
fn is_edge(text: &[u8]) -> bool {
    let is_escaped_edge =
        |code: u32| u8::try_from(code).is_ok_and(|byte| is_punctuation(byte) || byte < b' ' || byte == b'\\');
    match text {
        [b'\\', b'/', ..] => false,
        [b'\\', ..] => unicode_escape(text).is_none_or(is_escaped_edge),
        _ => text.first().is_none_or(|&byte| is_punctuation(byte)),
    }
}

/// The word of `text` that holds the byte at `hit`, and starts at `earliest` or later.
fn word_around(text: &[u8], earliest: usize, hit: usize) -> Span {
    let ends_word = |&at: &usize| may_end_a_word(text[at]) && (text[at].is_ascii_whitespace() || is_edge(&text[at..]));
    let start = (earliest..hit).rev().find(ends_word).map_or(earliest, |at| at + 1);
    Span::new(start, (hit..text.len()).find(ends_word).unwrap_or(text.len()))
}

/// The window that starts within `word`, if one does.
fn examine(text: &[u8], word: Span) -> Option<Window> {
    if word.len() < SHORTEST_WORD {
        return None;
    }
    let before = &text[..word.start];
    let in_address = before.ends_with(b":") && matches!(word.of(text), [b'/' | b'\\', ..]);
    let in_query = before.ends_with(b"=") || before.ends_with(b"\\u003d");
    let mut start = word.start;
    for part in word.of(text).split(|&byte| in_address && byte == b'?') {
        let may_have_path = in_address || part.starts_with(b"/") || part.len() > LONGEST_WITHOUT_PATH;
        let path = &part[..if may_have_path { path_length(part) } else { 0 }];
        let board = Span::new(start + path.len() + prefix_length(&part[path.len()..]), start + part.len());
        let encoded = board.of(text).iter().any(|byte| b"_+%".contains(byte));
        let found = if encoded && (in_address || in_query || !path.is_empty()) {
            in_url(text, board)
        } else {
            in_prose(text, board)
        };
        if let Some(window) = found {
            return Some(Window { form: Form { game: game_in_path(path), ..window.form }, ..window });
        }
        start += part.len() + 1;
    }
    None
}

/// The length of a path before the board. A word with no more than a board's slashes has none.
fn path_length(word: &[u8]) -> usize {
    let has_path = memchr::memchr_iter(b'/', word).count() > 7 || word.contains(&b'%');
    if has_path { resemblance::skip_path(word) } else { 0 }
}

/// The length of what is glued to the front of a first rank: a bullet, `1.`, a label, a typographic quote.
fn prefix_length(word: &[u8]) -> usize {
    let first_rank = &word[..word.iter().position(|byte| b"/%\\".contains(byte)).unwrap_or(0)];
    let Some(last) = first_rank.iter().rposition(|byte| !byte.is_ascii_alphanumeric()) else { return 0 };
    let squares: usize = first_rank[last + 1..].iter().copied().map(width).sum();
    if squares >= 8 { last + 1 } else { 0 }
}

/// A whole FEN in one word of a web address, less a sentence's full stop.
fn in_url(text: &[u8], word: Span) -> Option<Window> {
    let word = Span::sized(word.start, resemblance::fen_length_in_path(word.of(text)));
    let slashes = resemblance::board_slashes(word.of(text), Escapes::Url)?;
    let stops = word.of(text).iter().rev().take_while(|&&byte| byte == b'.').count();
    let form = Form { escapes: Escapes::Url, ..Form::new(Bounds::Open) };
    (slashes >= ENOUGH_SLASHES).then_some(Window { span: Span::new(word.start, word.end - stops), form })
}

fn in_prose(text: &[u8], board: Span) -> Option<Window> {
    let reach = &text[..text.len().min(board.end + REACH)];
    let pocket = reach[board.end..]
        .strip_prefix(b"[")
        .and_then(|men| men.iter().take(LONGEST_POCKET).position(|&byte| byte == b']'));
    let fields = board.end + pocket.map_or(0, |men| men + "[]".len());
    // A tab starts another column, unless the fields themselves are a tab apart.
    let tabbed = text.get(fields) == Some(&b'\t');
    let ends_window = |&at: &usize| may_end_a_word(text[at]) && (is_edge(&text[at..]) || text[at] == b'\t' && !tabbed);
    let span = Span::new(board.start, (fields..reach.len()).find(ends_window).unwrap_or(reach.len()));
    let escapes = if span.of(text).contains(&b'\\') { Escapes::Json } else { Escapes::None };

    let is_cut_off = board.len() >= SHORTEST_CUT_OFF && resemblance::symbols(board.of(text)) == board.len();
    let is_board =
        match resemblance::board_slashes(board.of(text), escapes).filter(|_| !has_long_number(board.of(text))) {
            Some(ENOUGH_SLASHES..) => true,
            Some(1..) if is_cut_off => true,
            _ => resemblance::has_fields(span.of(text)),
        };
    is_board.then_some(Window { span, form: Form { escapes, ..Form::new(Bounds::Open) } })
}

/// Whether `word` has more digits in a row than a rank can, as the identifiers in an address have.
fn has_long_number(word: &[u8]) -> bool {
    let (mut run, mut longest) = (0, 0);
    for byte in word {
        run = if byte.is_ascii_digit() { run + 1 } else { 0 };
        longest = run.max(longest);
    }
    longest > 8
        && word
            .split(|byte| !byte.is_ascii_digit())
            .any(|number| number.len() > 8 && number.iter().any(|&digit| digit != b'1'))
}
