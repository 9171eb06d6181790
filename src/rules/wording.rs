//! What the English of all findings shares. A message states the fault; help states the change, or gives the proof.

use super::{Advice, Diagnostic};
use crate::text::{count, printable};

pub(crate) struct Wording {
    pub(crate) message: String,
    pub(crate) label: String,
    pub(crate) help: String,
    pub(crate) advice: Option<Advice>,
}

impl Wording {
    /// The help, and then any advice as `word` puts it.
    pub(crate) fn help_with(&self, word: impl FnOnce(Advice) -> String) -> String {
        match self.advice {
            Some(advice) => format!("{}; {}", self.help, word(advice)),
            None => self.help.clone(),
        }
    }

    /// Adds advice, which each front end words and puts after the help, behind a semicolon.
    pub(super) fn advising(self, advice: Advice) -> Wording {
        Wording { advice: Some(advice), ..self }
    }
}

macro_rules! say {
    ($message:expr, $label:expr, $help:expr $(,)?) => {
        Wording { message: format!($message), label: format!($label), help: format!($help), advice: None }
    };
}
pub(super) use say;

pub(super) fn of(diagnostic: &Diagnostic) -> Wording {
    let replacement = diagnostic.fix.as_ref().map(|fix| fix.replacement.trim());
    let Wording { message, label, mut help, advice } = diagnostic.fault.wording(replacement);
    if diagnostic.bad_encoding {
        let message = printable(&message) + " (the input is not valid UTF-8)";
        return Wording { message, label, help: help + "; save the text as UTF-8", advice: None };
    }
    if let Some(cause) = diagnostic.likely_cause {
        help = format!("see the hint before changing anything here: {}", cause.message());
    }
    if diagnostic.holds_for_either_side {
        help += "; no side to move is written, and the position is impossible with either";
    }
    let advice = if diagnostic.suggests_chess960() { Some(Advice::ReadAsChess960) } else { advice };
    Wording { message: printable(&message), label: printable(&label), help: printable(&help), advice }
}

/// Help that gives the fix's text where there is a fix.
pub(super) fn write_or(replacement: Option<&str>, otherwise: &str) -> String {
    replacement.map_or(otherwise.to_owned(), |text| format!("write `{text}`"))
}

pub(super) fn off_by(found: u32, noun: &str) -> String {
    format!("{} {}", count(found.abs_diff(8), noun), if found < 8 { "short" } else { "too many" })
}
