//! The strict grammar: a nom parser for each rule of `grammar/fen.abnf`, under the rule's name.
//!
//! Start at [`record::fen`]. A parser takes what its rule takes, and leaves the rest of the input alone. When a field
//! fails, the error's input starts at that field. `operations` has the rules of `grammar/epd.abnf`.

pub(super) mod castling;
pub(super) mod counter;
pub(super) mod en_passant;
pub(super) mod operations;
pub(super) mod placement;
pub(super) mod record;
pub(super) mod side;
pub(super) mod terminal;
