//! What the English of all findings shares. A message states the fault; help states the change, or gives the proof.

use super::{Advice, Diagnostic, Rule};
use crate::text::{count, printable};

pub(crate) struct Wording {
    pub(crate) message: String,
    pub(crate) label: String,
    pub(crate) help: String,
    pub(crate) advice: Option<Advice>,
}

impl Wording {
    /// With a stand-in for each character of the input that must not be printed.
    pub(crate) fn printable(self) -> Wording {
        let [message, label, help] = [&self.message, &self.label, &self.help].map(|text| printable(text));
        Wording { message, label, help, ..self }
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
pub(crate) use say;

impl Diagnostic {
    /// All of its English at once.
    pub(crate) fn wording(&self) -> Wording {
        let mut wording = self.fault.wording(self.replacement());
        if self.bad_encoding {
            wording.message += " (the input is not valid UTF-8)";
            wording.help += "; save the text as UTF-8";
            wording.advice = None;
        }
        if let Some(cause) = self.likely_cause {
            wording.help = format!("see the hint before changing anything here: {}", cause.message());
        }
        if let Some(side) = self.legal_for {
            wording.help = format!(
                "{side} could play it, but it is {}'s turn; a move may be missing, or the side to move wrong",
                !side
            );
        }
        if self.fine_in_chess960 && self.rule() == Rule::IllegalMove {
            wording.help = "it would be castling in Chess960".to_owned();
        }
        if self.holds_for_either_side {
            wording.help += "; no side to move is written, and the position is impossible with either";
        }
        if self.suggests_chess960() {
            wording.advice = Some(Advice::ReadAsChess960);
        }
        wording.printable()
    }

    /// The text of its fix, as a sentence quotes it.
    pub(crate) fn replacement(&self) -> Option<&str> {
        self.fix.as_ref().map(|fix| fix.replacement.trim())
    }
}

/// Help that gives the fix's text where there is a fix.
pub(super) fn write_or(replacement: Option<&str>, otherwise: &str) -> String {
    replacement.map_or(otherwise.to_owned(), |text| format!("write `{text}`"))
}

pub(super) fn off_by(found: u32, noun: &str) -> String {
    format!("{} {}", count(found.abs_diff(8), noun), if found < 8 { "short" } else { "too many" })
}
