use crate::rules::Advice;
use crate::words::{Advised, English};

impl English for Advised {
    fn english(&self) -> String {
        let Some(setting) = self.setting() else { return self.advice.to_string() };
        let purpose = match self.advice {
            Advice::ReadAsEpd => "if this is EPD",
            Advice::ReadAsText => "to search the text for FENs",
            Advice::ReadAsChess960 => "if this is Chess960",
            Advice::AllowFewerFields(1) => "to check a board alone",
            Advice::AllowFewerFields(_) => "to accept it as it is",
        };
        match self.function() {
            Some(function) => format!("{purpose}, call `{function}` with `{setting}`"),
            None => format!("{purpose}, pass `{setting}`"),
        }
    }
}
