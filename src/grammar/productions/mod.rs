//! The tolerant grammar: nom productions over [`LocatedSpan`](nom_locate::LocatedSpan) that turn any text into a tree.
//!
//! Start at [`record`]. Three habits make the productions recover:
//!
//! - The last alternative of each takes whatever stands there, and gives an error token. So none fails, and a mistake
//!   is data in the tree. Nothing is reported from inside a combinator, since backtracking would not undo it.
//! - Each field's production is given only its own word, so a mistake cannot run on into the next field.
//! - A token's span is read from the located input as it is consumed.

pub(super) mod assignment;
pub(super) mod castling;
pub(super) mod counter;
pub(super) mod en_passant;
pub(super) mod extent;
pub(super) mod glued;
mod located;
pub(super) mod operations;
pub(super) mod placement;
mod prose;
pub(super) mod quotes;
pub(super) mod record;
pub(super) mod side;
pub(super) mod words;

pub(super) use located::parse_alone;
