//! Advice as the program gives it: with the flag to pass.

use crate::rules::Advice;

pub(crate) fn with_flags(advice: Advice) -> String {
    match advice {
        Advice::ReadAsEpd => "if this is EPD, pass `--from epd`".to_owned(),
        Advice::ReadAsText => "to search the text for FENs, pass `--from text`".to_owned(),
        Advice::ReadAsChess960 => "if this is Chess960, pass `--variant chess960`".to_owned(),
        Advice::AllowFewerFields(1) => "to check a board alone, pass `--min-fields 1`".to_owned(),
        Advice::AllowFewerFields(count) => format!("to accept it as it is, pass `--min-fields {count}`"),
    }
}
