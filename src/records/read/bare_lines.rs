//! The shortcut for a file of FEN lines. A clean FEN shows where its line ends, so that line need not be searched for
//! its end, its padding, a comment's mark or a further board. [`Checker::row`] is the plain twin.

use super::checker::{Checker, RowOutcome};
use super::row::Slot;
use crate::grammar::Form;
use crate::records::record::Role;
use crate::text::Span;

impl Checker<'_> {
    /// Checks and shows the next lines, for as long as each is six clean fields and nothing else.
    #[inline(never)]
    pub(super) fn read_bare_fens(&mut self) {
        let Checker { bytes, layout, settings, places, sink, record, .. } = self;
        let form = Form { game: layout.detected_game(), ..Form::default() };
        (record.role, record.slot, record.may_be_rewritten) = (Role::Record, Slot::Main, true);
        places.take_lines(|start, place| {
            let length = record.report.read_clean_line(
                &bytes[start..],
                |rest| layout.breaks.ending(rest),
                form,
                &settings.options,
            )?;
            (record.place, record.written, record.source_offset) = (place, record.report.source, start);
            sink.record(record, &[]);
            sink.end_row(&RowOutcome {
                span: Span::sized(start, length),
                is_data: false,
                unread: &[],
                is_marked: false,
                has_null_move: false,
            });
            Some(length)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::Options;
    use crate::records::layout::{Layout, Reader};
    use crate::records::read::{Block, Part, Sink, lines};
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

    impl Sink for Vec<String> {
        fn record(&mut self, record: &mut Record<'_>, _: &[Part]) {
            self.push(format!("{record:?}"));
        }

        fn end_row(&mut self, row: &RowOutcome<'_>) {
            self.push(format!("{:?} {:?}", row.span, row.unread));
        }
    }

    /// All that is known of each record and row of `text`, and how many lines were skipped.
    fn reading(text: &str, breaks: Breaks, settings: &Settings, takes_shortcut: bool) -> (Vec<String>, u64) {
        let block = Block { bytes: text.into(), first_line: 1, ..Block::default() };
        let layout = Layout::new(Reader::Lines(Shape::Fen), breaks, Encoding::Bytes, 0);
        let mut shown = Vec::new();
        let mut checker = Checker::new(&block, &layout, settings, &mut shown);
        lines::read_with(&mut checker, Shape::Fen, takes_shortcut);
        let skipped = checker.finish().skipped_lines;
        (shown, skipped)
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
