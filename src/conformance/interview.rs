//! Putting many questions to a program that may not survive them.
//!
//! A crash costs a restart and a hang costs a timeout, and the next question on the same topic would most likely cost
//! the same and tell nothing new. So such a topic is soon dropped, and the others go on.

use std::collections::HashMap;
use std::hash::Hash;

use super::program::{Answer, Program};

/// A topic is dropped after this many crashes, or after one hang.
const MOST_CRASHES_ON_A_TOPIC: usize = 5;
/// All topics are dropped after this many hangs.
const MOST_HANGS: usize = 3;

pub(super) struct Question<Topic> {
    pub(super) input: String,
    pub(super) topics: Vec<Topic>,
}

/// The answer to each question, or `None` where it was not asked.
pub(super) fn ask_all<Topic: Copy + Eq + Hash>(
    program: &mut impl Program,
    questions: &[Question<Topic>],
) -> Vec<Option<Answer>> {
    let mut answers = vec![None; questions.len()];
    let mut setbacks = Setbacks { crashes: HashMap::new(), hangs: Vec::new() };
    let mut waiting: Vec<usize> = (0..questions.len()).collect();
    while !waiting.is_empty() {
        let inputs: Vec<String> = waiting.iter().map(|&index| questions[index].input.clone()).collect();
        let given = program.answer(&inputs);
        if given.is_empty() {
            break;
        }
        for (index, answer) in waiting.drain(..given.len()).zip(given) {
            setbacks.note(&questions[index].topics, &answer);
            answers[index] = Some(answer);
        }
        waiting.retain(|&index| setbacks.allow(&questions[index].topics));
    }
    answers
}

struct Setbacks<Topic> {
    crashes: HashMap<Topic, usize>,
    /// The topics of each question that hung.
    hangs: Vec<Vec<Topic>>,
}

impl<Topic: Copy + Eq + Hash> Setbacks<Topic> {
    fn note(&mut self, topics: &[Topic], answer: &Answer) {
        match answer {
            Answer::Crash => topics.iter().for_each(|&topic| *self.crashes.entry(topic).or_default() += 1),
            Answer::Hang => self.hangs.push(topics.to_vec()),
            Answer::Text(_) | Answer::Refusal => {}
        }
    }

    fn allow(&self, topics: &[Topic]) -> bool {
        let keeps_crashing = |topic| self.crashes.get(topic).is_some_and(|&count| count >= MOST_CRASHES_ON_A_TOPIC);
        let has_hung = |topic| self.hangs.iter().any(|topics| topics.contains(topic));
        self.hangs.len() < MOST_HANGS && !topics.iter().any(|topic| keeps_crashing(topic) || has_hung(topic))
    }
}
