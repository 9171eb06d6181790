//! Making FENs, for the proptest strategies and `fenlint generate` alike. Each maker is a function of its dice.

mod broken;
mod dice;
mod en_passant;
mod game;
mod well_formed;

#[cfg(feature = "proptest")]
pub use broken::Broken;
pub(crate) use broken::broken;
pub(crate) use dice::Dice;
pub(crate) use en_passant::en_passant;
pub(crate) use game::Game;
pub(crate) use well_formed::well_formed;
