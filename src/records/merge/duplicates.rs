//! Which rows repeat an earlier record, over all inputs of a run.

use std::hint::black_box;

use crate::chess::Square;
use crate::fen::{Castling, Fen};
use crate::records::Summary;
use crate::records::batch::{Entry, Identity};
use crate::records::key_map::{Key, KeyMap, Lookup};
use crate::records::packed::{Counters, Index, Packed};
use crate::semantic::{By, Sameness};
use crate::text::Span;

/// A record that repeats an earlier one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Duplicate<'a> {
    /// Its line, from 1.
    pub line: u64,
    /// The record, as it is spelled there. Where only boards are compared, or boards and sides, its other fields are
    /// those of `w - - 0 1`.
    pub fen: Fen,
    /// The name of the input that has the first of its kind.
    pub first_source: &'a str,
    /// The line of that one.
    pub first_line: u64,
    /// That one, as it is spelled there.
    pub first_fen: Fen,
    /// Whether each is the other's colour mirror.
    pub is_mirror: bool,
    by: By,
}

impl Duplicate<'_> {
    /// The text of [`fen`](Self::fen) and of [`first_fen`](Self::first_fen), without any field that was filled in.
    pub fn texts(&self) -> [String; 2] {
        [&self.fen, &self.first_fen].map(|fen| self.by.text(fen))
    }
}

fn counters_of(fen: &Fen) -> Counters {
    Counters::new([fen.halfmove, fen.fullmove])
}

/// The forms that a record has come in. For its en-passant field there is a bit for each file of rank 3 and of rank 6,
/// and one for `-`. Two more bits say whether it has come as its representative, and as the mirror of that.
type Forms = [u8; 3];

/// What is new in the form of a repeat.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Novelty {
    None,
    EnPassantField,
    Mirror,
}

fn add_form(forms: &mut [u8], Identity { fen, is_mirrored, .. }: &Identity) -> Novelty {
    let mut is_new = |(byte, bit): (usize, u8)| {
        let before = forms[byte];
        forms[byte] |= bit;
        before & bit == 0
    };
    let field = fen.en_passant.map_or((2, 1), |square| (usize::from(square.rank() > 2), 1 << square.file()));
    match (is_new((2, if *is_mirrored { 4 } else { 2 })), is_new(field)) {
        (true, _) => Novelty::Mirror,
        (false, true) => Novelty::EnPassantField,
        (false, false) => Novelty::None,
    }
}

/// Where a record first came, and how it was spelled.
#[derive(Clone, Copy)]
struct Origin {
    /// Counted through all inputs.
    line: Index,
    castling: Castling,
    en_passant: Option<Square>,
    is_mirrored: bool,
}

/// One of the two maps of a [`ColumnIndex`]. A value is a record's [`Forms`], and then its counters.
#[derive(Default)]
struct RecordMap {
    map: KeyMap,
    /// Its entries before this index came from earlier inputs.
    inherited: u64,
    /// For each entry by its index, if the duplicates are to be shown.
    origins: Vec<(Index, Origin)>,
}

impl RecordMap {
    /// Adds the record, if its key is new. With `must_agree`, other counters than its entry's make it no repeat.
    #[inline]
    fn look_up(&mut self, key: &Key, identity: &Identity, origin: Option<Origin>, must_agree: bool) -> Standing {
        let (mut value, counters) = (Packed::of(&Forms::default()), counters_of(&identity.fen));
        value.push_counters(counters);
        let Lookup { index, value, is_new } = self.map.find_or_add(key, &value);
        let (forms, first_counters) = value.split_at_mut(size_of::<Forms>());
        if is_new {
            add_form(forms, identity);
            self.origins.extend(origin.map(|origin| (Index::new(index), origin)));
            return Standing::New;
        }
        let first_counters = Counters::unpack(first_counters);
        if must_agree && first_counters != counters {
            return Standing::OtherCounters(index);
        }
        let place = self.origins.binary_search_by_key(&index, |(entry, _)| entry.get());
        Standing::Repeat(Repeat {
            novelty: add_form(forms, identity),
            in_earlier_input: index < self.inherited,
            origin: place.ok().map(|place| self.origins[place].1),
            counters: first_counters,
        })
    }
}

/// How a record stands to the earlier ones.
enum Standing {
    New,
    /// The position is that of this entry.
    OtherCounters(u64),
    Repeat(Repeat),
}

struct Repeat {
    novelty: Novelty,
    in_earlier_input: bool,
    origin: Option<Origin>,
    counters: Counters,
}

/// The records so far of one column.
#[derive(Default)]
struct ColumnIndex {
    /// Each position, with the counters that it first came with.
    positions: RecordMap,
    /// Each further pair of counters of a position.
    recounted: RecordMap,
}

/// The key of a record in [`ColumnIndex::recounted`], from its position's entry.
#[inline]
fn recounted_key(position: u64, fen: &Fen) -> Key {
    Key::new(&Index::new(position).0, |bytes| bytes.push_counters(counters_of(fen)))
}

#[derive(Default)]
pub(in crate::records) struct DuplicateIndex {
    sameness: Sameness,
    keeps_origins: bool,
    columns: Vec<ColumnIndex>,
    /// Each input's name, and how many lines were counted before it.
    inputs: Vec<(String, u64)>,
    last_line: u64,
    /// Those of the current row.
    repeats: Vec<Repeat>,
}

impl DuplicateIndex {
    pub(in crate::records) fn new(sameness: Sameness, keeps_origins: bool) -> DuplicateIndex {
        DuplicateIndex { sameness, keeps_origins, ..DuplicateIndex::default() }
    }

    pub(in crate::records) fn begin(&mut self, name: &str) {
        for ColumnIndex { positions, recounted } in &mut self.columns {
            (positions.inherited, recounted.inherited) = (positions.map.end(), recounted.map.end());
        }
        if self.keeps_origins {
            self.inputs.push((name.to_owned(), self.last_line));
        }
    }

    /// Gives each row whose every record is a repeat to `drop_row`, and those records to `show`. A row that was not
    /// read whole is neither dropped nor remembered.
    pub(in crate::records) fn take(
        &mut self,
        entries: &[Entry],
        summary: &mut Summary,
        mut drop_row: impl FnMut(Span),
        show: &mut dyn FnMut(&Duplicate<'_>),
    ) {
        self.prefetch(entries);
        for row in entries.chunk_by(|a, b| a.row == b.row) {
            if row.iter().any(|entry| entry.identity.is_none()) {
                summary.uncompared += row.len() as u64;
                continue;
            }
            let records = || row.iter().filter_map(|entry| Some((entry.line, entry.identity.as_ref()?)));
            self.repeats.clear();
            for (line, identity) in records() {
                match self.look_up(line, identity) {
                    Standing::New => {}
                    Standing::OtherCounters(_) => summary.recounted += 1,
                    Standing::Repeat(repeat) => self.repeats.push(repeat),
                }
            }
            if self.repeats.len() < row.len() {
                summary.kept_repeats += self.repeats.len() as u64;
                continue;
            }
            drop_row(row[0].row);
            for (repeat, (line, identity)) in self.repeats.iter().zip(records()) {
                summary.duplicates += 1;
                summary.hidden_duplicates += u64::from(repeat.novelty == Novelty::EnPassantField);
                summary.mirrored_duplicates += u64::from(repeat.novelty == Novelty::Mirror);
                summary.inherited_duplicates += u64::from(repeat.in_earlier_input);
                if let Some(duplicate) = self.describe(line, identity, repeat) {
                    show(&duplicate);
                }
            }
        }
    }

    /// Brings what [`look_up`](Self::look_up) will read into the cache, a step at a time for all entries. Misses overlap in
    /// such short loops, as they cannot between insertions. It changes nothing.
    fn prefetch(&self, entries: &[Entry]) {
        let Some(ColumnIndex { positions, recounted }) = self.columns.first() else { return };
        let identities = entries.iter().flat_map(|entry| &entry.identity);
        let known: Vec<(u64, &Fen)> =
            identities.filter_map(|it| Some((positions.map.guess(&it.position)?, &it.fen))).collect();
        known.iter().for_each(|&(index, _)| _ = black_box(positions.map.key(index)));
        if self.sameness.by == By::Record {
            known.iter().for_each(|&(index, fen)| _ = black_box(recounted.map.guess(&recounted_key(index, fen))));
        }
    }

    #[inline]
    fn look_up(&mut self, line: u64, identity: &Identity) -> Standing {
        let Identity { position, is_mirrored, fen, column } = identity;
        self.last_line = self.inputs.last().map_or(0, |(_, before)| before + line);
        let origin = self.keeps_origins.then_some(Origin {
            line: Index::new(self.last_line),
            castling: fen.castling,
            en_passant: fen.en_passant,
            is_mirrored: *is_mirrored,
        });
        if *column >= self.columns.len() {
            self.columns.resize_with(column + 1, ColumnIndex::default);
        }
        let ColumnIndex { positions, recounted } = &mut self.columns[*column];
        let standing = positions.look_up(position, identity, origin, self.sameness.by == By::Record);
        let Standing::OtherCounters(index) = standing else { return standing };
        match recounted.look_up(&recounted_key(index, fen), identity, origin, false) {
            repeat @ Standing::Repeat(_) => repeat,
            _ => standing,
        }
    }

    fn describe(
        &self,
        line: u64,
        Identity { fen, is_mirrored, .. }: &Identity,
        repeat: &Repeat,
    ) -> Option<Duplicate<'_>> {
        let Origin { line: counted, castling, en_passant, is_mirrored: first_is_mirrored } = repeat.origin?;
        let input = self.inputs.partition_point(|&(_, before)| before < counted.get()).checked_sub(1)?;
        let (first_source, before) = &self.inputs[input];
        let [halfmove, fullmove] = repeat.counters.get();
        let is_mirror = *is_mirrored != first_is_mirrored;
        let first = if is_mirror { self.sameness.mirror(fen) } else { fen.clone() };
        let (first_fen, first_line) =
            (Fen { castling, en_passant, halfmove, fullmove, ..first }, counted.get() - before);
        Some(Duplicate { line, fen: fen.clone(), first_source, first_line, first_fen, is_mirror, by: self.sameness.by })
    }
}
