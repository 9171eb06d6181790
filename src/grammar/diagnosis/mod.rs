//! From a reading to each mistake, its fix, and every value that is still certain.
//!
//! Start at `record`. Each other file words one part of a reading, and takes a diagnostic's span from it. The spans are
//! offsets into the normalized text until `findings` moves them back to the source.

mod castling;
mod characters;
mod counters;
mod en_passant;
mod findings;
mod letters;
mod lone_counter;
mod missing;
mod near_miss;
mod operations;
mod placement;
mod rank;
mod record;
mod separators;
mod side;
mod slashes;
mod ties;
mod variants;
mod words;

pub(super) use operations::read_counter_operations;
pub(super) use record::{read, read_text};
