//! Which rows repeat an earlier record, over all inputs of a run.

use std::hint::black_box;

use crate::chess::Square;
use crate::fen::{Castling, Fen, PositionKey};
use crate::records::Summary;
use crate::records::batch::{Entry, Identity};
use crate::records::seen::{Hashed, Index, Seen};
use crate::text::Span;

/// A record that repeats an earlier one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Duplicate<'a> {
    /// Its line, from 1.
    pub line: u64,
    /// The record, as it is spelled there.
    pub fen: Fen,
    /// The name of the input that has the first of its kind.
    pub first_source: &'a str,
    /// The line of that one.
    pub first_line: u64,
    /// That one, as it is spelled there.
    pub first_fen: Fen,
}

/// The clock and the move number, in bytes so that nothing is padded.
type Counters = [[u8; 4]; 2];

fn counters_of(fen: &Fen) -> Counters {
    [fen.halfmove, fen.fullmove].map(u32::to_le_bytes)
}

/// The en-passant fields that a record has come with: a bit for each file of rank 3 and of rank 6, and one for `-`.
#[derive(Clone, Copy, Default)]
struct Squares([u8; 3]);

impl Squares {
    fn of(square: Option<Square>) -> Squares {
        let mut squares = Squares::default();
        squares.insert(square);
        squares
    }

    /// Says whether it is new.
    fn insert(&mut self, square: Option<Square>) -> bool {
        let (byte, bit) = square.map_or((2, 1), |square| (usize::from(square.rank() > 2), 1 << square.file()));
        let is_new = self.0[byte] & bit == 0;
        self.0[byte] |= bit;
        is_new
    }
}

/// Where a record first came, and how it was spelled.
#[derive(Clone, Copy)]
struct Origin {
    /// Counted through all inputs.
    line: Index,
    castling: Castling,
    en_passant: Option<Square>,
}

/// One of the two maps of [`Duplicates`], with what is kept beside it.
struct Known<K, V> {
    seen: Seen<K, V>,
    /// How many of its entries came from earlier inputs.
    inherited: u64,
    /// For each entry, if the duplicates are to be shown.
    origins: Vec<Origin>,
}

impl<K, V> Default for Known<K, V> {
    fn default() -> Known<K, V> {
        Known { seen: Seen::default(), inherited: 0, origins: Vec::new() }
    }
}

/// How a record stands to the earlier ones.
enum Standing {
    NewPosition,
    NewCounters,
    Repeat(Repeat),
}

struct Repeat {
    /// Whether no earlier copy has its en-passant field.
    hidden: bool,
    in_earlier_input: bool,
    origin: Option<Origin>,
    counters: Counters,
}

#[derive(Default)]
pub(in crate::records) struct Duplicates {
    ignore_counters: bool,
    keeps_origins: bool,
    /// Each position, with the counters that it first came with.
    positions: Known<PositionKey, (Counters, Squares)>,
    /// Each further pair of counters of a position.
    recounted: Known<(Index, Counters), Squares>,
    /// Each input's name, and how many lines were counted before it.
    inputs: Vec<(String, u64)>,
    last_line: u64,
    /// Those of the current row.
    repeats: Vec<Repeat>,
}

impl Duplicates {
    pub(in crate::records) fn new(ignore_counters: bool, keeps_origins: bool) -> Duplicates {
        Duplicates { ignore_counters, keeps_origins, ..Duplicates::default() }
    }

    pub(in crate::records) fn begin(&mut self, name: &str) {
        self.positions.inherited = self.positions.seen.len() as u64;
        self.recounted.inherited = self.recounted.seen.len() as u64;
        if self.keeps_origins {
            self.inputs.push((name.to_owned(), self.last_line));
        }
    }

    /// Gives each row whose every record is a repeat to `drop_row`, and those records to `show`. A row with an error
    /// is neither dropped nor remembered.
    pub(in crate::records) fn take(
        &mut self,
        entries: &[Entry],
        summary: &mut Summary,
        mut drop_row: impl FnMut(Span),
        show: &mut dyn FnMut(&Duplicate<'_>),
    ) {
        self.prefetch(entries);
        let is_sound = |row: &&[Entry]| row.iter().all(|entry| entry.identity.is_some());
        for row in entries.chunk_by(|a, b| a.row == b.row).filter(is_sound) {
            let records = || row.iter().filter_map(|entry| Some((entry.line, entry.identity.as_ref()?)));
            self.repeats.clear();
            for (line, identity) in records() {
                match self.meet(line, identity) {
                    Standing::NewPosition => {}
                    Standing::NewCounters => summary.recounted += 1,
                    Standing::Repeat(repeat) => self.repeats.push(repeat),
                }
            }
            if self.repeats.len() < row.len() {
                continue;
            }
            drop_row(row[0].row);
            for (repeat, (line, identity)) in self.repeats.iter().zip(records()) {
                summary.duplicates += 1;
                summary.hidden_duplicates += u64::from(repeat.hidden);
                summary.inherited_duplicates += u64::from(repeat.in_earlier_input);
                if let Some(duplicate) = self.describe(line, &identity.fen, repeat) {
                    show(&duplicate);
                }
            }
        }
    }

    /// Brings what [`meet`](Self::meet) will read into the cache, a step at a time for all entries. Misses overlap in
    /// such short loops, as they cannot between insertions. It changes nothing.
    fn prefetch(&self, entries: &[Entry]) {
        let identities = entries.iter().flat_map(|entry| &entry.identity);
        let known: Vec<(Index, Counters)> = identities
            .filter_map(|it| Some((self.positions.seen.guess(&it.position)?, counters_of(&it.fen))))
            .collect();
        known.iter().for_each(|&(index, _)| _ = black_box(*self.positions.seen.value(index)));
        if !self.ignore_counters {
            known.iter().for_each(|&record| _ = black_box(self.recounted.seen.guess(&Hashed::new(record))));
        }
    }

    #[inline]
    fn meet(&mut self, line: u64, Identity { position, fen }: &Identity) -> Standing {
        let (counters, squares) = (counters_of(fen), Squares::of(fen.en_passant));
        self.last_line = self.inputs.last().map_or(0, |(_, before)| before + line);
        let origin = Origin { line: Index::new(self.last_line), castling: fen.castling, en_passant: fen.en_passant };
        let origin = Some(origin).filter(|_| self.keeps_origins);
        let repeat = |index: Index, inherited: u64, origins: &[Origin], earlier: &mut Squares, counters: Counters| {
            let (hidden, in_earlier_input) = (earlier.insert(fen.en_passant), index.get() < inherited);
            Standing::Repeat(Repeat {
                hidden,
                in_earlier_input,
                origin: origins.get(index.get() as usize).copied(),
                counters,
            })
        };

        let Known { seen, inherited, origins } = &mut self.positions;
        let met = seen.find_or_add(position, (counters, squares));
        let Some((first_counters, earlier)) = met.earlier else {
            origins.extend(origin);
            return Standing::NewPosition;
        };
        if self.ignore_counters || *first_counters == counters {
            return repeat(met.index, *inherited, origins, earlier, *first_counters);
        }
        let Known { seen, inherited, origins } = &mut self.recounted;
        let met = seen.find_or_add(&Hashed::new((met.index, counters)), squares);
        let Some(earlier) = met.earlier else {
            origins.extend(origin);
            return Standing::NewCounters;
        };
        repeat(met.index, *inherited, origins, earlier, counters)
    }

    fn describe(&self, line: u64, fen: &Fen, repeat: &Repeat) -> Option<Duplicate<'_>> {
        let Origin { line: counted, castling, en_passant } = repeat.origin?;
        let input = self.inputs.partition_point(|&(_, before)| before < counted.get()).checked_sub(1)?;
        let (first_source, before) = &self.inputs[input];
        let [halfmove, fullmove] = repeat.counters.map(u32::from_le_bytes);
        let first_fen = Fen { castling, en_passant, halfmove, fullmove, ..fen.clone() };
        Some(Duplicate { line, fen: fen.clone(), first_source, first_line: counted.get() - before, first_fen })
    }
}
