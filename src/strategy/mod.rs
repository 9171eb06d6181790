//! [`proptest`](mod@proptest) strategies, for fuzzing any code that reads or writes FEN.
//!
//! ```
//! use fenlint::strategy::reachable;
//! use proptest::prelude::*;
//!
//! proptest!(|(fen in reachable())| {
//!     prop_assert_eq!(fen.to_string().split(' ').count(), 6);
//! });
//! ```

mod reachable;

use proptest::prelude::{Arbitrary, BoxedStrategy, Strategy, any};
use proptest::{collection, prop_oneof};

pub use crate::generate::{Broken, Impossible};

use crate::chess::{Outcome, Variant};
use crate::fen::Fen;
use crate::generate::Generator;

// How many choices each kind makes at most. A longer tape would only slow shrinking down.
const WELL_FORMED_CHOICES: usize = 208;
const EN_PASSANT_CHOICES: usize = 24;
const MISTAKE_CHOICES: usize = 8;

/// Positions of legal games of standard chess, with castling, promotion and en passant more often than chance gives.
///
/// They name the square after every double push, so [`Fen::spelling`] can give any convention. A failure shrinks
/// towards a short game.
pub fn reachable() -> impl Strategy<Value = Fen> + Clone {
    reachable_in(Variant::Standard)
}

/// [`reachable`], for games of `variant`. Chess960 games start from any of the 960 arrays, and spell rights in X-FEN.
pub fn reachable_in(variant: Variant) -> impl Strategy<Value = Fen> + Clone {
    reachable::Reachable(variant)
}

/// Any FEN that the grammar accepts, Chess960 letters and huge counters included. Most are impossible positions.
///
/// A failure shrinks towards an empty board.
pub fn well_formed() -> impl Strategy<Value = Fen> + Clone {
    generator(WELL_FORMED_CHOICES).prop_map(|mut generator| generator.well_formed())
}

/// Positions without a warning in which one pawn stands beside the pushed one, and its capture has `outcome`.
///
/// Each is built around the capture, so no value is rejected. None has castling rights, so they serve both variants.
pub fn en_passant(outcome: Outcome) -> impl Strategy<Value = Fen> + Clone {
    generator(EN_PASSANT_CHOICES).prop_map(move |mut generator| generator.en_passant(outcome))
}

/// Strings with one `syntax` or `spelling` mistake, each with its rule and span. The strict grammar refuses them all.
pub fn broken() -> impl Strategy<Value = Broken> + Clone {
    broken_in(Variant::Standard)
}

/// [`broken`], made from positions of `variant`.
pub fn broken_in(variant: Variant) -> impl Strategy<Value = Broken> + Clone {
    (reachable_in(variant), generator(MISTAKE_CHOICES)).prop_map(|(fen, mut generator)| generator.misspell(&fen))
}

/// Well-formed FENs that no game of standard chess reaches, each with the one `position` or `history` rule that it
/// breaks. Every rule of those groups is covered.
pub fn impossible() -> impl Strategy<Value = Impossible> + Clone {
    impossible_in(Variant::Standard)
}

/// [`impossible`], for `variant`. Chess960 leaves out `stranded-piece` and `wrong-side-to-move`.
pub fn impossible_in(variant: Variant) -> impl Strategy<Value = Impossible> + Clone {
    generator(Generator::TAPE_LENGTH).prop_map(move |generator| generator.variant(variant).impossible())
}

/// Generators whose tapes have so many numbers.
fn generator(choices: usize) -> impl Strategy<Value = Generator> + Clone {
    // Only the top byte shrinks. It decides a choice, and a whole number would use up proptest's shrinking steps.
    let number = (any::<u8>(), any::<u32>().no_shrink()).prop_map(|(high, low)| u32::from(high) << 24 | low >> 8);
    collection::vec(number, choices).prop_map(Generator::from_tape)
}

/// Half [`reachable`] and half [`well_formed`].
impl Arbitrary for Fen {
    type Parameters = ();
    type Strategy = BoxedStrategy<Fen>;

    fn arbitrary_with((): ()) -> BoxedStrategy<Fen> {
        prop_oneof![reachable(), well_formed()].boxed()
    }
}
