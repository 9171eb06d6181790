//! The `pgn` shape: each game's `FEN` tag is a record, of the game that its `Variant` tag names.

use super::Block;
use super::finder::boards;
use super::row::{Part, RecordText, Row};
use crate::game::{self, MoveNotation, Section};
use crate::grammar::{Form, Game, Moves};
use crate::packaging::first_line;
use crate::packaging::game_name::game_named;
use crate::records::layout::Layout;
use crate::records::{PassedOver, Settings};
use crate::text::Span;

/// A game that has not ended within this many bytes is no game, and a block may end at any line of it.
const LONGEST_GAME: usize = 32 << 20;

pub(super) fn rows(block: &Block, layout: &Layout, settings: &Settings, mut each: impl FnMut(Row<'_>)) {
    let (bytes, mut parts) = (&block.bytes[..], Vec::new());
    for section in game::sections(bytes, block.start(layout)) {
        parts.clear();
        if section.is_game {
            add_game(&section, bytes, settings, layout, &mut parts);
        }
        add_boards_passed_over(&section, bytes, &mut parts);
        each(Row { span: section.span, parts: &parts, is_data: section.is_game });
    }
}

fn add_game(section: &Section, bytes: &[u8], settings: &Settings, layout: &Layout, parts: &mut Vec<Part>) {
    // A name that is not known, such as `From Position`, leaves the variant as it was asked for.
    let asked = Game::Chess(settings.options.variant.unwrap_or_default());
    let game = section.variant.map(|name| game_named(name.of(bytes)).unwrap_or(asked));
    let (form, is_played) = (Form { game, ..Form::default() }, settings.plays_all_moves());
    // To say where it leads, a game with no FEN is taken as if it had been pasted.
    let is_explained = settings.options.play_moves && settings.replay.is_none() && (is_played || !layout.shows_board);
    let owner = match (section.fen, section.variant.zip(game)) {
        // The packaging says what it lacks.
        (Some(tag), _) if tag.lacks_closing_quote => Some(Part::Record(RecordText::packaged(tag.span, form))),
        (Some(tag), _) => Some(Part::Record(RecordText::bare(tag.value, form))),
        (None, _) if is_explained => return parts.push(Part::Record(RecordText::packaged(section.span, form))),
        (None, _) if !is_played => None,
        // With no FEN to point at, the game is named at its `Variant` tag.
        (None, Some((name, Game::Other(_)))) => Some(Part::Record(RecordText::bare(name, form))),
        (None, _) => Some(Part::Game { span: first_line(bytes, section.span), game }),
    };
    // Every move has a letter, and a result alone has none.
    if !is_played && section.has_movetext && section.movetext.of(bytes).iter().any(u8::is_ascii_alphabetic) {
        parts.push(Part::Unplayed(
            section.span.start,
            if owner.is_some() { PassedOver::Moves } else { PassedOver::Game },
        ));
    }
    parts.extend(owner);
    if let Some(owner) = owner.filter(|_| is_played) {
        let moves = Moves::of_game(section.movetext, MoveNotation::Pgn);
        parts.push(Part::Moves { owner: owner.claim().start, moves, column: 0 });
    }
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
        Part::sort(parts);
    }
}

/// Where the last whole game that ends with its line ends. `lines` ends with a line.
pub(super) fn last_end(lines: &[u8], start: usize) -> Option<usize> {
    let ends = game::sections(lines, start).take_while(|section| !section.is_unsettled).map(|section| section.span.end);
    let last = ends.filter(|&end| matches!(lines[end - 1], b'\n' | b'\r')).last();
    last.or((lines.len() > LONGEST_GAME).then_some(lines.len()))
}
