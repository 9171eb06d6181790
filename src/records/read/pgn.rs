//! The `pgn` shape: each game's `FEN` tag is a record, of the game that its `Variant` tag names.

use super::games;
use super::scanner::{Found, Scanner};
use crate::game::{MoveNotation, standard_start};
use crate::grammar::{Form, Game, Moves};
use crate::packaging::game_name::game_named;
use crate::packaging::pgn::{self, PgnGame};
use crate::text::Span;

/// A game that has not ended within this many bytes is no game, and a block may end at any line of it.
const LONGEST_GAME: usize = 32 << 20;

pub(super) fn read(scanner: &mut Scanner<'_>) {
    // With no FEN to report on, a game is taken as if it had been pasted.
    let explains_games = scanner.settings.options.play_moves && !scanner.layout.shows_board;
    for game in pgn::games(scanner.bytes, scanner.start).filter(|game| !game.is_blank()) {
        let form = Form { game: declared_game(scanner, &game), ..Form::default() };
        let (row, moves) = (game.span, Moves { span: game.movetext, notation: MoveNotation::Pgn });
        let tag_value = |span: Span| Found { span, form, packaged: false, row };
        let is_played = scanner.settings.replay.is_some() || explains_games && game.fen.is_none();
        if !is_played && has_moves(game.movetext.of(scanner.bytes)) {
            scanner.note_unplayed(row.start);
        }
        match (scanner.settings.replay, game.fen, form.game) {
            (None, Some(fen), _) => scanner.read(tag_value(fen)),
            (None, None, _) if explains_games => scanner.read(Found { span: row, form, packaged: true, row }),
            (None, None, _) => scanner.passed.empty_rows.push(row),
            (Some(_), Some(fen), _) => games::read(scanner, tag_value(fen), Some(moves)),
            // With no FEN to point at, the game is named at its `Variant` tag.
            (Some(_), None, Some(Game::Other(_))) => {
                games::read(scanner, tag_value(game.variant.unwrap_or(row)), Some(moves))
            }
            (Some(_), None, declared) => {
                games::play(scanner, &standard_start(), games::variant_of(scanner, declared), moves, row)
            }
        }
    }
}

/// Every move has a letter, and a result alone has none.
fn has_moves(movetext: &[u8]) -> bool {
    movetext.iter().any(u8::is_ascii_alphabetic)
}

/// A name that is not known, such as `From Position`, leaves the variant as it was asked for.
fn declared_game(scanner: &Scanner<'_>, game: &PgnGame) -> Option<Game> {
    let asked = Game::Chess(scanner.settings.options.variant.unwrap_or_default());
    game.variant.map(|name| game_named(name.of(scanner.bytes)).unwrap_or(asked))
}

/// Where the last whole game that ends with its line ends. `lines` ends with a line.
pub(super) fn last_end(lines: &[u8], start: usize) -> Option<usize> {
    let ends = pgn::games(lines, start).take_while(|game| !game.unsettled).map(|game| game.span.end);
    let last = ends.filter(|&end| matches!(lines[end - 1], b'\n' | b'\r')).last();
    last.or((lines.len() > LONGEST_GAME).then_some(lines.len()))
}
