//! The `json` shape: each value of a FEN key is a record, and so is any other string that looks like a FEN.

mod lexer;

pub(in crate::records) use lexer::{Item, Kind, Place, items};

use super::finder::windows;
use super::scanner::{Found, Scanner};
use super::text::read_open;
use crate::grammar::{self, Bounds, Ending, Escapes, Form, Game};
use crate::packaging::game_name::game_named;
use crate::records::layout::{Keys, names_the_variant};
use crate::records::stream::{Breaks, is_skipped, unpadded};
use crate::text::Span;

impl Keys {
    fn holds_fens(&self, key: &[u8]) -> bool {
        self.names.binary_search_by(|name| name[..].cmp(key)).is_ok()
            || !self.chosen && key.eq_ignore_ascii_case(b"fen")
    }
}

pub(super) fn read(scanner: &mut Scanner<'_>, keys: &Keys, mut place: Place<bool>) {
    let bytes = scanner.bytes;
    scanner.each_line(|scanner, line| {
        let content = unpadded(bytes, line.text);
        if is_skipped(content.of(bytes)) {
            return;
        }
        if keys.line_is_row {
            place = Place::NoKey;
        }
        let records_before = scanner.shown;
        let game = if keys.has_variant { declared_game(bytes, content) } else { None };
        let each = |item: Item<bool>| read_item(scanner, item, line.row(), game, keys);
        let left_open = items(bytes, content, &mut place, |key| keys.holds_fens(key), each);
        if keys.line_is_row && left_open > 0 {
            let number = scanner.move_to(content.start);
            scanner.passed.cut_off.add(number);
        }
        if keys.line_is_row && scanner.shown == records_before {
            scanner.passed.empty_rows.push(line.row());
        }
    });
}

/// The game that the `variant` key of a line names.
fn declared_game(bytes: &[u8], line: Span) -> Option<Game> {
    let mut game = None;
    items(bytes, line, &mut Place::NoKey, names_the_variant, |item| {
        if item.key == Some(true) {
            game = game_named(item.span.of(bytes));
        }
    });
    game
}

fn read_item(scanner: &mut Scanner<'_>, item: Item<bool>, row: Span, game: Option<Game>, keys: &Keys) {
    let Item { kind, span, key } = item;
    let text = span.of(scanner.bytes);
    let escapes = if text.contains(&b'\\') { Escapes::Json } else { Escapes::None };
    let whole = Found { span, form: Form { escapes, game, ..Form::new(Bounds::Enclosed) }, packaged: true, row };
    match kind {
        // The end of a cut-off string is lost, so its record has no bounds.
        Kind::UnclosedString if key == Some(true) => {
            scanner.read(Found { form: Form { bounds: Bounds::Open, ..whole.form }, packaged: false, ..whole });
        }
        Kind::Foreign if windows(text).next().is_some() => scanner.note_unread(span.start),
        _ if key == Some(true) => scanner.read(whole),
        _ if keys.chosen || kind == Kind::Literal => {}
        Kind::Key | Kind::String if is_one_fen(text) => scanner.read(whole),
        _ => read_open(scanner, span, row, |_, _| false),
    }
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

/// The place at the end of `bytes`, given the one at its start.
pub(super) fn place_after(bytes: &[u8], breaks: Breaks, keys: &Keys, mut place: Place<bool>) -> Place<bool> {
    for content in breaks.lines(bytes, 0).map(|line| unpadded(bytes, line.text)) {
        if !is_skipped(content.of(bytes)) {
            items(bytes, content, &mut place, |key| keys.holds_fens(key), |_| {});
        }
    }
    place
}
