//! The library names no flag. Here its advice and its errors get the one that helps.

use crate::records::{Error, LISTING_IS_NO_COPY, NO_ROOM_FOR_OPERATIONS, Shape};

pub(super) const PLAY_THE_MOVES: &str = "; `fenlint check --replay all` and `fenlint positions` play the moves";

pub(super) fn with_flag(error: &Error) -> String {
    let advice = match error {
        Error::NoRecords(Shape::Pgn) => PLAY_THE_MOVES,
        Error::NoColumn(None) => "; name one with `--column`",
        Error::Refused(NO_ROOM_FOR_OPERATIONS) => "; add `--ignore-counters` to drop the counters",
        Error::Refused(LISTING_IS_NO_COPY) => "; `--whole` keeps whole JSON lines and whole games",
        Error::Incomplete(_) => " (`fenlint check` on that file says why)",
        _ => "",
    };
    format!("{error}{advice}")
}
