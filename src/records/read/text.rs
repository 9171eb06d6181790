//! The `text` shape: whatever looks like a FEN in prose, logs and source code.

use super::checker::Checker;
use super::finder::{Window, windows};
use super::json::has_fen_key;
use super::literal::Surroundings;
use super::row::{Part, RecordText, Row};
use crate::game::{self, Command, Start, Tag};
use crate::grammar::{Bounds, Form};
use crate::records::stream::{Breaks, Line, unpadded};
use crate::records::{PassedOver, Settings, Unread};
use crate::text::Span;

/// A command whose moves go on for more lines than fill this many bytes is cut off.
const LONGEST_COMMAND: usize = 1 << 20;

/// `next_solid_byte` is the first byte after the block that is not whitespace.
pub(super) fn read(checker: &mut Checker<'_>, next_solid_byte: Option<u8>) {
    let (bytes, breaks, mut parts) = (checker.bytes, checker.layout.breaks, Vec::new());
    let has_commands = memchr::memmem::find(bytes, b"osition").is_some();
    let reader = LineReader { bytes, next_solid_byte, has_commands, settings: checker.settings };
    while let Some(line) = checker.places.line() {
        parts.clear();
        let end = reader.add_parts(line, &mut parts);
        let last_line = if end > line.text.end { breaks.line(bytes, end) } else { line };
        checker.row(Row::new(Span::new(line.text.start, last_line.next), &parts));
    }
}

struct LineReader<'a> {
    bytes: &'a [u8],
    next_solid_byte: Option<u8>,
    /// Whether the word `position` is anywhere in the block.
    has_commands: bool,
    settings: &'a Settings,
}

impl LineReader<'_> {
    /// Adds the parts of `line`, and gives where they end. The moves of a command may go on over later lines.
    fn add_parts(&self, Line { text: line, .. }: Line, parts: &mut Vec<Part>) -> usize {
        let plays_moves = self.settings.plays_all_moves() || self.settings.options.play_moves;
        let mut done = line.start;
        for command in self.has_commands.then(|| game::commands(self.bytes, line)).into_iter().flatten() {
            if plays_moves {
                self.add_records(Span::new(done, command.span.start), parts);
                parts.push(record_of(command));
                done = command.span.end;
            } else if command.moves.is_some() {
                let why = if matches!(command.start, Start::Fen(_)) { PassedOver::Moves } else { PassedOver::Game };
                parts.push(Part::Unplayed(line.start, why));
            }
        }
        self.add_records(Span::new(done.min(line.end), line.end), parts);
        if parts.is_empty() {
            let content = unpadded(self.bytes, line);
            parts.extend(declares_fen(content.of(self.bytes)).then_some(Part::Unread(content, Unread::DeclaredFen)));
        }
        done
    }

    fn add_records(&self, stretch: Span, parts: &mut Vec<Part>) {
        for Window { span, form } in windows(stretch.of(self.bytes)) {
            let span = span.shifted(stretch.start);
            let around = Surroundings { bytes: self.bytes, span, next_solid_byte: self.next_solid_byte };
            parts.push(if around.is_labelled_sfen() {
                Part::PassedOver(span, PassedOver::Sfen)
            } else if around.is_fragment() {
                Part::PassedOver(span, PassedOver::Fragment)
            } else if around.is_whole_literal(form.escapes) {
                Part::Record(RecordText::bare(span, Form { bounds: Bounds::Enclosed, ..form }))
            } else {
                Part::Record(RecordText::bare(around.without_unfinished_counters(), form))
            });
        }
    }
}

/// Whether a line with no board says that it has a FEN.
fn declares_fen(line: &[u8]) -> bool {
    match line {
        [b'{', .., b'}'] => has_fen_key(line),
        _ => Tag::at(line, 0).is_some_and(|tag| tag.is_named("FEN", line) && line.ends_with(b"\"]")),
    }
}

/// A command is read as a pasted one is, but in a file four fields are enough.
fn record_of(command: Command) -> Part {
    let bounds = if matches!(command.start, Start::Fen(_)) { Bounds::Enclosed } else { Bounds::Fen };
    Part::Record(RecordText::packaged(command.span, Form::new(bounds)))
}

/// Where the last line of `lines` starts that is not blank and does not go on with a command. So a block is followed by
/// the line that may join its last literal.
pub(super) fn last_end(lines: &[u8], breaks: Breaks) -> Option<usize> {
    let start_of_last_line = |&end: &usize| {
        let text = lines[..end].trim_ascii_end();
        let ends_line = |&at: &usize| breaks.ending(&lines[at..]) == Some(1);
        memchr::memrchr2_iter(b'\n', b'\r', text).find(ends_line).map(|at| at + 1)
    };
    let mut starts = std::iter::successors(start_of_last_line(&lines.len()), start_of_last_line);
    let last = starts.find(|&start| !game::continues_command(&lines[start..]));
    last.or((lines.len() > LONGEST_COMMAND).then_some(lines.len()))
}
