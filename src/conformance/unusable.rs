//! Why a program cannot be tested at all.

use std::io;
use std::time::Duration;

/// How a wait for the program's next line came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Silence {
    Ended,
    TimedOut(Duration),
}

#[derive(Debug)]
pub(crate) enum Unusable {
    CannotStart {
        program: String,
        error: io::Error,
    },
    /// An engine did not give `reply` to `command`.
    NoUciReply {
        command: &'static str,
        reply: &'static str,
        silence: Silence,
    },
    /// An engine showed no FEN on any of these commands.
    ShowsNoPosition {
        tried: Vec<String>,
    },
    /// A program wrote nothing for its first FEN.
    NoAnswer(Silence),
    /// It wrote no FEN, and began with this.
    AnswersNoFen {
        first_line: String,
    },
}
