//! Random cases, from the games and the en-passant positions of [`Generator`].

use crate::chess::{Role, Variant};
use crate::conformance::case::Case;
use crate::fen::Fen;
use crate::game::{Move, MoveKind, Playable};
use crate::generate::{Dice, Game, Generator, random_move};

/// The most moves of a short line.
const SHORT_LINE: usize = 6;

/// Cases without end.
pub(super) fn cases(variant: Variant, seed: u64) -> impl Iterator<Item = Case> {
    let mut generator = Generator::from_seed(seed).variant(variant);
    // These choices must not repeat the generator's own.
    let mut dice = Dice::Seeded(!seed);
    let attempts = std::iter::repeat_with(move || match dice.below(100) {
        0..60 => last_moves(&generator.game(), 1, variant),
        60..72 => last_moves(&generator.game(), dice.below(SHORT_LINE + 1), variant),
        72..76 => last_moves(&generator.game(), usize::MAX, variant),
        76..90 => push_that_led_to(&after_a_push(&mut generator), variant),
        _ => any_move_in(&after_a_push(&mut generator), variant, &mut dice),
    });
    attempts.flatten()
}

fn after_a_push(generator: &mut Generator) -> Fen {
    let outcome = generator.outcome();
    generator.en_passant(outcome)
}

/// Up to `count` moves from the end of `game`.
fn last_moves(game: &Game, count: usize, variant: Variant) -> Option<Case> {
    let first = game.moves().len().saturating_sub(count);
    let start = std::iter::once(game.start().clone()).chain(game.positions()).nth(first)?;
    Case::new(&start, &game.moves()[first..], variant)
}

fn push_that_led_to(after: &Fen, variant: Variant) -> Option<Case> {
    let push = after.double_push()?;
    let mut board = after.board;
    board.set(push.to, None);
    board.set(push.from, Some(Role::Pawn.of(push.mover)));
    let before = Fen { board, side: push.mover, en_passant: None, ..*after };
    Case::new(&before, &[Move { role: Role::Pawn, from: push.from, to: push.to, kind: MoveKind::Plain }], variant)
}

fn any_move_in(start: &Fen, variant: Variant, dice: &mut Dice) -> Option<Case> {
    Case::new(start, &[random_move(&Playable::new(start, variant), dice)?], variant)
}
