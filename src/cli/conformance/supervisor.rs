//! Getting an answer to each input from a program that may die or hang on some.
//!
//! Starting a program is slow, so it gets many inputs together. Where it breaks off, the inputs that are left are the
//! suspects, and only one that goes wrong alone is blamed.

use super::progress::Progress;
use super::protocol::{Protocol, first_word};
use crate::conformance::{Answer, Program, Stage, is_board_like};

/// A program that answers only at the end of its input must get through this many within one timeout.
const MOST_TOGETHER: usize = 2000;
/// Suspects are cleared in groups of this size. Halving would cost a timeout at each level, and this costs one.
const GROUP: usize = 16;

pub(super) struct Supervisor<'a> {
    protocol: &'a dyn Protocol,
    progress: &'a Progress,
    /// How often the program broke off, and no suspect did the same alone.
    pub(super) unconfirmed: usize,
}

impl<'a> Supervisor<'a> {
    pub(super) fn new(protocol: &'a dyn Protocol, progress: &'a Progress) -> Supervisor<'a> {
        Supervisor { protocol, progress, unconfirmed: 0 }
    }

    /// The answers up to the culprit's. The first suspect is by far the likeliest, so it is a group of its own.
    fn examine(&self, suspects: &[String]) -> Vec<Answer> {
        let Some((first, others)) = suspects.split_at_checked(1) else { return Vec::new() };
        let mut answers = Vec::new();
        for group in [first].into_iter().chain(others.chunks(GROUP)) {
            let cleared = self.ask_together(group);
            let left = &group[cleared.len()..];
            answers.extend(cleared);
            for suspect in left {
                let Some(answer) = self.ask_alone(suspect) else { return answers };
                answers.push(answer);
                if answers.last().is_some_and(explains_a_break) {
                    return answers;
                }
            }
        }
        answers
    }

    /// A single input is left for [`ask_alone`](Self::ask_alone), so that it is not waited for twice.
    fn ask_together(&self, inputs: &[String]) -> Vec<Answer> {
        if inputs.len() == 1 || self.progress.is_out_of_time() {
            return Vec::new();
        }
        self.protocol.ask_together(inputs, self.progress)
    }

    /// `None` once the time is up.
    fn ask_alone(&self, input: &str) -> Option<Answer> {
        let answer = (!self.progress.is_out_of_time()).then(|| self.protocol.ask_alone(input))?;
        self.progress.count_answer();
        Some(answer)
    }
}

impl Program for Supervisor<'_> {
    fn answer(&mut self, inputs: &[String]) -> Vec<Answer> {
        if let [input] = inputs {
            return self.ask_alone(input).into_iter().collect();
        }
        let inputs = &inputs[..inputs.len().min(MOST_TOGETHER)];
        let answers = self.ask_together(inputs);
        let unanswered = &inputs[answers.len()..];
        if unanswered.is_empty() {
            return answers;
        }
        let suspects = if self.protocol.may_buffer() { unanswered } else { &unanswered[..1] };
        let examined = self.examine(suspects);
        if examined.len() == suspects.len() && !examined.iter().any(explains_a_break) {
            self.unconfirmed += 1;
        }
        [answers, examined].concat()
    }

    fn begin(&mut self, stage: Stage) {
        self.progress.begin(stage);
    }
}

/// Whether the program has died, or written a line that puts the later answers out of step.
fn explains_a_break(answer: &Answer) -> bool {
    answer.is_fatal() || answer.text().is_some_and(|text| !is_board_like(first_word(text)))
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::time::Duration;

    use super::*;

    const FEN: &str = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";

    /// Hangs on the input `hang`, with all its answers still in its buffer.
    #[derive(Default)]
    struct Buffering {
        timeouts: Cell<usize>,
    }

    impl Protocol for Buffering {
        fn ask_together(&self, inputs: &[String], _: &Progress) -> Vec<Answer> {
            let answers: Vec<Answer> = inputs.iter().map(|input| self.ask_alone(input)).collect();
            if answers.contains(&Answer::Hang) { Vec::new() } else { answers }
        }

        fn ask_alone(&self, input: &str) -> Answer {
            self.timeouts.set(self.timeouts.get() + usize::from(input == "hang"));
            if input == "hang" { Answer::Hang } else { Answer::Text(input.to_owned()) }
        }

        fn may_buffer(&self) -> bool {
            true
        }
    }

    #[test]
    fn a_hang_behind_a_buffer_is_found_in_three_timeouts_wherever_it_is() {
        for culprit in 0..100 {
            let mut inputs = vec![FEN.to_owned(); 100];
            inputs[culprit] = "hang".to_owned();
            let (program, progress) = (Buffering::default(), Progress::new(Duration::from_secs(3600)));
            let answers = Supervisor::new(&program, &progress).answer(&inputs);
            assert_eq!(answers, [vec![Answer::Text(FEN.to_owned()); culprit], vec![Answer::Hang]].concat());
            assert!(program.timeouts.get() <= 3, "{culprit}");
        }
    }

    #[test]
    fn nothing_is_asked_once_the_time_is_up() {
        let (program, progress) = (Buffering::default(), Progress::new(Duration::ZERO));
        let mut supervisor = Supervisor::new(&program, &progress);
        assert_eq!(supervisor.answer(&vec!["hang".to_owned(); 40]), []);
        assert_eq!((program.timeouts.get(), supervisor.unconfirmed), (0, 0));
    }
}
