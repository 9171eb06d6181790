//! The `pgn` shape: each game's `FEN` tag is a record, of the game that its `Variant` tag names.

use super::Block;
use super::finder::boards;
use super::row::{Part, RecordText, Row};
use crate::game::{self, Section};
use crate::grammar::{Form, Game};
use crate::packaging::game_name::game_named;
use crate::records::layout::Layout;
use crate::records::{PassedOver, Settings};
use crate::text::Span;

/// A game that has not ended within this many bytes is no game, and a block may end at any line of it.
const LONGEST_GAME: usize = 32 << 20;

pub(super) fn rows(block: &Block, layout: &Layout, settings: &Settings, mut each: impl FnMut(Row<'_>)) {
    let (bytes, mut parts) = (&block.bytes[..], Vec::new());
    // With no FEN to report on, a game is taken as if it had been pasted.
    let explains_games = settings.options.play_moves && !layout.shows_board;
    for section in game::sections(bytes, block.start(layout)) {
        parts.clear();
        if section.is_game {
            add_game(&section, bytes, settings, explains_games, &mut parts);
        }
        add_boards_passed_over(&section, bytes, &mut parts);
        each(Row { span: section.span, parts: &parts, is_data: section.is_game });
    }
}

fn add_game(section: &Section, bytes: &[u8], settings: &Settings, explains_games: bool, parts: &mut Vec<Part>) {
    // A name that is not known, such as `From Position`, leaves the variant as it was asked for.
    let asked = Game::Chess(settings.options.variant.unwrap_or_default());
    let game = section.variant.map(|name| game_named(name.of(bytes)).unwrap_or(asked));
    let (form, moves) = (Form { game, ..Form::default() }, settings.replay.map(|_| section.movetext));
    let is_explained = moves.is_none() && section.fen.is_none() && explains_games;
    // Every move has a letter, and a result alone has none.
    let has_moves = section.has_movetext && section.movetext.of(bytes).iter().any(u8::is_ascii_alphabetic);
    if moves.is_none() && !is_explained && has_moves {
        let why = if section.fen.is_some() { PassedOver::Moves } else { PassedOver::Game };
        parts.push(Part::Unplayed(section.span.start, why));
    }
    parts.extend(match (section.fen, moves, game) {
        // The packaging says what it lacks.
        (Some(tag), ..) if tag.lacks_closing_quote => {
            Some(Part::Record(RecordText { moves, ..RecordText::packaged(tag.span, form) }))
        }
        (Some(tag), ..) => Some(Part::Record(RecordText { moves, ..RecordText::bare(tag.value, form) })),
        (None, None, _) => is_explained.then(|| Part::Record(RecordText::packaged(section.span, form))),
        // With no FEN to point at, the game is named at its `Variant` tag.
        (None, Some(_), Some(Game::Other(_))) => {
            section.variant.map(|name| Part::Record(RecordText { moves, ..RecordText::bare(name, form) }))
        }
        (None, Some(moves), _) => Some(Part::Game { moves, game }),
    });
}

/// Few games have a further board, so only those are lexed again to see where it stands.
fn add_boards_passed_over(section: &Section, bytes: &[u8], parts: &mut Vec<Part>) {
    let (span, text) = (section.span, section.span.of(bytes));
    let fen = section.fen.map_or(Span::point(span.start), |tag| tag.span);
    let beside_fen = [Span::new(span.start, fen.start), Span::new(fen.end, span.end)];
    if beside_fen.iter().any(|stretch| boards(stretch.of(bytes)).next().is_some()) {
        let passed_over = |why| move |within: Span| Part::PassedOver(within.shifted(span.start), why);
        let current_positions = game::tags(text).filter(|tag| tag.is_named("CurrentPosition", text));
        parts.extend(current_positions.map(|tag| tag.value).map(passed_over(PassedOver::CurrentPosition)));
        parts.extend(
            game::comments(text)
                .filter(|comment| boards(comment.of(text)).next().is_some())
                .map(passed_over(PassedOver::Comment)),
        );
        parts.sort_by_key(|part| part.claim().start);
    }
}

/// Where the last whole game that ends with its line ends. `lines` ends with a line.
pub(super) fn last_end(lines: &[u8], start: usize) -> Option<usize> {
    let ends = game::sections(lines, start).take_while(|section| !section.is_unsettled).map(|section| section.span.end);
    let last = ends.filter(|&end| matches!(lines[end - 1], b'\n' | b'\r')).last();
    last.or((lines.len() > LONGEST_GAME).then_some(lines.len()))
}
