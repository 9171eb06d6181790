//! Squares, pieces, bitboards, attacks and the position. Any arrangement is allowed, however impossible.

pub(crate) mod attacks;
pub(crate) mod bitboard;
mod board;
mod capture;
mod piece;
mod position;
pub(crate) mod processor;
mod sets;
mod square;

pub(crate) use bitboard::Bitboard;
pub use board::Board;
pub use capture::{Attempt, Outcome};
pub(crate) use capture::{DoublePush, PushFault};
pub use piece::{Color, Piece, Role};
pub(crate) use position::Position;
pub use position::{Variant, Wing};
pub(crate) use sets::{Files, Squares};
pub use square::Square;
