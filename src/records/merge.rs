//! Taking the batches in order: holding records against earlier ones, and writing the output.

use std::io::{self, Write};

use super::encoding::Encoding;
use super::seen::Seen;
use super::{Batch, Block, Error, Layout, Settings, Shape, Summary, Target, Task};
use crate::chess::Square;

/// A position that comes both with an en-passant square and with `-`, by the first line of each.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pair {
    pub(crate) square: Square,
    pub(crate) square_line: u64,
    pub(crate) dash_line: u64,
}

/// How a position was first spelled, and where.
struct FirstSpelling {
    square: Option<Square>,
    line: u64,
    paired: bool,
}

pub(crate) struct Merger {
    task: Task,
    /// Whether several inputs go to one output, which is then UTF-8 with one header.
    joining: bool,
    summary: Summary,
    encoding: Encoding,
    bom: usize,
    preamble: usize,
    /// For each record, the en-passant fields that it has come with, a bit each.
    spellings: Seen<[u8; 3]>,
    positions: Seen<FirstSpelling>,
    pub(crate) pairs: Vec<Pair>,
    /// How much of the current block has been dealt with.
    cursor: usize,
    header: Option<Vec<u8>>,
    /// Whether an earlier input's last line had no ending.
    line_open: bool,
    buffer: Vec<u8>,
}

impl Merger {
    pub(crate) fn new(task: Task, joining: bool) -> Merger {
        Merger {
            task,
            joining,
            summary: Summary::new(Shape::Fen),
            encoding: Encoding::Bytes,
            bom: 0,
            preamble: 0,
            spellings: Seen::new(),
            positions: Seen::new(),
            pairs: Vec::new(),
            cursor: 0,
            header: None,
            line_open: false,
            buffer: Vec::new(),
        }
    }

    /// Starts on an input. `dedupe` remembers the earlier ones.
    pub(crate) fn begin(&mut self, layout: &Layout, settings: &Settings) -> Result<(), Error> {
        match (settings.target.filter(|_| self.task == Task::Fix), layout.shape) {
            (Some(Target::Epd), Shape::Pgn) => {
                return Err(Error::Refused("a PGN tag must hold six fields, so `--to epd` cannot apply"));
            }
            (Some(Target::Epd), Shape::Csv | Shape::Text) if !settings.ignore_counters => {
                return Err(Error::Refused(
                    "`hmvc` and `fmvn` have no place in CSV or text; add `--ignore-counters` to drop the counters",
                ));
            }
            _ => {}
        }
        let copies = !self.joining && (self.task == Task::Fix || layout.shape.has_rows());
        self.encoding = if copies { layout.encoding } else { Encoding::Bytes };
        (self.summary, self.bom, self.preamble) = (Summary::new(layout.shape), layout.bom, layout.preamble);
        (self.positions, self.pairs, self.cursor) = (Seen::new(), Vec::new(), 0);
        Ok(())
    }

    /// Takes the next batch, and empties it. `last` says that it ends its block.
    pub(crate) fn merge(
        &mut self,
        block: &Block,
        batch: &mut Batch,
        last: bool,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        self.summary.absorb(std::mem::replace(&mut batch.summary, Summary::new(Shape::Fen)));
        let listed = self.task == Task::Dedupe && !self.summary.shape.has_rows();
        match self.task {
            Task::Check => return Ok(()),
            Task::Convention => {
                self.pair_up(batch);
                return Ok(());
            }
            Task::Dedupe => self.drop_duplicates(batch),
            Task::Fix => {}
        }
        if block.first && self.cursor == 0 && self.joining {
            self.join(block, listed);
        }
        let source = if listed { &batch.listing } else { &block.bytes };
        for (span, replacement) in batch.edits.iter() {
            self.buffer.extend_from_slice(&source[self.cursor..span.start]);
            self.buffer.extend_from_slice(replacement);
            self.cursor = span.end;
        }
        batch.edits.clear();
        if last || listed {
            self.buffer.extend_from_slice(&source[std::mem::take(&mut self.cursor)..]);
        }
        batch.listing.clear();
        self.flush(out)
    }

    /// Ends an input, and gives its counts.
    pub(crate) fn end(&mut self) -> Result<Summary, Error> {
        if self.summary.records == 0 { Err(Error::NoRecords(self.summary.shape)) } else { Ok(self.summary.clone()) }
    }

    /// Ends the earlier input's last line, and skips a byte-order mark and a header that has been written already.
    fn join(&mut self, block: &Block, listed: bool) {
        self.buffer.extend(std::mem::take(&mut self.line_open).then_some(b'\n'));
        let header = block.bytes[self.bom..self.preamble].trim_ascii_end();
        let repeated = self.header.as_deref().is_some_and(|first| first.eq_ignore_ascii_case(header));
        self.header.get_or_insert_with(|| header.to_vec());
        if !listed {
            self.cursor = if repeated { self.preamble } else { self.bom };
        }
    }

    fn flush(&mut self, out: &mut dyn Write) -> io::Result<()> {
        if let Some(last) = self.buffer.last() {
            self.line_open = !matches!(last, b'\n' | b'\r');
        }
        let written = out.write_all(&self.encoding.encode(&self.buffer));
        self.buffer.clear();
        written
    }

    fn drop_duplicates(&mut self, batch: &mut Batch) {
        batch.entries.iter().for_each(|entry| self.spellings.prefetch(&entry.key));
        for entry in batch.entries.drain(..) {
            let (byte, bit) =
                entry.square.map_or((2, 1), |square| (usize::from(square.rank() > 2), 1 << square.file()));
            let mut only_this = [0; 3];
            only_this[byte] = bit;
            if let Some(spellings) = self.spellings.find_or_add(&entry.key, only_this) {
                self.summary.duplicates += 1;
                self.summary.hidden_duplicates += u64::from(spellings[byte] & bit == 0);
                spellings[byte] |= bit;
                batch.edits.put(entry.row, b"");
            }
        }
    }

    fn pair_up(&mut self, batch: &mut Batch) {
        for entry in batch.entries.drain(..) {
            let spelling = FirstSpelling { square: entry.square, line: entry.line, paired: false };
            let Some(first) = self.positions.find_or_add(&entry.key, spelling).filter(|first| !first.paired) else {
                continue;
            };
            self.pairs.push(match (first.square, entry.square) {
                (Some(square), None) => Pair { square, square_line: first.line, dash_line: entry.line },
                (None, Some(square)) => Pair { square, square_line: entry.line, dash_line: first.line },
                _ => continue,
            });
            first.paired = true;
        }
    }
}
