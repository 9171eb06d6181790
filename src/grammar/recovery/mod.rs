//! Reading text that the strict grammar refuses. It says what is written and where, and words no report.
//!
//! Start at [`record`], the grammar of a record with its slips. Each slip is an alternative with a cost (`slip`), and the
//! cheapest readings win (`search`). A reading gives each field its span. `placement` and `fields` then say what such a
//! span holds, whatever is wrong with it. All spans are offsets into the normalized text.

mod board_ends;
pub(super) mod fields;
mod located;
mod lookahead;
pub(super) mod placement;
mod prose;
pub(super) mod quotes;
pub(super) mod rank;
pub(super) mod reading;
pub(super) mod record;
mod search;
mod separators;
mod slashes;
pub(super) mod slip;
pub(super) mod square_map;
pub(super) mod text;
