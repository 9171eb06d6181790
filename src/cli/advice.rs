//! The library names no flag. This adds the one that helps to each of its errors.

use crate::records::{Error, LISTING_IS_NO_COPY, NO_ROOM_FOR_OPERATIONS};

pub(super) fn with_flag(error: &Error) -> String {
    let advice = match error {
        Error::NoColumn(None) => "; name one with `--column`",
        Error::Refused(NO_ROOM_FOR_OPERATIONS) => "; add `--ignore-counters` to drop the counters",
        Error::Refused(LISTING_IS_NO_COPY) => "; `--whole` keeps whole JSON lines and whole games",
        _ => "",
    };
    format!("{error}{advice}")
}
