//! The shortcut for a file of FEN lines. A clean FEN shows where its line ends, so that line need not be searched for
//! its end, its padding or a comment's mark. [`Scanner::each_line`] is the plain twin.

use super::{Role, Scanner};
use crate::grammar::Form;
use crate::records::stream::Line;
use crate::text::Span;

impl<'a> Scanner<'a> {
    /// Checks and shows each line that is six clean fields and nothing else, and shows the other lines to `read`.
    #[inline(always)]
    pub(in crate::records::read) fn each_line_with_shortcut(&mut self, mut read: impl FnMut(&mut Scanner<'a>, Line)) {
        loop {
            self.read_bare_fens();
            if self.line.text.start == self.bytes.len() {
                return;
            }
            read(self, self.line);
            self.leave_line();
        }
    }

    #[inline(never)]
    fn read_bare_fens(&mut self) {
        let (bytes, breaks, options) = (self.bytes, self.layout.breaks, &self.settings.options);
        let form = Form { game: self.layout.detected_game(), ..Form::default() };
        let mut start = self.line.text.start;
        while let Some(length) =
            self.record.report.read_line(&bytes[start..], |rest| breaks.ending(rest), form, options)
        {
            let record = &mut self.record;
            (record.written, record.offset) = (record.report.source, start);
            (record.row, record.doubtful) = (Span::sized(start, length), false);
            self.show(Role::Record);
            self.record.line += 1;
            start += length;
        }
        if start > self.line.text.start {
            (self.line, self.counted) = (breaks.line(bytes, start), start);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::Options;
    use crate::records::layout::{Container, Layout};
    use crate::records::read::{Block, lines};
    use crate::records::stream::{Breaks, Encoding};
    use crate::records::{Record, Settings, Shape};

    const LINES: [&str; 12] = [
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1",
        "4k3/8/8/8/8/8/8/4K3 w - - 100 250",
        "4k3/8/8/8/8/8/8/RK6 w A - 0 9",
        "4k3/8/8/8/8/8/8/P3K3 w - - 0 0",
        "4k3/8/8/8/8/8/8/4K3 w - - 0 1 ",
        "4k3/8/8/8/8/8/8/4K3 w - - 0 1 bm Ke2;",
        "4k3/8/8/8/8/8/8/4K3 w - -",
        "  4k3/8/8/8/8/8/8/4K3 W - - 0 1",
        "\"4k3/8/8/8/8/8/8/4K3 w - - 0 1\"",
        "// 4k3/8/8/8/8/8/8/4K3 w - - 0 1",
        "# a comment",
        "",
    ];

    /// All that is known of each record of `text`, and how many lines were skipped.
    fn reading(text: &str, breaks: Breaks, settings: &Settings, takes_shortcut: bool) -> (Vec<String>, u64) {
        let block = Block { bytes: text.into(), first_line: 1, ..Block::default() };
        let layout = Layout::new(Container::Lines(Shape::Fen), breaks, Encoding::Bytes, 0);
        let mut records = Vec::new();
        let mut each = |record: &mut Record<'_>| records.push(format!("{record:?}"));
        let mut scanner = Scanner::new(&block, &layout, settings, &mut each);
        let read = |scanner: &mut Scanner<'_>, line| lines::read_padded(scanner, line, Form::default());
        if takes_shortcut {
            scanner.each_line_with_shortcut(read)
        } else {
            scanner.each_line(read)
        }
        let skipped = scanner.finish().skipped_lines;
        (records, skipped)
    }

    #[test]
    fn the_records_are_those_that_the_plain_loop_finds() {
        let (mut rng, mut records) = (fastrand::Rng::with_seed(1), 0);
        for round in 0..2_000 {
            let mut line = || [rng.choice(LINES), rng.choice(["\n", "\n", "\r\n", "\r", "\r\r\n", ""])];
            let text: String = (0..6).flat_map(|_| line()).flatten().collect();
            let breaks = rng.choice([Breaks::LineFeed, Breaks::CarriageReturn]).unwrap();
            let settings = Settings::new().options(Options::new().min_fields(if round % 2 == 0 { 6 } else { 4 }));
            let plain = reading(&text, breaks, &settings, false);
            assert_eq!(reading(&text, breaks, &settings, true), plain, "{text:?}");
            records += plain.0.len();
        }
        assert!(records > 5_000, "{records}");
    }
}
