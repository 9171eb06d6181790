//! Random FENs and games, for testing chess code with any framework or none.
//!
//! A [`Generator`] draws its choices from a seed or from a tape of numbers. The same seed or tape gives the same
//! values. The proptest strategies and `fenlint generate` both stand on it.

mod broken;
mod dice;
mod en_passant;
mod game;
mod impossible;
mod ray;
mod well_formed;

pub use broken::Broken;
pub use game::Game;
pub use impossible::Impossible;

pub(crate) use dice::Dice;
pub(crate) use game::{random_move, uci_text};
pub(crate) use well_formed::well_formed;

use crate::chess::{Outcome, Variant};
use crate::fen::Fen;

/// Makes FENs of each kind. Each call takes further choices from the seed or the tape.
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    dice: Dice,
    variant: Variant,
}

impl Generator {
    /// How many numbers a tape needs so that it seldom runs out within one value of any kind.
    pub const TAPE_LENGTH: usize = 512;

    /// A generator for standard chess whose choices follow from `seed`, on every platform.
    pub fn from_seed(seed: u64) -> Generator {
        Generator { dice: Dice::Seeded(seed), variant: Variant::Standard }
    }

    /// A generator for standard chess that reads one number of `tape` for each choice, and zeros after its end.
    ///
    /// A number chooses by its share of `u32::MAX`, so draw them evenly from the whole range. Zero is always the
    /// plainest choice, so a framework that shrinks the tape also shrinks the value.
    pub fn from_tape(tape: impl Into<Vec<u32>>) -> Generator {
        Generator { dice: Dice::Tape(tape.into().into_iter()), variant: Variant::Standard }
    }

    /// Plays `variant`. Chess960 rights are spelled in X-FEN, so check the values under that variant too.
    pub fn variant(self, variant: Variant) -> Generator {
        Generator { variant, ..self }
    }

    /// A legal game of up to 240 half-moves, with castling, promotion and en passant more often than chance gives.
    pub fn game(&mut self) -> Game {
        Game::random(self.variant, &mut self.dice)
    }

    /// The last position of a [`game`](Generator::game). It names the square after every double push.
    pub fn reachable(&mut self) -> Fen {
        self.game().end().clone()
    }

    /// Any FEN that the grammar accepts. Most are impossible positions. Both variants have the one grammar.
    pub fn well_formed(&mut self) -> Fen {
        well_formed(&mut self.dice)
    }

    /// Any of the outcomes, for [`en_passant`](Generator::en_passant).
    pub fn outcome(&mut self) -> Outcome {
        self.dice.pick(&[Outcome::Legal, Outcome::InCheck, Outcome::Pinned, Outcome::Discovered])
    }

    /// A position without a warning in which one pawn stands beside the pushed one, and its capture has `outcome`.
    ///
    /// It has no castling rights, and serves both variants.
    pub fn en_passant(&mut self, outcome: Outcome) -> Fen {
        en_passant::en_passant(outcome, &mut self.dice)
    }

    /// A [`reachable`](Generator::reachable) position, written with one `syntax` or `spelling` mistake.
    pub fn broken(&mut self) -> Broken {
        let fen = self.reachable();
        self.misspell(&fen)
    }

    /// A well-formed FEN that breaks one `position` or `history` rule of the variant, and no other rule.
    pub fn impossible(&mut self) -> Impossible {
        impossible::impossible(self.variant, &mut self.dice)
    }

    pub(crate) fn misspell(&mut self, fen: &Fen) -> Broken {
        broken::broken(fen, &mut self.dice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{MoveNotation, standard_start, tests::replay};

    #[test]
    fn an_empty_tape_gives_the_plainest_values() {
        for variant in [Variant::Standard, Variant::Chess960] {
            let mut generator = Generator::from_tape([]).variant(variant);
            assert_eq!(generator.reachable(), standard_start());
            assert_eq!(generator.well_formed().to_string(), "8/8/8/8/8/8/8/8 w - - 0 0");
            assert_eq!(generator.broken().text, standard_start().board.to_string());
            assert_eq!(generator.impossible().fen.board.pieces().count(), 31);
        }
    }

    #[test]
    fn any_tape_gives_a_value_of_each_kind() {
        let mut rng = fastrand::Rng::with_seed(1);
        for variant in [Variant::Standard, Variant::Chess960].into_iter().cycle().take(400) {
            let length = rng.usize(..Generator::TAPE_LENGTH);
            let tape: Vec<u32> = (0..length).map(|_| [0, u32::MAX, rng.u32(..)][rng.usize(..3)]).collect();
            let generator = || Generator::from_tape(tape.clone()).variant(variant);
            let options = crate::Options::new().variant(variant);
            let is_clean = |text: &str| crate::check_with(text, &options).diagnostics().is_empty();
            assert!(is_clean(&generator().reachable().to_string()));
            assert!(is_clean(&generator().en_passant(generator().outcome()).to_string()));
            assert!(!is_clean(&generator().broken().text));
            assert!(!is_clean(&generator().impossible().fen.to_string()));
        }
    }

    #[test]
    fn the_moves_of_a_game_give_its_positions() {
        for variant in [Variant::Standard, Variant::Chess960] {
            let mut generator = Generator::from_seed(1).variant(variant);
            for _ in 0..100 {
                let game = generator.game();
                let moves = game.uci_moves().collect::<Vec<_>>().join(" ");
                let mut positions = Vec::new();
                replay(game.start(), variant, MoveNotation::Uci, moves.as_bytes(), |fen, _| {
                    positions.push(fen.clone())
                });
                assert_eq!(positions, game.positions().collect::<Vec<_>>());
                assert_eq!(positions.last().unwrap_or(game.start()), game.end());
            }
        }
    }
}
