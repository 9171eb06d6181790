//! The code under test, as the suite sees it.

use std::panic::{AssertUnwindSafe, catch_unwind};

/// What the code under test did with one input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// It wrote this, which should be a FEN and may be anything.
    Text(String),
    /// It would not take the position or a move.
    Refusal,
    /// It ended or panicked without an answer.
    Crash,
    /// It gave no answer in time.
    Hang,
}

impl Answer {
    /// What it wrote, if anything.
    pub fn text(&self) -> Option<&str> {
        match self {
            Answer::Text(text) => Some(text),
            Answer::Refusal | Answer::Crash | Answer::Hang => None,
        }
    }

    /// Whether the program is no longer there to ask.
    pub(crate) fn is_fatal(&self) -> bool {
        matches!(self, Answer::Crash | Answer::Hang)
    }
}

/// A part of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Starting,
    Cases { total: usize },
    Shrinking,
    Malformed,
}

pub(crate) trait Program {
    /// Answers lines of the form `FEN` or `FEN moves e2e4 ...`, in order.
    ///
    /// It may stop early, and does so after a fatal answer, which that line must also get alone. No answer at all means
    /// that the program has used up its time.
    fn answer(&mut self, inputs: &[String]) -> Vec<Answer>;

    /// Hears which part of the run the next inputs belong to.
    fn begin(&mut self, _stage: Stage) {}
}

/// A function of this process, which takes a FEN and moves.
pub(super) struct Function<F>(pub(super) F);

impl<F: FnMut(&str, &[&str]) -> Option<String>> Program for Function<F> {
    fn answer(&mut self, inputs: &[String]) -> Vec<Answer> {
        let mut answers = Vec::new();
        for input in inputs {
            let (fen, moves) = input.split_once(" moves ").unwrap_or((input, ""));
            let moves: Vec<&str> = moves.split_whitespace().collect();
            match catch_unwind(AssertUnwindSafe(|| self.0(fen, &moves))) {
                Ok(written) => answers.push(written.map_or(Answer::Refusal, Answer::Text)),
                Err(_panic) => return [answers, vec![Answer::Crash]].concat(),
            }
        }
        answers
    }
}
