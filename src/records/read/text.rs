//! The `text` shape: whatever looks like a FEN in prose, logs and source code.
//!
//! Only a string literal that holds nothing else, and is joined to no other, says where its record ends.

use super::finder::{Window, windows};
use super::games;
use super::scanner::{Found, Scanner};
use crate::grammar::{self, Bounds, Ending, Form};
use crate::text::Span;

const QUOTES: &[u8] = b"\"'`";
/// What starts a placeholder in a format string, as in `%d`. The finder ends a window at `{` and `$`.
const PLACEHOLDER: u8 = b'%';

/// `next_mark` is the first byte after the block that is not whitespace.
pub(super) fn read(scanner: &mut Scanner<'_>, next_mark: Option<u8>) {
    let mentions_moves = memchr::memmem::find(scanner.bytes, b"moves").is_some();
    scanner.each_line(|scanner, line| {
        let was_command = match scanner.settings.replay {
            Some(_) => games::read_command(scanner, line.text, line.row()),
            None => mentions_moves && games::read_command_as_record(scanner, line.text, line.row()),
        };
        if !was_command {
            read_open(scanner, line.text, line.row(), |bytes, window| is_whole_literal(bytes, window, next_mark));
        }
    });
}

/// Reads each FEN within `stretch` of a row. `is_bounded` says whether all of a window is certainly its record.
pub(super) fn read_open(
    scanner: &mut Scanner<'_>,
    stretch: Span,
    row: Span,
    is_bounded: impl Fn(&[u8], Window) -> bool,
) {
    for Window { span, form } in windows(stretch.of(scanner.bytes)) {
        let span = span.shifted(stretch.start);
        if span.start >= scanner.done {
            let bounds = if is_bounded(scanner.bytes, Window { span, form }) { Bounds::Enclosed } else { Bounds::Open };
            scanner.read(Found { span, form: Form { bounds, ..form }, packaged: false, row });
        }
    }
}

fn is_whole_literal(bytes: &[u8], Window { span, form }: Window, next_mark: Option<u8>) -> bool {
    let opening = bytes[..span.start].last().filter(|quote| QUOTES.contains(quote));
    if opening.is_none() || opening != bytes.get(span.end) {
        return false;
    }
    let text = span.of(bytes);
    let awaits_more = text.ends_with(b" ") || text.contains(&PLACEHOLDER);
    let holds_only_fields = grammar::ending(text, form.escapes) != Ending::Other;
    !awaits_more && holds_only_fields && !is_joined(&bytes[span.end + 1..], next_mark)
}

/// Whether what follows a literal's closing quote may add to its text, in any common language.
fn is_joined(after: &[u8], next_mark: Option<u8>) -> bool {
    let rest = after.trim_ascii_start();
    let on_same_line = !after[..after.len() - rest.len()].iter().any(|byte| b"\r\n".contains(byte));
    let mark = rest.first().copied().or(next_mark);
    // A macro or a name beside a literal joins it in C and awk, and an operator does elsewhere.
    let continues_line = on_same_line && rest.first().is_some_and(|byte| !b",;:)]}>#/".contains(byte));
    continues_line || mark.is_some_and(|mark| QUOTES.contains(&mark) || b"+.&|<~\\".contains(&mark))
}

/// Whether `bytes` ends with a line whose last literal could be joined to one that has not been read yet.
pub(super) fn awaits_next_line(bytes: &[u8]) -> bool {
    bytes.trim_ascii_end().last().is_some_and(|last| QUOTES.contains(last))
}
