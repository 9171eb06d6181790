//! What people paste around a FEN: whitespace, quotes, code, a PGN game, an engine's command, a web address.

mod address;
mod code;
mod game;
pub(crate) mod game_name;
mod label;
mod layers;
mod package;
mod read;
pub(crate) mod resemblance;
mod several;
#[cfg(test)]
mod tests;

pub(crate) use game::{first_line, is_move_list, is_surely_pgn};
pub(crate) use layers::unwrap;
pub(crate) use read::{is_wrapped, read};
