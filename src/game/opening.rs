//! Telling moves from other text.

use super::notation::Written;
use super::notation::pgn::{Element, Elements, FIRST_NUMBERS};
use super::{Playable, standard_start};
use crate::chess::{Role, Variant};
use crate::fen::Fen;
use crate::text::Span;

/// How some text opens a game from the start position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    /// With `1.` and a move, as PGN does.
    Numbered,
    /// With two moves and no number.
    Unnumbered,
}

/// How `text` opens a game after any comments, if its first move is one that White can open with.
pub(crate) fn opening(text: &[u8]) -> Option<Opening> {
    // The rank `b2b4` is spelled as a move is, but a `/` follows it.
    let stands_alone =
        |span: Span| text.get(span.end).is_none_or(|it| it.is_ascii_whitespace() || b"!?{,([;".contains(it));
    let opens = |written: Written, span: Span| stands_alone(span) && is_a_first_move(written);
    let mut elements = Elements::new(text);
    match (next_of_main_line(&mut elements)?, next_of_main_line(&mut elements)?) {
        ((Element::MoveNumber, number), (Element::Move(first), span)) => {
            (FIRST_NUMBERS.contains(&number.of(text)) && opens(first, span)).then_some(Opening::Numbered)
        }
        ((Element::Move(first), span), (Element::Move(_), _)) => opens(first, span).then_some(Opening::Unnumbered),
        _ => None,
    }
}

/// The next element that is no aside and no comment.
fn next_of_main_line(elements: &mut Elements<'_>) -> Option<(Element, Span)> {
    std::iter::from_fn(|| elements.step()).find(|(element, _)| !matches!(element, Element::Aside | Element::Comment))
}

fn is_a_first_move(written: Written) -> bool {
    let Written::Step(step) = written else { return false };
    Playable::new(&standard_start(), Variant::Standard).resolve_step(step).is_ok()
}

/// Whether a move stands anywhere in `text`, outside its comments.
pub(crate) fn holds_a_move(text: &[u8]) -> bool {
    let mut elements = Elements::new(text);
    std::iter::from_fn(|| next_of_main_line(&mut elements)).any(|(element, _)| matches!(element, Element::Move(_)))
}

/// Whether `text` starts with a move, and has more of them than words that have no place among moves.
pub(crate) fn is_mostly_moves(text: &[u8]) -> bool {
    /// A game may be long, and its start tells.
    const WORDS_TRIED: usize = 16;
    let mut elements = Elements::new(text);
    let are_moves = std::iter::from_fn(|| next_of_main_line(&mut elements)).filter_map(|(element, _)| match element {
        Element::Move(written) => (written != Written::Null).then_some(true),
        Element::Unknown | Element::UnclosedComment => Some(false),
        _ => None,
    });
    let mut are_moves = are_moves.take(WORDS_TRIED).peekable();
    are_moves.peek() == Some(&true) && are_moves.map(|is_move| if is_move { 1 } else { -1 }).sum::<i32>() > 0
}

/// Whether the side that has just moved in `fen` has a man where the last move of `text` would have put one.
pub(crate) fn may_have_led_to(text: &[u8], fen: &Fen) -> bool {
    let (mut elements, mover) = (Elements::new(text), !fen.side);
    let moves = std::iter::from_fn(|| next_of_main_line(&mut elements));
    match moves
        .filter_map(|(element, _)| if let Element::Move(written) = element { Some(written) } else { None })
        .last()
    {
        Some(Written::Castling(wing)) => fen.board.men(mover, Role::King) == wing.castled(mover).0.bit(),
        Some(Written::Step(step)) => {
            let role = step.promotion.or(step.role).or(step.origin().is_none().then_some(Role::Pawn));
            let men = role.map_or(fen.board.color(mover), |role| fen.board.men(mover, role));
            men & step.to.bit() != 0 && step.origin().is_none_or(|from| fen.board.piece_at(from).is_none())
        }
        _ => false,
    }
}
