//! The line protocol: a line in, a line out.
//!
//! The program may buffer its output, so it gets all its input at once, and then the end of it. The last line is the
//! [`LANDMARK`], whose answer shows whether the program has kept to one line for each.

use super::process::{Launcher, Process};
use super::progress::Progress;
use super::protocol::{LANDMARK, Protocol, first_word};
use crate::conformance::{Answer, Silence, Unusable, is_board_like};

const LONGEST_GREETING: usize = 20;

pub(super) struct Lines<'a> {
    launcher: &'a Launcher,
    /// How many lines the program writes before its first answer.
    greeting: usize,
    /// The placement with which it answers the landmark.
    landmark: String,
}

impl<'a> Lines<'a> {
    /// Sees whether the program answers a FEN with a FEN.
    pub(super) fn probe(launcher: &'a Launcher) -> Result<Lines<'a>, Unusable> {
        let mut process = launcher.start()?;
        process.send(LANDMARK);
        process.close_input();
        let deadline = process.deadline();
        let first_line = process.read_line(deadline).map_err(Unusable::NoAnswer)?;
        let later_lines = std::iter::from_fn(|| process.read_line(deadline).ok()).take(LONGEST_GREETING);
        let mut lines = std::iter::once(first_line.clone()).chain(later_lines).enumerate();
        match lines.find(|(_, line)| is_board_like(first_word(line))) {
            Some((greeting, answer)) => Ok(Lines { launcher, greeting, landmark: first_word(&answer).to_owned() }),
            None => Err(Unusable::AnswersNoFen { first_line: first_line.trim().to_owned() }),
        }
    }

    /// The program with all of `inputs` on their way, and its next line the first answer.
    fn start<'i>(&self, inputs: impl IntoIterator<Item = &'i str>) -> Result<Process, Silence> {
        let mut process = self.launcher.start().map_err(|_| Silence::Ended)?;
        inputs.into_iter().for_each(|input| process.send(input));
        process.close_input();
        let deadline = process.deadline();
        for _ in 0..self.greeting {
            process.read_line(deadline)?;
        }
        Ok(process)
    }
}

impl Protocol for Lines<'_> {
    fn ask_together(&self, inputs: &[String], progress: &Progress) -> Vec<Answer> {
        let Ok(mut process) = self.start(inputs.iter().map(String::as_str).chain([LANDMARK])) else {
            return Vec::new();
        };
        let mut lines: Vec<String> = Vec::new();
        // Reading on past the right number finds a landmark that comes late.
        while lines.len() <= 2 * inputs.len() && !progress.is_out_of_time() {
            let Ok(line) = process.read_line(process.deadline()) else { break };
            if first_word(&line) == self.landmark {
                let is_in_step = lines.len() == inputs.len();
                return if is_in_step { lines.iter().map(|line| answer_in(line)).collect() } else { Vec::new() };
            }
            if is_a_whole_answer(&line) {
                progress.count_answer();
            }
            lines.push(line);
        }
        // The last words of a dying program are no answers.
        lines.iter().take(inputs.len()).take_while(|line| is_a_whole_answer(line)).map(|line| answer_in(line)).collect()
    }

    fn ask_alone(&self, input: &str) -> Answer {
        let line = self.start([input]).and_then(|mut process| process.read_line(process.deadline()));
        line.map_or_else(Answer::from, |line| answer_in(&line))
    }

    fn may_buffer(&self) -> bool {
        true
    }
}

fn answer_in(line: &str) -> Answer {
    if is_a_refusal(line) { Answer::Refusal } else { Answer::Text(line.trim().to_owned()) }
}

/// `error`, which a reason may follow.
fn is_a_refusal(line: &str) -> bool {
    first_word(line).trim_end_matches(':').eq_ignore_ascii_case("error")
}

fn is_a_whole_answer(line: &str) -> bool {
    line.ends_with('\n') && (is_a_refusal(line) || is_board_like(first_word(line)))
}
