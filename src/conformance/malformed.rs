//! What a program does with text that is no FEN.

use super::interview::{Question, ask_all};
use super::program::{Answer, Program, Stage};
use super::written::is_board_like;
use crate::rules::Rule;

/// Only what the standard forbids and no dialect uses. So there is no FEN of four fields, none with EPD operations or
/// odd blanks, and none of another game.
const INPUTS: [(Rule, &str); 21] = [
    (Rule::RankCount, "4k3/8/8/8/8/4P3/4K3 w - - 0 9"),
    (Rule::RankCount, "4k3/8/8/8/8/8/4P3/4K3/8 w - - 0 9"),
    (Rule::RankCount, "4k3/8/8/8/8/8/8/8/4P3/4K3 w - - 0 9"),
    (Rule::RankLength, "4k3/8/8/8/8/8/4P2/4K3 w - - 0 9"),
    (Rule::RankLength, "4k3/8/8/8/8/8/4P4/4K3 w - - 0 9"),
    (Rule::RankLength, "4k3/ppppppppp/8/8/8/8/4P3/4K3 w - - 0 9"),
    (Rule::RankLength, "4k3/8/8/8/8/8/4P3/4K3N w - - 0 9"),
    (Rule::InvalidPiece, "4k3/8/8/8/8/8/4X3/4K3 w - - 0 9"),
    (Rule::InvalidPiece, "4k3/8/8/8/8/8/4P3/4X3 w - - 0 9"),
    (Rule::InvalidPiece, "4k3/8/8/8/8/8/4?3/4K3 w - - 0 9"),
    (Rule::InvalidPiece, "4k3/8/8/9/8/8/4P3/4K3 w - - 0 9"),
    (Rule::AdjacentDigits, "4k3/8/8/44/8/8/4P3/4K3 w - - 0 9"),
    (Rule::InvalidSide, "4k3/8/8/8/8/8/4P3/4K3 x - - 0 9"),
    (Rule::InvalidCastling, "r3k2r/8/8/8/8/8/8/R3K2R w KQxq - 0 9"),
    (Rule::InvalidCastling, "r3k2r/8/8/8/8/8/8/R3K2R w KQkk - 0 9"),
    (Rule::InvalidEnPassant, "4k3/8/8/3Pp3/8/8/8/4K3 w - e9 0 9"),
    (Rule::InvalidEnPassant, "4k3/8/8/3Pp3/8/8/8/4K3 w - i6 0 9"),
    (Rule::InvalidEnPassant, "4k3/8/8/3Pp3/8/8/8/4K3 w - e 0 9"),
    (Rule::InvalidCounter, "4k3/8/8/8/8/8/4P3/4K3 w - - -1 9"),
    (Rule::InvalidCounter, "4k3/8/8/8/8/8/4P3/4K3 w - - x 9"),
    (Rule::InvalidCounter, "4k3/8/8/8/8/8/4P3/4K3 w - - 0 x"),
];

/// A malformed FEN that the code did not refuse.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mishandled {
    /// The rule that the text breaks.
    pub rule: Rule,
    /// What the code did.
    pub outcome: Reaction,
    /// The first text with this rule and outcome.
    pub input: &'static str,
}

/// What code may do with a malformed FEN, other than refuse it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reaction {
    /// It answered with a position.
    Accepted,
    /// It ended or panicked without an answer.
    Crash,
    /// It gave no answer in time.
    Hang,
}

impl Reaction {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Reaction::Accepted => "accepted",
            Reaction::Crash => "crash",
            Reaction::Hang => "hang",
        }
    }

    /// `None` for a refusal, in whatever words.
    fn of(answer: &Answer) -> Option<Reaction> {
        match answer {
            Answer::Text(text) => {
                text.split_whitespace().next().is_some_and(is_board_like).then_some(Reaction::Accepted)
            }
            Answer::Refusal => None,
            Answer::Crash => Some(Reaction::Crash),
            Answer::Hang => Some(Reaction::Hang),
        }
    }
}

/// One entry for each rule and outcome, and how many inputs were not tried.
pub(super) fn try_all(program: &mut impl Program) -> (Vec<Mishandled>, usize) {
    program.begin(Stage::Malformed);
    let questions = INPUTS.map(|(rule, input)| Question { input: input.to_owned(), topics: vec![rule] });
    let answers = ask_all(program, &questions);
    let mut mishandled: Vec<Mishandled> = Vec::new();
    for ((rule, input), answer) in INPUTS.into_iter().zip(&answers) {
        let Some(outcome) = answer.as_ref().and_then(Reaction::of) else { continue };
        if !mishandled.iter().any(|known| (known.rule, known.outcome) == (rule, outcome)) {
            mishandled.push(Mishandled { rule, outcome, input });
        }
    }
    (mishandled, answers.iter().filter(|answer| answer.is_none()).count())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_input_breaks_its_rule_and_no_other() {
        for (rule, input) in INPUTS {
            let found: Vec<Rule> = crate::check(input).diagnostics().iter().map(|found| found.rule()).collect();
            assert_eq!(found, [rule], "{input}");
        }
    }
}
