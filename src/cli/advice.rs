//! The library names no flag. Here its advice and its errors get the one that helps.

use crate::records::{Error, LISTING_IS_NO_COPY, NO_ROOM_FOR_OPERATIONS, Shape};
use crate::rules::Advice;

pub(super) fn as_flag(advice: Advice) -> String {
    match advice {
        Advice::ReadAsEpd => "if this is EPD, pass `--from epd`".to_owned(),
        Advice::ReadAsText => "to search the text for FENs, pass `--from text`".to_owned(),
        Advice::ReadAsChess960 => "if this is Chess960, pass `--variant chess960`".to_owned(),
        Advice::AllowFewerFields(1) => "to check a board alone, pass `--min-fields 1`".to_owned(),
        Advice::AllowFewerFields(count) => format!("to accept it as it is, pass `--min-fields {count}`"),
    }
}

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
