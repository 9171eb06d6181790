//! A way to talk to a program.

use super::progress::Progress;
use crate::conformance::{Answer, Silence};

/// A position that any program can read and no case reaches, so that it is known whenever a program shows it.
pub(super) const LANDMARK: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 20";

/// Each call starts the program afresh.
pub(super) trait Protocol {
    /// The answers that can be relied on. They are fewer than `inputs` if the program or the time ran out.
    fn ask_together(&self, inputs: &[String], progress: &Progress) -> Vec<Answer>;

    fn ask_alone(&self, input: &str) -> Answer;

    /// Whether answers may be lost with the program, so that the first unanswered input need not be what it died on.
    fn may_buffer(&self) -> bool;
}

impl From<Silence> for Answer {
    fn from(silence: Silence) -> Answer {
        match silence {
            Silence::Ended => Answer::Crash,
            Silence::TimedOut(_) => Answer::Hang,
        }
    }
}

/// The placement, if `text` is a FEN.
pub(super) fn first_word(text: &str) -> &str {
    text.split_whitespace().next().unwrap_or_default()
}
