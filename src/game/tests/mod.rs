mod abnf;
mod differential;
mod movetext;
mod perft;
mod positions;
mod reasons;
mod uci;

use super::{Ending, Event, MoveNotation, MoveText, Scope, standard_start};
use crate::chess::{Square, Variant};
use crate::fen::Fen;
use crate::text::Span;

/// Plays the main line, and shows each position with its move.
pub(crate) fn replay(
    start: &Fen,
    variant: Variant,
    notation: MoveNotation,
    text: &[u8],
    mut each: impl FnMut(&Fen, Span),
) -> Ending {
    MoveText { start, variant, notation, scope: Scope::MainLine, text }.replay(|event| {
        if let Event::Move { after, span, .. } = event {
            each(after, span);
        }
    })
}

fn fen(text: &str) -> Fen {
    text.parse().expect(text)
}

fn square(name: &str) -> Square {
    Square::at(name.as_bytes()[0] - b'a', name.as_bytes()[1] - b'1')
}

/// The ending of `movetext`, played from the start of standard chess.
fn ending(movetext: impl AsRef<[u8]>) -> Ending {
    replay(&standard_start(), Variant::Standard, MoveNotation::Pgn, movetext.as_ref(), |_, _| {})
}

/// The position after `movetext`, which has no fault.
fn after(start: &str, variant: Variant, movetext: impl AsRef<[u8]>) -> String {
    let ending = replay(&fen(start), variant, MoveNotation::Pgn, movetext.as_ref(), |_, _| {});
    assert_eq!(ending.bad_move, None, "{}", movetext.as_ref().escape_ascii());
    ending.last.to_string()
}

/// Replaces, inserts or removes a byte. A new one is most often one of `likely`.
fn mutate(text: &mut Vec<u8>, likely: &[u8], rng: &mut fastrand::Rng) {
    let byte = if rng.u8(..4) == 0 { rng.u8(..) } else { likely[rng.usize(..likely.len())] };
    let at = rng.usize(..=text.len());
    match rng.u8(..3) {
        0 if at < text.len() => text[at] = byte,
        1 if at < text.len() => _ = text.remove(at),
        _ => text.insert(at, byte),
    }
}
