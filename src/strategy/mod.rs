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

pub use crate::generate::Broken;

use crate::chess::Outcome;
use crate::fen::Fen;
use crate::generate::{self, Dice};

/// Positions of legal games of standard chess, with castling, promotion and en passant more often than chance gives.
///
/// They name the square after every double push, so [`Fen::spelling`] can give any convention. A failure shrinks
/// towards a short game.
pub fn reachable() -> impl Strategy<Value = Fen> + Clone {
    reachable::Reachable
}

/// Any FEN that the grammar accepts, Chess960 letters and huge counters included. Most are impossible positions.
///
/// A failure shrinks towards an empty board.
pub fn well_formed() -> impl Strategy<Value = Fen> + Clone {
    dice(208).prop_map(|tape| generate::well_formed(&mut Dice::Tape(tape.into_iter())))
}

/// Positions without a warning in which one pawn stands beside the pushed one, and its capture has `outcome`.
///
/// Each is built around the capture, so no value is rejected.
pub fn en_passant(outcome: Outcome) -> impl Strategy<Value = Fen> + Clone {
    dice(24).prop_map(move |tape| generate::en_passant(outcome, &mut Dice::Tape(tape.into_iter())))
}

/// Strings with one `syntax` or `spelling` mistake, each with its rule and span. The strict grammar refuses them all.
pub fn broken() -> impl Strategy<Value = Broken> + Clone {
    (reachable(), dice(8)).prop_map(|(fen, tape)| generate::broken(&fen, &mut Dice::Tape(tape.into_iter())))
}

fn dice(rolls: usize) -> impl Strategy<Value = Vec<u32>> + Clone {
    // Only the top byte shrinks. It decides a choice, and a whole number would use up proptest's shrinking steps.
    let roll = (any::<u8>(), any::<u32>().no_shrink());
    collection::vec(roll.prop_map(|(high, low)| u32::from(high) << 24 | low >> 8), rolls)
}

/// Half [`reachable`] and half [`well_formed`].
impl Arbitrary for Fen {
    type Parameters = ();
    type Strategy = BoxedStrategy<Fen>;

    fn arbitrary_with((): ()) -> BoxedStrategy<Fen> {
        prop_oneof![reachable(), well_formed()].boxed()
    }
}
