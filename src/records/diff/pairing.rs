//! Which record goes with which.

use std::collections::VecDeque;
use std::io;
use std::rc::Rc;

use super::held::HeldRecords;
use super::stream::Supply;
use super::{DiffError, DiffSummary, Pair, Show, Side, Totals};
use crate::records::read::Slot;
use crate::records::{Failure, Shape, Summary};
use crate::semantic::Sameness;

/// The first line without a record that one input has between two pairs, and the other has not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gap {
    pub(crate) input: usize,
    pub(crate) line: u64,
}

pub(super) struct Pairing<'a, 'b> {
    sameness: Sameness,
    show: &'a mut Show<'b>,
    totals: Totals,
    /// Those of the last pair.
    lines: Option<[u64; 2]>,
    gap: Option<Gap>,
}

/// For each of two columns, the records without a partner yet, by their block and their index in it.
type Waiting = [VecDeque<(Rc<HeldRecords>, usize)>; 2];

/// The records of an input, one at a time.
struct Cursor<S> {
    supply: S,
    held: Rc<HeldRecords>,
    /// How many of those have been taken.
    taken: usize,
}

impl<S: Supply> Cursor<S> {
    /// Moves to the next record, and gives its index in `held`.
    #[inline]
    fn advance(&mut self) -> Option<usize> {
        while self.taken == self.held.records.len() {
            let spent = Rc::into_inner(std::mem::take(&mut self.held)).unwrap_or_default();
            self.taken = 0;
            self.held = Rc::new(self.supply.next(spent)?);
        }
        self.taken += 1;
        Some(self.taken - 1)
    }

    fn finish(self, input: usize) -> Result<Summary, DiffError> {
        self.supply.finish().map_err(|failure| DiffError { input, failure })
    }
}

impl<'a, 'b> Pairing<'a, 'b> {
    pub(super) fn new(sameness: Sameness, show: &'a mut Show<'b>) -> Pairing<'a, 'b> {
        Pairing { sameness, show, totals: Totals::new(sameness.by), lines: None, gap: None }
    }

    /// Pairs two inputs in order, or one by its columns.
    pub(super) fn run(mut self, supplies: Vec<impl Supply>) -> Result<DiffSummary, DiffError> {
        let unwritten = |error| DiffError { input: 0, failure: Failure::Write(error) };
        let mut cursors: Vec<_> =
            supplies.into_iter().map(|supply| Cursor { supply, held: Rc::default(), taken: 0 }).collect();
        let longer = match &mut cursors[..] {
            [a, b] => self.in_order(a, b).map_err(unwritten)?,
            tables => {
                tables.iter_mut().try_for_each(|table| self.by_column(table)).map(|()| None).map_err(unwritten)?
            }
        };
        // The longer input is counted to its end only once the other has proved whole.
        let rest = longer.map(|input| (input, cursors.remove(input)));
        let shorter = usize::from(longer == Some(0));
        let finished = cursors.into_iter().zip(shorter..).map(|(cursor, input)| cursor.finish(input));
        let (mut inputs, mut records) = (finished.collect::<Result<Vec<_>, _>>()?, [self.totals.pairs; 2]);
        if let Some((input, mut cursor)) = rest {
            records[input] += 1 + std::iter::from_fn(|| cursor.advance()).count() as u64;
            inputs.insert(input, cursor.finish(input)?);
        }
        self.totals.out_of_step = self.totals.out_of_step.filter(|_| longer.is_none() && go_line_by_line(&inputs));
        let gap = self.gap.filter(|gap| longer == Some(1 - gap.input) && inputs[gap.input].shape != Shape::Pgn);
        Ok(DiffSummary { totals: self.totals, records, inputs, gap })
    }

    /// Gives the input that has a record left when the other ends, if one has. That record has been taken.
    fn in_order(&mut self, a: &mut Cursor<impl Supply>, b: &mut Cursor<impl Supply>) -> io::Result<Option<usize>> {
        loop {
            let (a, b) = match (a.advance(), b.advance()) {
                (Some(in_a), Some(in_b)) => (Side::new(&a.held, in_a), Side::new(&b.held, in_b)),
                (in_a, in_b) => return Ok([in_a, in_b].iter().position(Option::is_some)),
            };
            self.look_for_gap([a.line(), b.line()]);
            self.compare(a, b)?;
        }
    }

    #[inline]
    fn look_for_gap(&mut self, lines: [u64; 2]) {
        if lines[0] != lines[1] {
            self.totals.out_of_step.get_or_insert(lines);
        }
        let Some(before) = self.lines.replace(lines).filter(|_| self.gap.is_none()) else { return };
        let has_gap = |&input: &usize| lines[input] > before[input] + 1 && lines[1 - input] == before[1 - input] + 1;
        self.gap = (0..2).find(has_gap).map(|input| Gap { input, line: before[input] + 1 });
    }

    /// Within a row, each record waits for the next of the other column.
    fn by_column(&mut self, table: &mut Cursor<impl Supply>) -> io::Result<()> {
        let (mut waiting, mut row) = (Waiting::default(), None);
        while let Some(index) = table.advance() {
            let Slot::Paired { is_other, group } = table.held.records[index].slot else { continue };
            if row.replace(group) != Some(group) {
                self.take(&mut waiting, true)?;
            }
            waiting[usize::from(is_other)].push_back((Rc::clone(&table.held), index));
            self.take(&mut waiting, false)?;
        }
        self.take(&mut waiting, true)
    }

    /// Compares the records that have a partner, and at the end of their row also those that have none.
    fn take(&mut self, [a, b]: &mut Waiting, row_has_ended: bool) -> io::Result<()> {
        while row_has_ended || !a.is_empty() && !b.is_empty() {
            let next = [a.pop_front(), b.pop_front()];
            match next.each_ref().map(|it| it.as_ref().map(|(held, index)| Side::new(held, *index))) {
                [Some(a), Some(b)] => self.compare(a, b)?,
                [Some(a), None] => self.compare(a, a.missing_partner())?,
                [None, Some(b)] => self.compare(b.missing_partner(), b)?,
                [None, None] => break,
            }
        }
        Ok(())
    }

    #[inline]
    fn compare(&mut self, a: Side<'_>, b: Side<'_>) -> io::Result<()> {
        let pair = Pair { a, b, sameness: self.sameness };
        if self.totals.count(&pair) { Ok(()) } else { (self.show)(&pair) }
    }
}

/// Whether two inputs are so alike that each line of one is likely meant for the same line of the other.
fn go_line_by_line(inputs: &[Summary]) -> bool {
    let [a, b] = inputs else { return false };
    a.shape == b.shape && a.shape != Shape::Pgn && a.skipped_lines == b.skipped_lines
}
