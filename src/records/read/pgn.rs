//! The `pgn` shape: each game's `FEN` tag is a record, of the game that its `Variant` tag names.

use super::scanner::{Found, Scanner};
use crate::grammar::{Form, Game};
use crate::packaging::game_name::game_named;
use crate::packaging::pgn::{PgnGame, games};

/// A game that has not ended within this many bytes is no game, and a block may end at any line of it.
const LONGEST_GAME: usize = 32 << 20;

pub(super) fn read(scanner: &mut Scanner<'_>) {
    for game in games(scanner.bytes, scanner.start).filter(|game| !game.is_blank()) {
        let form = Form { game: declared_game(scanner, &game), ..Form::default() };
        match game.fen {
            Some(span) => scanner.read(Found { span, form, packaged: false, row: game.span }),
            None => scanner.passed.empty_rows.push(game.span),
        }
    }
}

/// A name that is not known, such as `From Position`, leaves the variant as it was asked for.
fn declared_game(scanner: &Scanner<'_>, game: &PgnGame) -> Option<Game> {
    let asked = Game::Chess(scanner.settings.options.variant.unwrap_or_default());
    game.variant.map(|name| game_named(name.of(scanner.bytes)).unwrap_or(asked))
}

/// Where the last whole game that ends with its line ends. `lines` ends with a line.
pub(super) fn last_end(lines: &[u8], start: usize) -> Option<usize> {
    let ends = games(lines, start).take_while(|game| !game.unsettled).map(|game| game.span.end);
    let last = ends.filter(|&end| matches!(lines[end - 1], b'\n' | b'\r')).last();
    last.or((lines.len() > LONGEST_GAME).then_some(lines.len()))
}
