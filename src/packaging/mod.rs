//! What people paste around a FEN: whitespace, quotes, code, a PGN game, an engine's command, a web address.

mod address;
mod code;
mod command;
mod game;
pub(crate) mod game_name;
mod layers;
mod package;
pub(crate) mod pgn;
mod read;
pub(crate) mod resemblance;
mod several;
#[cfg(test)]
mod tests;

pub(crate) use game::{is_move_list, starts_game};
pub(crate) use layers::unwrap;
pub(crate) use read::read;
