//! From the tree to each mistake, its fix, and every value that is still certain.
//!
//! Nothing here parses. Each file walks one part of the tree, and takes a diagnostic's span from a token. The spans are
//! offsets into the normalized text until the last step of [`read`] moves them back to the source.

mod castling;
mod characters;
mod counters;
mod en_passant;
mod findings;
mod letters;
mod missing;
mod operations;
mod placement;
mod rank_count;
mod record;
mod separators;
mod side;
mod variants;

pub(super) use operations::read_counter_operations;
pub(super) use record::{read, read_with_tree};
