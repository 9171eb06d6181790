//! Where the cases come from.

mod built_in;
mod mirror;
mod random;
mod table;

use super::case::Case;
use crate::chess::Variant;
use crate::generate::Dice;

/// The built-in cases and `count` random ones.
///
/// They are shuffled, so that a run that is cut short has still met every kind. Those with several moves come last,
/// when it is known which moves the program does not survive.
pub(super) fn all(variant: Variant, seed: u64, count: usize) -> Vec<Case> {
    let mut cases = built_in::cases(variant);
    cases.extend(random::cases(variant, seed).take(count));
    Dice::Seeded(seed).shuffle(&mut cases);
    cases.sort_by_key(|case| case.moves.len() > 1);
    cases
}
