//! A unified diff, straight from the edits. Nothing is compared, since what changed is known.

use std::collections::VecDeque;
use std::io::Write;

use crate::fix::Edits;
use crate::text::printable;

/// How many unchanged lines stand around a change.
const CONTEXT: usize = 3;

pub(super) struct Diff {
    /// The two lines that name the file, until the first hunk is written.
    title: Option<String>,
    /// The text since the last place where both sides had ended a line.
    old: Vec<u8>,
    new: Vec<u8>,
    /// The unchanged lines since the last change, as many as could still be context.
    unchanged: VecDeque<Vec<u8>>,
    /// How many lines of each side are settled, `unchanged` among them.
    lines: [u64; 2],
    hunk: Option<Hunk>,
}

struct Hunk {
    /// How many lines of each side come before it, and how many it has.
    before: [u64; 2],
    length: [u64; 2],
    text: Vec<u8>,
}

impl Hunk {
    /// Adds the lines of `text`, and says how many there were.
    fn add(&mut self, sign: u8, text: &[u8]) -> u64 {
        let mut count = 0;
        for line in text.split_inclusive(|&byte| byte == b'\n') {
            self.text.push(sign);
            self.text.extend_from_slice(line);
            if !line.ends_with(b"\n") {
                self.text.extend_from_slice(b"\n\\ No newline at end of file\n");
            }
            count += 1;
        }
        self.length[0] += if sign == b'+' { 0 } else { count };
        self.length[1] += if sign == b'-' { 0 } else { count };
        count
    }
}

impl Diff {
    pub(super) fn new(name: &str) -> Diff {
        // A tab ends a name that holds a space.
        let name = printable(name) + if name.contains(' ') { "\t" } else { "" };
        let title = Some(format!("--- {name}\n+++ {name}\n"));
        Diff { title, old: Vec::new(), new: Vec::new(), unchanged: VecDeque::new(), lines: [0; 2], hunk: None }
    }

    /// Takes the next block, and appends the hunks that it completes to `out`.
    pub(super) fn take(&mut self, source: &[u8], edits: &Edits, out: &mut Vec<u8>) {
        let mut done = 0;
        for (span, replacement) in edits.iter() {
            self.keep(&source[done..span.start], out);
            self.push(span.of(source), replacement, out);
            done = span.end;
        }
        self.keep(&source[done..], out);
    }

    pub(super) fn finish(mut self) -> Vec<u8> {
        let mut out = Vec::new();
        self.settle(&mut out);
        self.close_hunk(&mut out);
        out
    }

    fn keep(&mut self, text: &[u8], out: &mut Vec<u8>) {
        text.split_inclusive(|&byte| byte == b'\n').for_each(|piece| self.push(piece, piece, out));
    }

    fn push(&mut self, old: &[u8], new: &[u8], out: &mut Vec<u8>) {
        self.old.extend_from_slice(old);
        self.new.extend_from_slice(new);
        if self.old.ends_with(b"\n") && self.new.last().is_none_or(|&byte| byte == b'\n') {
            self.settle(out);
        }
    }

    /// Moves the text of both sides into the context or into a hunk.
    fn settle(&mut self, out: &mut Vec<u8>) {
        if self.old != self.new {
            self.add_change();
        } else if !self.old.is_empty() {
            self.unchanged.push_back(self.old.clone());
            self.lines = self.lines.map(|count| count + 1);
            if self.unchanged.len() > 2 * CONTEXT {
                self.close_hunk(out);
                self.unchanged.pop_front();
            }
        }
        self.old.clear();
        self.new.clear();
    }

    fn add_change(&mut self) {
        if self.hunk.is_none() {
            self.unchanged.drain(..self.unchanged.len().saturating_sub(CONTEXT));
        }
        let before = self.lines.map(|count| count - self.unchanged.len() as u64);
        let hunk = self.hunk.get_or_insert(Hunk { before, length: [0; 2], text: Vec::new() });
        for line in self.unchanged.drain(..) {
            hunk.add(b' ', &line);
        }
        self.lines[0] += hunk.add(b'-', &self.old);
        self.lines[1] += hunk.add(b'+', &self.new);
    }

    fn close_hunk(&mut self, out: &mut Vec<u8>) {
        let Some(mut hunk) = self.hunk.take() else { return };
        for line in self.unchanged.iter().take(CONTEXT) {
            hunk.add(b' ', line);
        }
        // A side with no lines is named by the line before it.
        let [old, new] = [0, 1].map(|side| {
            let length = hunk.length[side];
            format!("{},{length}", hunk.before[side] + u64::from(length > 0))
        });
        // Writing to a `Vec` cannot fail.
        _ = writeln!(out, "{}@@ -{old} +{new} @@", self.title.take().unwrap_or_default());
        out.append(&mut hunk.text);
    }
}
